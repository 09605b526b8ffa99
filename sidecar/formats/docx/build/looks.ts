import { cached } from '../../../model/cached';
import type { Numbering, Paragraph } from '../../../model/document';
import { dominantStyle, dominantText } from '../../../model/document/dominant-text';
import { textOf } from '../../../model/document/text';
import type { XmlNode } from '../../xml/node';
import { valueOf } from '../values';
import { type Markup, place, removeChildren } from '../write/markup';
import { modelAt } from '../write/new-text';
import { inheritedProperties, setFlush, setParagraphFormat } from '../write/properties';
import type { Session } from '../write/session';
import type { NewParagraph } from './types';

/** The properties of a new paragraph, which are its own to change, and those that its text copies. */
export interface Look {
  paragraph: XmlNode;
  text?: XmlNode;
}

/** What a sample of the template's running text passes on. Emphasis, colours and breaks were its own. */
const LASTING = ['pStyle', 'spacing', 'ind', 'jc', 'bidi', 'rFonts', 'sz', 'szCs', 'lang'];
/** A heading passes on these too. */
const STANDING_OUT = ['keepNext', 'numPr', 'pBdr', 'shd', 'b', 'bCs', 'i', 'iCs', 'caps', 'smallCaps', 'color', 'u'];
const DEEPEST_LEVEL = 8;
/** A numbered paragraph with more characters is a clause, whatever its style is called. */
const LONGEST_HEADING = 80;

/** How a template writes each kind of paragraph, by its styles and by the text that it has. */
export class TemplateLooks {
  private readonly paragraphs: Paragraph[];
  private readonly running: Paragraph | undefined;
  /** The paragraphs of the template's own clause numbering. */
  private readonly clauses: Paragraph[];
  private readonly lists = new Map<string | undefined, string>();
  private currentList: string | undefined;
  /** The level of the last heading, if it counts in the clause numbering. */
  private chapterLevel: number | undefined;

  constructor(
    private readonly session: Session,
    private readonly markup: Markup,
  ) {
    this.paragraphs = session.file.document.stories[0]?.blocks.filter((block) => block.type === 'paragraph') ?? [];
    this.running = usual(this.paragraphs.filter(isRunningText));
    const [clause] = mostWritten(this.paragraphs.filter(isSubclause), counterOf);
    this.clauses = clause ? this.paragraphs.filter((each) => counterOf(each) === counterOf(clause)) : [];
  }

  body(): Look {
    return this.lookOf(this.running);
  }

  /** In the font of the running text, but without its layout. */
  plain(): Look {
    const look = this.body();
    removeChildren(look.paragraph, 'ind', 'jc');
    setFlush(this.session, look.paragraph);
    return look;
  }

  /** By a style's name in lower case, if the template has it. */
  named(name: string): Look | undefined {
    const id = this.session.file.styles.idOf(name);
    return id === undefined ? undefined : this.styled(id);
  }

  /** The clauses that follow are numbered under it, where the template counts both in one list. */
  heading(level: number): Look {
    const look = this.headingLook(level);
    const numbering = this.numberingOf(look);
    const isChapter =
      numbering !== undefined && this.clauses[0] !== undefined && numbering.counter === counterOf(this.clauses[0]);
    this.chapterLevel = isChapter ? numbering.level : undefined;
    return look;
  }

  /** Without a number, also where the template has no style for a title. */
  title(): Look {
    const look = this.named('title') ?? this.headingLook(1);
    const change = { numbered: false, left_indent_pt: 0, first_line_indent_pt: 0 };
    if (this.numberingOf(look)) setParagraphFormat(this.session, look.paragraph, change);
    return look;
  }

  hasNumberedHeadings(): boolean {
    return this.named('heading 1') !== undefined && this.numberingOf(this.headingLook(1)) !== undefined;
  }

  item({ ordered, level: depth, id, start = 1 }: NonNullable<NewParagraph['list']>): Look {
    if (!ordered) return this.bullet(Math.min(depth, DEEPEST_LEVEL));
    const { definitions } = this.session;
    const own = this.clauses[0] && this.listOf(this.clauses[0]);
    const level = Math.min(depth + (this.chapterLevel ?? -1) + 1, DEEPEST_LEVEL);
    if (own !== undefined && this.chapterLevel !== undefined) this.currentList = own;
    else if (depth === 0 || this.currentList === undefined)
      this.currentList = cached(this.lists, id, () => definitions.restartedList(own ?? definitions.clauses(), start));
    const sample = usual(this.clauses.filter(({ style }) => style.look.numbering?.level === level));
    return this.numbered(sample ? this.lookOf(sample) : this.listed(), this.currentList, level);
  }

