import type { Inline, Paragraph, TextStyle } from '../../../model/document';
import { present } from '../../../model/refusal';
import { appendText } from '../../../model/document/text';
import { shownText } from '../../symbols';
import type { Scope, XmlNode } from '../../xml/node';
import { Repeats } from '../../xml/shortcuts';
import type { Reading } from './context';

const numbers = (...names: string[]): string => names.map((name) => ` ${name}="-?\\d+"`).join('');

const RUN = /<hp:run charPrIDRef="(\d+)"(?:\/>|>(?:<hp:t>([^<>&\t\r\n]*)<\/hp:t>|<hp:t\/>)?<\/hp:run>)/y;

const LINE = numbers('textpos', 'vertpos', 'vertsize', 'textheight', 'baseline', 'spacing', 'horzpos', 'horzsize');
/** A quarter of a section's tags are cached lines, each unlike the others. They get no nodes. */
const LINE_CACHE = new RegExp(
  `<hp:linesegarray>(?:<hp:lineseg${LINE}${numbers('flags')}/>){1,1000}</hp:linesegarray>`,
  'y',
);

const PARAGRAPH_START = new RegExp(
  `<hp:p${numbers('id')}(${numbers('paraPrIDRef', 'styleIDRef', 'pageBreak', 'columnBreak', 'merged')})>`,
  'y',
);
const PARAGRAPH_END = '</hp:p>';

/** What follows a cell's paragraphs. Many cells spell each of these alike. */
const CELL_MEASURE = /<hp:cell(?:Addr|Span|Sz|Margin) [^<>]*\/>/y;

/** Takes the usual markup of a section, as Hancom spells it. All else is left to the scanner. */
export class HancomShortcuts {
  readonly repeats: Repeats;

  constructor(
    private readonly text: string,
    private readonly reading: Reading,
  ) {
    this.repeats = new Repeats(text, reading.part);
  }

  /** Gives a paragraph or a cell what stands at `start`, and returns where that ends. */
  content(start: number, parent: XmlNode): number {
    const { qualified } = parent.tag;
    if (qualified === 'hp:p') return this.afterLineCache(this.repeats.adoptRuns(RUN, start, parent));
    return qualified === 'hp:tc' ? this.repeats.adoptElement(CELL_MEASURE, start, parent) : start;
  }

  /** Reads a paragraph that holds nothing but plain runs, without any node. */
  paragraph(start: number, scope: Scope): Paragraph | undefined {
    const { text, reading, repeats } = this;
    PARAGRAPH_START.lastIndex = start;
    const spelling = PARAGRAPH_START.exec(text)?.[1];
    if (spelling === undefined) return undefined;

    const inlines: Inline[] = [];
    let emptyStyle: TextStyle | undefined;
    const afterRuns = repeats.eachRun(RUN, PARAGRAPH_START.lastIndex, scope, (run, content) => {
      const style = reading.textStyle(run);
      emptyStyle ??= style;
      if (content !== '') appendText(inlines, shownText(content, style.look), style);
    });
    const afterContent = this.afterLineCache(afterRuns);
    if (!emptyStyle || !text.startsWith(PARAGRAPH_END, afterContent)) return undefined;

    const end = afterContent + PARAGRAPH_END.length;
    const style = reading.paragraphStyle(present(repeats.exemplar(spelling, start, end, scope), 'paragraph'));
    const source = { part: reading.part, start, end };
    return { type: 'paragraph', id: '', inlines: inlines.slice(), style, emptyStyle, source };
  }

  private afterLineCache(start: number): number {
    LINE_CACHE.lastIndex = start;
    return LINE_CACHE.test(this.text) ? LINE_CACHE.lastIndex : start;
  }
}
