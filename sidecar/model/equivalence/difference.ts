import {
  ANY,
  type Block,
  type Comment,
  type Document,
  type Field,
  type Inline,
  type ObjectInline,
  type Paragraph,
  type RevisionMark,
  type Story,
  type Style,
  type Table,
  type TextLook,
  type TextStyle,
} from '../document';
import { isEnclosing } from '../document/enclosures';
import type { Identified } from '../document/ids';
import { inlineText, textOf } from '../document/text';
import type { Capabilities } from '../operations';
import { cutAlike, normalizeInlines, sameMark, sameStyle, withPlainLinks } from './normal-form';
import { areWidthsAsExpected, isUnreadable, NEW_NOTE } from './open';

export interface DifferenceOptions extends Pick<Capabilities, 'formatsMarks'> {
  /** Called for each two nodes that stand in the same place, until a difference is found. */
  onPair?(expected: Identified, actual: Identified): void;
  /** Blocks that were found equal, to be passed over with all that they hold. Each comparison adds to it. */
  proven?: Map<Block, Block>;
  /** Called for those, in place of `onPair`. */
  onProven?(actual: Block): void;
  /** For a picture whose markup is left to the writer, by the names of both sides' media. */
  isSamePicture?(expected: string, actual: string): boolean;
  /** Any link may have become a field with the same target. */
  respellsLinks?: boolean;
}

/**
 * The first way in which a document is not what was expected, as a sentence. Ids, sources and looks do not count,
 * nor how text is cut into inlines. `expected` may be a prediction, which leaves some things to the writer.
 */
export function firstDifference(
  expected: Document,
  actual: Document,
  options: DifferenceOptions = {},
): string | undefined {
  const comparison = new Comparison(expected, actual, options);
  return comparison.stories(expected.stories, actual.stories) ?? comparison.comments();
}

type Fault = string | undefined;

interface Tracked {
  inserted?: RevisionMark;
  deleted?: RevisionMark;
}

function firstOf<T>(expected: readonly T[], actual: readonly T[], what: string, compare: (a: T, b: T) => Fault): Fault {
  for (let index = 0; index < Math.min(expected.length, actual.length); index++) {
    const fault = compare(expected[index] as T, actual[index] as T);
    if (fault) return fault;
  }
  return expected.length === actual.length ? undefined : `there are ${actual.length} ${what}, not ${expected.length}`;
}

function within(id: string, fault: Fault): Fault {
  if (!fault || fault.startsWith('in ')) return fault;
  return `in ${id.startsWith('+') ? 'a new block' : id}, ${fault}`;
}

/** The style that each was last found equal to. A document has few styles, and uses each often. */
const alike = new WeakMap<object, object>();

function styleFault<Format extends object, Look>(expected?: Style<Format, Look>, actual?: Style<Format, Look>): Fault {
  if (!expected || !actual) return undefined;
  if (alike.get(expected) === actual) return undefined;
  if (!sameStyle(expected, actual)) return 'the formatting differs';
  alike.set(expected, actual);
  return undefined;
}

function trackingFault(expected: Tracked, actual: Tracked): Fault {
  const isSame = sameMark(expected.inserted, actual.inserted) && sameMark(expected.deleted, actual.deleted);
  return isSame ? undefined : 'the tracked changes differ';
}

function fieldFault(expected?: Field, actual?: Field): Fault {
  if (!expected || !actual) return undefined;
  const isSame =
    !expected.showsPrompt === !actual.showsPrompt &&
    !expected.checked === !actual.checked &&
    expected.chosen === actual.chosen;
  return isSame ? undefined : 'the state of a field differs';
}

/** The usual case, which needs no normal form: nothing but text, cut and formatted alike. */
function isSameText(expected: readonly Inline[], actual: readonly Inline[]): boolean {
  if (expected.length !== actual.length) return false;
  for (let index = 0; index < expected.length; index++) {
    const a = expected[index];
    const b = actual[index];
    if (a === b && a?.type === 'text') continue;
    if (a?.type !== 'text' || b?.type !== 'text' || a.text !== b.text || styleFault(a.style, b.style)) return false;
    if (a.style.rest === ANY) return false;
    if ((a.inserted ?? a.deleted ?? b.inserted ?? b.deleted) && trackingFault(a, b)) return false;
  }
  return true;
}

function textFault(expected: Paragraph, actual: Paragraph): Fault {
  const [wanted, found] = [textOf(expected, 'markup'), textOf(actual, 'markup')];
  if (wanted === found) return undefined;
  let at = 0;
  while (wanted[at] === found[at]) at++;
  const around = (text: string): string => JSON.stringify(text.slice(Math.max(0, at - 20), at + 30));
  return `the text reads ${around(found)}, not ${around(wanted)}`;
}

