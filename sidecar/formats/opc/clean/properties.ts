import type { Cleaning } from '../../clean/cleaning';
import { EDITING_HISTORY, personTrace, propertyTrace, quoted } from '../../clean/traces';
import type { XmlNode } from '../../xml/node';
import type { Package } from '../package';

const PEOPLE = new Set(['creator', 'lastModifiedBy', 'Manager', 'Company']);
const HISTORY = new Set(['created', 'modified', 'lastPrinted', 'revision', 'TotalTime']);
/** Copies of the headings and of the links, as they once were. */
const COPIES = new Set(['HeadingPairs', 'TitlesOfParts', 'HLinks']);
/** Counts, switches, and the name of the program. All else goes. */
const HARMLESS = new Set(
  `language Application AppVersion DocSecurity ScaleCrop LinksUpToDate SharedDoc HyperlinksChanged Pages Words Characters
  CharactersWithSpaces Lines Paragraphs PresentationFormat Slides Notes HiddenSlides MMClips`.split(/\s+/),
);
const DEFAULT_TEMPLATE = /^Normal(\.dot[mx]?)?$/i;

const KINDS = ['core-properties', 'extended-properties', 'extendedProperties', 'custom-properties', 'customProperties'];

/** `shown` has the lower-case names of those that a field or a control shows, and would lose at its next update. */
export function cleanProperties(cleaning: Cleaning, source: Package, shown: ReadonlySet<string>): void {
  for (const part of KINDS.flatMap((kind) => source.related('', kind))) {
    for (const property of cleaning.root(part).elements()) {
      const name = property.attribute('name') ?? property.name;
      const value = property.text().trim();
      if (HARMLESS.has(property.name)) continue;
      if (!shown.has(name.toLowerCase())) remove(cleaning, property, name, value);
      else if (value !== '') {
        const message = `The document shows its property “${name}”, which holds “${quoted(value)}”.`;
        cleaning.found({ kind: 'metadata', message, stays: true });
      }
    }
  }
}

function remove(cleaning: Cleaning, property: XmlNode, name: string, value: string): void {
  property.remove();
  if (value === '' || COPIES.has(name) || (name === 'Template' && DEFAULT_TEMPLATE.test(value))) return;
  if (HISTORY.has(name)) cleaning.found(EDITING_HISTORY);
  else cleaning.found(PEOPLE.has(name) ? personTrace(value) : propertyTrace(name, value));
}