  /** Like the template's own headings of that style, which often have formatting that the style lacks. */
  private headingLook(level: number): Look {
    const id = this.session.definitions.heading(level);
    const own = this.paragraphs.filter(({ style }) => style.format.style === id);
    const sample = usual(own.filter((each) => textOf(each).length <= LONGEST_HEADING));
    if (sample) return this.lookOf(sample, [...LASTING, ...STANDING_OUT]);
    const fonts = this.named(`heading ${level}`) ? undefined : this.body().text?.child('rFonts');
    return { ...this.styled(id), text: fonts && this.markup.element('rPr', {}, fonts.copy()) };
  }

  private numberingOf({ paragraph }: Look): Numbering | undefined {
    return this.session.file.styles.paragraphLook(valueOf(paragraph, 'pStyle'), paragraph).numbering;
  }

  private bullet(level: number): Look {
    const { styles } = this.session.file;
    const id = styles.idOf(level === 0 ? 'list bullet' : `list bullet ${level + 1}`);
    if (id !== undefined && styles.listOf(id, undefined)) return this.styled(id);
    return this.numbered(this.listed(), this.session.definitions.bullets(), level);
  }

  private listed(): Look {
    const look = this.body();
    removeChildren(look.paragraph, 'ind');
    return look;
  }

  private numbered(look: Look, numId: string, level: number): Look {
    const { markup } = this;
    markup.put(
      look.paragraph,
      'numPr',
      {},
      markup.element('ilvl', { val: level }),
      markup.element('numId', { val: numId }),
    );
    return look;
  }

  private styled(id: string): Look {
    return { paragraph: this.markup.element('pPr', {}, this.markup.element('pStyle', { val: id })) };
  }

  /** The paragraph's mark is formatted like its text, since a number takes its look from there. */
  private lookOf(sample: Paragraph | undefined, kept = LASTING): Look {
    const lasting = (name: string, properties: XmlNode | undefined): XmlNode => {
      const copy = inheritedProperties(this.markup, name, properties);
      for (const child of copy.elements()) if (!kept.includes(child.name)) child.remove();
      return copy;
    };
    const paragraph = lasting('pPr', sample && this.session.original(sample.source).child('pPr'));
    const text = lasting(
      'rPr',
      sample && modelAt(this.session, { block: sample.id, at: dominantText(sample) }).properties,
    );
    if (text.elements().length > 0) place(paragraph, text.copy());
    return { paragraph, text };
  }

  private listOf(paragraph: Paragraph): string | undefined {
    const properties = this.session.original(paragraph.source).child('pPr');
    return this.session.file.styles.listOf(valueOf(properties, 'pStyle'), properties)?.numId;
  }
}

function counterOf({ style }: Paragraph): string | undefined {
  return style.look.numbering?.counter;
}

function isSubclause(paragraph: Paragraph): boolean {
  const { level = 0, levels = [] } = paragraph.style.look.numbering ?? {};
  return (
    level > 0 &&
    levels.slice(0, level + 1).every(({ format }) => format !== 'bullet') &&
    textOf(paragraph).length > LONGEST_HEADING
  );
}

/** One of those whose formatting most of the text has. */
function usual(paragraphs: readonly Paragraph[]): Paragraph | undefined {
  return mostWritten(paragraphs, (each) => JSON.stringify([each.style.format, dominantStyle(each).format]))[0];
}

/** Guidance is mostly italic or coloured, and a title bold or centred. */
function isRunningText(paragraph: Paragraph): boolean {
  const { numbering, headingLevel, alignment, left_indent_pt: indent = 0 } = paragraph.style.look;
  const { bold, italic, hidden, symbolFont, caps, color = '#000000' } = dominantStyle(paragraph).look;
  const isDark = /^#(?:[0-5].){3}$/.test(color);
  const isOrdinary =
    !numbering && !headingLevel && alignment !== 'center' && indent < 36 && paragraph.wrapper === undefined;
  return isOrdinary && isDark && !(bold || italic || hidden || symbolFont || caps);
}

/** The paragraphs of the group that has most text. */
function mostWritten(
  paragraphs: readonly Paragraph[],
  keyOf: (paragraph: Paragraph) => string | undefined,
): Paragraph[] {
  const groups = new Map<string | undefined, { members: Paragraph[]; length: number }>();
  for (const paragraph of paragraphs) {
    const { length } = textOf(paragraph).trim();
    if (length === 0) continue;
    const group = cached(groups, keyOf(paragraph), () => ({ members: [], length: 0 }));
    group.members.push(paragraph);
    group.length += length;
  }
  return [...groups.values()].sort((a, b) => b.length - a.length)[0]?.members ?? [];
}