class Comparison {
  /** Comments that only one side has an id for, which are told apart by what they say. */
  private readonly fresh: [Map<string, Comment>, Map<string, Comment>];
  /** The colour behind the text that is being compared, if it is known. */
  private background: string | undefined = '#FFFFFF';

  constructor(
    private readonly expected: Document,
    private readonly actual: Document,
    private readonly options: DifferenceOptions,
  ) {
    const onlyIn = (one: Document, other: Document): Map<string, Comment> => {
      const ids = new Set(other.comments.map(({ id }) => id));
      return new Map(one.comments.filter(({ id }) => !ids.has(id)).map((comment) => [comment.id, comment]));
    };
    this.fresh = [onlyIn(expected, actual), onlyIn(actual, expected)];
  }

  stories(expected: readonly Story[], actual: readonly Story[]): Fault {
    return firstOf(expected, actual, 'stories', (a, b) => this.blocks(a.blocks, b.blocks, this.options.proven));
  }

  comments(): Fault {
    const [wanted, found] = [this.expected, this.actual].map(({ comments }, side) => {
      const line = ({ id, author, text, parent, resolved }: Comment): string =>
        JSON.stringify([this.fresh[side]?.has(id) || id, author, text, parent, !parent && Boolean(resolved)]);
      return comments.map(line).sort().join();
    });
    return wanted === found ? undefined : 'the comments differ';
  }

  private blocks(expected: readonly Block[], actual: readonly Block[], proven?: Map<Block, Block>): Fault {
    return firstOf(expected, actual, 'blocks', (a, b) => {
      if (proven?.get(a) === b) {
        this.options.onProven?.(b);
        return undefined;
      }
      const fault = within(a.id, this.block(a, b));
      if (!fault) proven?.set(a, b);
      return fault;
    });
  }

  private block(expected: Block, actual: Block): Fault {
    this.options.onPair?.(expected, actual);
    if (expected.type === 'paragraph' && actual.type === 'paragraph') return this.paragraph(expected, actual);
    if (expected.type === 'table' && actual.type === 'table') return this.table(expected, actual);
    return `a ${actual.type} stands for a ${expected.type}`;
  }

  private paragraph(expected: Paragraph, actual: Paragraph): Fault {
    const inlineFault = isSameText(expected.inlines, actual.inlines) ? undefined : this.inlines(expected, actual);
    if (inlineFault) return textFault(expected, actual) ?? inlineFault;
    if (expected.sectionBreak !== ANY && expected.sectionBreak !== actual.sectionBreak)
      return 'the section break differs';
    if (expected.twin && !actual.twin) return 'its two copies differ';
    const { headingLevel, numbering } = expected.style.look;
    if (expected.style.rest === ANY && expected.id.startsWith('+')) {
      if (headingLevel && headingLevel !== actual.style.look.headingLevel) return 'the heading level differs';
      if (numbering && numbering.level !== actual.style.look.numbering?.level) return 'the list level differs';
    }
    return (
      styleFault(expected.style, actual.style) ??
      (this.options.formatsMarks ? styleFault(expected.emptyStyle, actual.emptyStyle) : undefined) ??
      trackingFault(expected, actual) ??
      fieldFault(expected.field, actual.field)
    );
  }

  private inlines(expected: Paragraph, actual: Paragraph): Fault {
    const [own = [], other = []] = this.linksAlike(
      normalizeInlines(expected.inlines, this.fresh[0]),
      normalizeInlines(actual.inlines, this.fresh[1]),
    );
    const [wanted, found] = cutAlike(own, other);
    return this.behind(actual.style.look.shading ?? this.background, () =>
      firstOf(wanted, found, 'runs and marks', (a, b) => this.inline(a, b)),
    );
  }

  private linksAlike(expected: readonly Inline[], actual: readonly Inline[]): (readonly Inline[])[] {
    const isNew = (marker: Inline): boolean =>
      marker.type === 'marker' && marker.kind === 'link' && marker.style?.rest === ANY;
    if (!this.options.respellsLinks && !expected.some(isNew)) return [expected, actual];
    const respelled = new Set<number>();
    const wanted = withPlainLinks(expected, (ordinal, start) => {
      const isLink = start.kind === 'link' || start.field?.link !== undefined;
      if (isNew(start) || (isLink && this.options.respellsLinks)) respelled.add(ordinal);
      return respelled.has(ordinal);
    });
    return [wanted, withPlainLinks(actual, (ordinal) => respelled.has(ordinal))];
  }

  private behind(background: string | undefined, compare: () => Fault): Fault {
    const outer = this.background;
    this.background = background;
    const fault = compare();
    this.background = outer;
    return fault;
  }

