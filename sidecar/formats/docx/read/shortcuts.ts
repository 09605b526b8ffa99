import type { Inline, Paragraph } from '../../../model/document';
import { appendText } from '../../../model/document/text';
import { shownText } from '../../symbols';
import type { Scope, XmlNode } from '../../xml/node';
import { Repeats } from '../../xml/shortcuts';
import type { FeatureCounter } from './feature-counter';
import { isPlainProperty } from './self-contained';
import type { StoryReader } from './story';

const ID = '[0-9A-F]{8}';
const sessionIds = (...names: string[]): string => names.map((name) => `(?: w:rsid${name}="${ID}")?`).join('');

/** In the order of Word, or of Google Docs. */
const RUN_IDS = `(?:${sessionIds('R', 'RPr', 'Del')}|${sessionIds('Del', 'R', 'RPr')})`;
/** Revisions are each spelled differently, so it pays to pass them over before `isShareable` would. */
const propertiesOf = (name: string): string =>
  String.raw`<w:${name}>(?:</?(?!w:(?:${name}|ins |del |move|\w+Change))\w[^<>]*>){0,200}</w:${name}>`;
const CHARACTERS = String.raw`[^<>&\r\n\ufffc]+`;
/** A space at an edge that is not preserved is a fault, which the features must see. */
const TEXT = `<w:t(?: xml:space="preserve">|>(?! |${CHARACTERS} <))(${CHARACTERS})</w:t>`;
const LAYOUT_MARK = '(?:<w:lastRenderedPageBreak/>)?';
const PROOFING_MARKS = '(?:<w:proofErr w:type="[A-Za-z]+"/>){0,4}';
const RUN = new RegExp(`<w:r${RUN_IDS}>(${propertiesOf('rPr')})?${LAYOUT_MARK}${TEXT}</w:r>${PROOFING_MARKS}`, 'y');

const PARAGRAPH_PROPERTIES = new RegExp(propertiesOf('pPr'), 'y');

const CELL_PROPERTIES = new RegExp(propertiesOf('tcPr'), 'y');

const OWN_IDS = `(?: w14:paraId="(${ID})"(?: w14:textId="${ID}")?)?`;
const WORD_IDS = sessionIds('R', 'RPr', 'Del', 'RDefault', 'P');
const GOOGLE_IDS = sessionIds('R', 'Del', 'P', 'RDefault', 'RPr');
/** Later versions of Word put the paragraph's own id first, and others last. */
const PARAGRAPH_START = new RegExp(`<w:p(?:${OWN_IDS}${WORD_IDS}|(?:${WORD_IDS}|${GOOGLE_IDS})${OWN_IDS})>`, 'y');
const PARAGRAPH_END = '</w:p>';

function isShareable(element: XmlNode): boolean {
  const properties = element.name === 'r' ? element.child('rPr') : element;
  return properties?.descendants().every(isPlainProperty) ?? true;
}

/** Takes the usual markup of a story, as Word spells it. All else is left to the scanner. */
export class WordShortcuts {
  private readonly repeats: Repeats;

  constructor(
    private readonly text: string,
    private readonly story: StoryReader,
    private readonly features: FeatureCounter,
  ) {
    this.repeats = new Repeats(text, story.part, isShareable);
  }

  /** Gives a paragraph or a cell what stands at `start`, and returns where that ends. */
  content(start: number, parent: XmlNode): number {
    const { repeats } = this;
    const { qualified } = parent.tag;
    if (qualified === 'w:p')
      return repeats.adoptRuns(RUN, repeats.adoptElement(PARAGRAPH_PROPERTIES, start, parent), parent);
    return qualified === 'w:tc' ? repeats.adoptElement(CELL_PROPERTIES, start, parent) : start;
  }

  /** Reads a paragraph of the body that holds nothing else and lies in no range, without any node. */
  paragraph(start: number, scope: Scope): Paragraph | undefined {
    PARAGRAPH_START.lastIndex = start;
    const tag = PARAGRAPH_START.exec(this.text);
    if (!tag || (!scope.namespaces.has('w14') && tag[0].includes('w14:'))) return undefined;

    const paragraph = this.plainParagraph(start, start + tag[0].length, scope);
    if (paragraph) this.features.paragraphId(tag[1] ?? tag[2]);
    return paragraph;
  }

  private plainParagraph(start: number, afterTag: number, scope: Scope): Paragraph | undefined {
    const { text, story, repeats } = this;
    const properties = repeats.element(PARAGRAPH_PROPERTIES, afterTag, scope);
    const formatting = story.formatting.paragraph(properties, undefined);
    const inlines: Inline[] = [];
    const afterRuns = repeats.eachRun(RUN, afterTag + (properties?.spelling.length ?? 0), scope, (run, content) => {
      const style = story.formatting.plainRun(run, formatting);
      appendText(inlines, shownText(content, style.look), style);
    });
    if (!text.startsWith(PARAGRAPH_END, afterRuns)) return undefined;

    const { style, emptyStyle } = formatting;
    const source = { part: story.part, start, end: afterRuns + PARAGRAPH_END.length };
    return { type: 'paragraph', id: '', inlines: inlines.slice(), style, emptyStyle, source };
  }
}
