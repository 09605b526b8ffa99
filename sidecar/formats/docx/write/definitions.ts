import { cached } from '../../../model/cached';
import type { NewPart } from '../../opc/package-draft';
import type { XmlNode } from '../../xml/node';
import { STRICT, standardUri, TRANSITIONAL } from '../values';
import { addList, addRestart } from './lists';
import type { Markup } from './markup';
import type { Session } from './session';

const HEADING_SIZES = [32, 26, 24];

/** In points. */
export const NOTE_SIZE = 9;
export const LINK_COLOR = '#0563C1';

interface BuiltInStyle {
  type: 'paragraph' | 'character';
  id: string;
  /** What follows its name and its base. */
  content: (markup: Markup, base: string | undefined) => XmlNode[];
}

const BUILT_IN = {
  Hyperlink: {
    type: 'character',
    id: 'Hyperlink',
    content: (markup) => [properties(markup, 'rPr', { color: { val: LINK_COLOR.slice(1) }, u: { val: 'single' } })],
  },
  'footnote reference': {
    type: 'character',
    id: 'FootnoteReference',
    content: (markup) => [properties(markup, 'rPr', { vertAlign: { val: 'superscript' } })],
  },
  'footnote text': {
    type: 'paragraph',
    id: 'FootnoteText',
    content: (markup) => [
      properties(markup, 'pPr', { spacing: { before: 0, after: 0, line: 240, lineRule: 'auto' } }),
      properties(markup, 'rPr', { sz: { val: NOTE_SIZE * 2 }, szCs: { val: NOTE_SIZE * 2 } }),
    ],
  },
} satisfies Record<string, BuiltInStyle>;

function headingStyle(level: number): BuiltInStyle {
  const size = HEADING_SIZES[level - 1];
  return {
    type: 'paragraph',
    id: `Heading${level}`,
    content: (markup, base) => [
      ...(base === undefined ? [] : [markup.element('next', { val: base })]),
      markup.element('qFormat'),
      properties(markup, 'pPr', { keepNext: {}, spacing: { before: 240, after: 80 }, outlineLvl: { val: level - 1 } }),
      properties(markup, 'rPr', { b: {}, ...(size !== undefined && { sz: { val: size } }) }),
    ],
  };
}

function properties(markup: Markup, name: string, children: Record<string, Record<string, string | number>>): XmlNode {
  return markup.element(
    name,
    {},
    ...Object.entries(children).map(([child, attributes]) => markup.element(child, attributes)),
  );
}

export function contentTypeOf(kind: string): string {
  return `application/vnd.openxmlformats-officedocument.wordprocessingml.${kind}+xml`;
}

/** The parts beside the stories that a save adds to: styles, numbering, notes and comments. Each is made if it is missing. */
export class Definitions {
  private readonly roots = new Map<string, XmlNode>();
  private readonly styleIds = new Map<string, string>();
  private readonly lists = new Map<string, string>();

  constructor(private readonly session: Session) {}

  existing(kind: string): XmlNode | undefined {
    const { file, package: draft } = this.session;
    const [part] = file.source.related(file.main, kind);
    return this.roots.get(kind) ?? (part ? draft.root(part) : undefined);
  }

  root(kind: string, extension?: Pick<NewPart, 'xml' | 'relationshipType'>): XmlNode {
    const { main, isStrict } = this.session.file;
    const standard = {
      xml: `<w:${kind} xmlns:w="${isStrict ? STRICT : TRANSITIONAL}"/>`,
      relationshipType: `${standardUri(isStrict, 'officeDocument', 'relationships')}/${kind}`,
    };
    const root =
      this.existing(kind) ??
      this.session.package.addPart(main, {
        name: `${kind}.xml`,
        contentType: contentTypeOf(kind),
        ...(extension ?? standard),
      });
    this.roots.set(kind, root);
    return root;
  }

  /** The id of Word's built-in heading style of a level. */
  heading(level: number): string {
    return this.idOf(`heading ${level}`, headingStyle(level));
  }

  /** The id of another of Word's built-in styles. */
  style(name: keyof typeof BUILT_IN): string {
    return this.idOf(name, BUILT_IN[name]);
  }

  /** The `numId` of a new bulleted list. */
  bullets(): string {
    return cached(this.lists, 'bullets', () => addList(this.session, this.root('numbering'), 'bullets'));
  }

  /** The `numId` of a new list that counts 1., 1.1 and (a). */
  clauses(): string {
    return cached(this.lists, 'clauses', () => addList(this.session, this.root('numbering'), 'clauses'));
  }

  /** The `numId` of a list that looks like another, and begins at its own number. */
  restartedList(numId: string, start: number): string {
    return addRestart(this.session, this.root('numbering'), numId, start);
  }

  private idOf(name: string, style: BuiltInStyle): string {
    return cached(
      this.styleIds,
      name,
      () => this.session.file.styles.idOf(name.toLowerCase()) ?? this.define(name, style),
    );
  }

  private define(name: string, { type, id, content }: BuiltInStyle): string {
    const { styles } = this.session.file;
    let styleId = id;
    while (styles.has(styleId)) styleId += '0';
    const root = this.root('styles');
    const markup = this.session.markup(root);
    const base = type === 'paragraph' ? styles.defaultId(type) : undefined;
    const basedOn = base === undefined ? undefined : markup.element('basedOn', { val: base });
    root.append(
      markup.element(
        'style',
        { type, styleId },
        markup.element('name', { val: name }),
        basedOn,
        ...content(markup, base),
      ),
    );
    return styleId;
  }
}
