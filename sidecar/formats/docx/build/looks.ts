import { cached } from '../../../model/cached';
import type { Paragraph } from '../../../model/document';
import { dominantStyle, dominantText } from '../../../model/document/dominant-text';
import { textOf } from '../../../model/document/text';
import type { XmlNode } from '../../xml/node';
import { valueOf } from '../values';
import { type Markup, removeChildren } from '../write/markup';
import { modelAt } from '../write/new-text';
import { inheritedProperties } from '../write/properties';
import type { Session } from '../write/session';
import type { NewParagraph } from './types';

/** The properties of a new paragraph, which are its own to change, and those that its text copies. */
export interface Look {
  paragraph: XmlNode;
  text?: XmlNode;
}

/** What a sample of the template's text passes on. Emphasis, colours and breaks were its own. */
const LASTING = new Set(['pStyle', 'spacing', 'ind', 'jc', 'bidi', 'rFonts', 'sz', 'szCs', 'lang']);
const DEEPEST_LEVEL = 8;

/** How a template writes each kind of paragraph, by its styles and by the text that it has. */
export class TemplateLooks {
  private readonly running: Paragraph | undefined;
  /** The paragraphs of the template's own clause numbering. */
  private readonly clauses: Paragraph[];
  private readonly lists = new Map<string | undefined, string>();
  private currentList: string | undefined;

  constructor(
    private readonly session: Session,
    private readonly markup: Markup,
  ) {
    const blocks = session.file.document.stories[0]?.blocks ?? [];
    const paragraphs = blocks
      .filter((block) => block.type === 'paragraph')
      .filter(({ style }) => !style.look.headingLevel);
    this.running = mostWritten(paragraphs.filter(isRunningText), (each) =>
      JSON.stringify([each.style.format, dominantStyle(each).format]),
    )[0];
    this.clauses = mostWritten(
      paragraphs.filter((each) => this.isClause(each)),
      ({ style }) => style.look.numbering?.counter,
    );
  }

  body(): Look {
    return this.lookOf(this.running);
  }

  /** In the font of the running text, but without its layout. */
  plain(): Look {
    const look = this.body();
    removeChildren(look.paragraph, 'ind', 'jc');
    return look;
  }

  /** By a style's name in lower case, if the template has it. */
  named(name: string): Look | undefined {
    const id = this.session.file.styles.idOf(name);
    return id === undefined ? undefined : this.styled(id);
  }

  heading(level: number): Look {
    const look = this.styled(this.session.definitions.heading(level));
    const isNewStyle = this.named(`heading ${level}`) === undefined;
    const fonts = isNewStyle ? this.body().text?.child('rFonts') : undefined;
    return { ...look, text: fonts && this.markup.element('rPr', {}, fonts.copy()) };
  }

  hasNumberedHeadings(): boolean {
    const { styles } = this.session.file;
    const id = styles.idOf('heading 1');
    return id !== undefined && styles.listOf(id, undefined) !== undefined;
  }

  item(list: NonNullable<NewParagraph['list']>): Look {
    const level = Math.min(list.level, DEEPEST_LEVEL);
    if (!list.ordered) return this.bullet(level);
    const { definitions } = this.session;
    const own = this.clauses[0] && this.listOf(this.clauses[0]);
    if (level === 0 || this.currentList === undefined) {
      this.currentList = cached(this.lists, list.id, () =>
        definitions.restartedList(own ?? definitions.clauses(), level === 0 ? (list.start ?? 1) : 1),
      );
    }
    const sample = this.clauses.find(({ style }) => style.look.numbering?.level === level);
    return this.numbered(sample ? this.lookOf(sample) : this.listed(), this.currentList, level);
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

  private lookOf(sample: Paragraph | undefined): Look {
    const lasting = (name: string, properties: XmlNode | undefined): XmlNode => {
      const copy = inheritedProperties(this.markup, name, properties);
      for (const child of copy.elements()) if (!LASTING.has(child.name)) child.remove();
      return copy;
    };
    const text = sample && modelAt(this.session, { block: sample.id, at: dominantText(sample) }).properties;
    return {
      paragraph: lasting('pPr', sample && this.session.original(sample.source).child('pPr')),
      text: lasting('rPr', text),
    };
  }

  private listOf(paragraph: Paragraph): string | undefined {
    const properties = this.session.original(paragraph.source).child('pPr');
    return this.session.file.styles.listOf(valueOf(properties, 'pStyle'), properties)?.numId;
  }

  /** In a list of several levels that counts 1, 1.1, and that no heading counts in. */
  private isClause({ style }: Paragraph): boolean {
    const { counter, levels: [first, second] = [] } = style.look.numbering ?? {};
    if (!first || first.format === 'bullet' || !/%1.*%2/.test(second?.pattern ?? '')) return false;
    const named = this.session.file.document.paragraphStyles ?? [];
    return !named.some(({ look }) => look?.headingLevel && look.numbering?.counter === counter);
  }
}

/** Guidance is mostly italic or coloured, and a title bold or centred. */
function isRunningText(paragraph: Paragraph): boolean {
  const { numbering, alignment, left_indent_pt: indent = 0 } = paragraph.style.look;
  const { bold, italic, hidden, symbolFont, caps, color = '#000000' } = dominantStyle(paragraph).look;
  const isDark = /^#(?:[0-5].){3}$/.test(color);
  const isOrdinary = !numbering && alignment !== 'center' && indent < 36 && paragraph.wrapper === undefined;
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
