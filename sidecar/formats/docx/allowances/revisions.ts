import type { ResolveRevisions } from '../../../model/operations';
import { present } from '../../../model/refusal';
import type { Allowance } from '../../format';
import { ignoringIn } from '../../opc/allowances';
import type { XmlNode } from '../../xml/node';
import { ANY_PREFIX } from '../../xml/patterns';
import { controlsShowing } from '../binding';
import type { WordFile } from '../read';
import { savedElement, sourcesOf } from '../saved';
import { DELETIONS, INSERTIONS } from '../vocabulary';
import { controlState, controlTags } from './controls';
import { declaration } from './parts';
import { controlsAround, ignoringElements, objectsIn, rangeEndsBeside, tableGoing } from './removals';

const LAST_SECTION = String.raw`<${ANY_PREFIX}sectPr[\s>](?:(?!</${ANY_PREFIX}p>).)*(?=</${ANY_PREFIX}body>)`;

/** Any story may declare the namespace of a revision's time in UTC. */
export function tracking(file: WordFile): Allowance[] {
  const notes = file.source.related(file.main, 'footnotes');
  return [...file.parts.keys(), ...notes].flatMap((part) => ignoringIn(part, ...declaration('w16du')));
}

export function resolveRevisions(file: WordFile, { marks, accept }: ResolveRevisions): Allowance[] {
  return marks.flatMap((mark) => {
    const site = present(file.marks.sites.get(mark), mark);
    const { part } = site.source;
    const markers = site.ranges.flatMap((key) => file.marks.ranges.get(key) ?? []);
    return [
      ...markers.flatMap((marker) => ignoringElements(marker.part, [savedElement(file, marker)])),
      ...(site.control ? controlTags(part, savedElement(file, site.control)) : []),
      ...sourcesOf(site).flatMap((source) => resolving(file, part, savedElement(file, source), accept)),
    ];
  });
}

function resolving(file: WordFile, part: string, revision: XmlNode, accept: boolean): Allowance[] {
  if (revision.ancestor('sectPr') && !revision.ancestor('p')) return ignoringIn(part, LAST_SECTION);
  const states = accept ? [] : controlsShowing(revision).flatMap((control) => controlState(file, part, control));
  const { name } = revision;
  const takesContent = accept ? DELETIONS.has(name) || name === 'cellDel' : INSERTIONS.has(name) || name === 'cellIns';
  return takesContent ? [...states, ...contentGoing(file, part, revision)] : states;
}

function contentGoing(file: WordFile, part: string, revision: XmlNode): Allowance[] {
  const properties = present(revision.parent, 'parent');
  const [owner, table, paragraph] = [properties.parent, revision.ancestor('tbl'), revision.ancestor('p')];
  if (owner && table && (properties.name === 'trPr' || properties.name === 'tcPr'))
    return [...objectsIn(file, part, owner), ...tableGoing(file, part, table)];
  if (paragraph && owner?.name === 'pPr')
    return [...rangeEndsBeside(file, part, paragraph), ...controlsAround(file, part, paragraph)];
  return objectsIn(file, part, revision);
}