  /** Formatting that is left to the writer may be any that can be read. */
  private legibility({ style: wanted }: Inline, actual: Inline): Fault {
    if (wanted?.rest !== ANY || actual.type === 'marker' || (actual.type === 'text' && actual.text.trim() === ''))
      return undefined;
    const lookOf = ({ look }: TextStyle): TextLook => (actual.type === 'text' ? look : { hidden: look.hidden });
    const isLost =
      isUnreadable(lookOf(actual.style), this.background) && !isUnreadable(lookOf(wanted), this.background);
    return isLost ? 'the new text is hidden, or cannot be read' : undefined;
  }

  private newNote(expected: ObjectInline, actual: ObjectInline): Fault {
    const stories = (actual.stories ?? []).map((story) => ({ ...story, blocks: story.blocks.map(withoutNumber) }));
    return this.behind('#FFFFFF', () => this.stories(expected.stories ?? [], stories));
  }

  private inline(expected: Inline, actual: Inline): Fault {
    const name = (inline: Inline): string => (inline.type === 'text' ? 'text' : `a ${inline.kind}`);
    if (name(expected) !== name(actual)) return `${name(actual)} stands for ${name(expected)}`;
    if (inlineText(expected) !== inlineText(actual)) return 'the formatting differs';
    const fault =
      styleFault(expected.style, actual.style) ?? trackingFault(expected, actual) ?? this.legibility(expected, actual);
    if (fault || expected.type === 'text' || actual.type === 'text') return fault;
    if (expected.type === 'object' && actual.type === 'object' && expected.content === NEW_NOTE)
      return this.newNote(expected, actual);
    if (expected.content !== ANY && expected.content !== actual.content) return `${name(expected)} differs`;
    if (expected.type === 'marker' || actual.type === 'marker') {
      const isSame =
        expected.type === 'marker' &&
        actual.type === 'marker' &&
        expected.edge === actual.edge &&
        expected.bookmark === actual.bookmark;
      return isSame ? fieldFault(expected.field, actual.field) : `${name(expected)} differs`;
    }
    const [wanted, found] = [expected.image, actual.image];
    if (wanted && found) this.options.onPair?.(wanted, found);
    const isOpenPicture = expected.content === ANY && wanted?.media !== undefined;
    if (isOpenPicture && this.options.isSamePicture?.(wanted.media ?? '', found?.media ?? '') === false)
      return 'the picture differs';
    // What lies behind a text box is not known.
    const behindStories = expected.kind === 'table' ? this.background : undefined;
    const sizeOf = (format = {}): Style<object, unknown> => ({ format, rest: '', look: {} });
    return (
      styleFault(sizeOf(wanted?.format), sizeOf(found?.format)) ??
      fieldFault(expected.field, actual.field) ??
      this.behind(behindStories, () => this.stories(expected.stories ?? [], actual.stories ?? []))
    );
  }

  private table(expected: Table, actual: Table): Fault {
    const knowsGrid = expected.columnWidths.length > 0;
    const rowsFault = firstOf(expected.rows, actual.rows, 'rows', (row, other) => {
      const cellsFault = firstOf(row.cells, other.cells, 'cells', (a, b) => {
        this.options.onPair?.(a, b);
        const isMoved = a.column !== b.column || a.span !== b.span || !a.covered !== !b.covered;
        if (knowsGrid && isMoved) return within(a.id, 'the place in the grid differs');
        const content = this.behind(b.style.look.shading ?? this.background, () => this.blocks(a.blocks, b.blocks));
        return within(a.id, content ?? styleFault(a.style, b.style) ?? trackingFault(a, b));
      });
      return cellsFault ?? styleFault(row.style, other.style) ?? trackingFault(row, other);
    });
    if (rowsFault) return rowsFault;
    if (knowsGrid && expected.columnWidths.length !== actual.columnWidths.length)
      return 'the number of columns differs';
    if (knowsGrid && !areWidthsAsExpected(expected, actual)) return 'the widths of the columns differ';
    return styleFault(expected.style, actual.style);
  }
}

/** A note's paragraph from its first word, without the number and the space that the format puts before it. */
function withoutNumber(block: Block): Block {
  if (block.type === 'table') return block;
  const first = block.inlines.findIndex((inline) =>
    inline.type === 'text' ? inline.text.trim() !== '' : isEnclosing(inline),
  );
  const [opening, ...rest] = block.inlines.slice(Math.max(0, first));
  if (!opening) return block;
  return {
    ...block,
    inlines: [opening.type === 'text' ? { ...opening, text: opening.text.trimStart() } : opening, ...rest],
  };
}
