import type { Paragraph, Source } from '../../../model/document';
import { dominantStyle, dominantText } from '../../../model/document/dominant-text';
import { placesOf } from '../../../model/document/places';
import { textOf } from '../../../model/document/text';
import type { Authored, InsertNote, Piece } from '../../../model/operations';
import type { XmlNode } from '../../xml/node';
import { declareIgnorable } from '../extensions';
import { readTextFormat } from '../read/properties';
import { atomAt, noteKey, noteMarksIn, noteOf, savedAtoms } from '../saved';
import { renewIds } from './copies';
import { NOTE_SIZE } from './definitions';
import type { Markup } from './markup';
import { inserted, modelAt, newRuns, type RunModel } from './new-text';
import { putNotesInOrder } from './note-order';
import type { ParagraphWork } from './paragraph';
import { inheritedProperties, setFlush, setTextFormat, unlessEmpty } from './properties';
import { removeContainer } from './removal';
import { type Session, UTC_ATTRIBUTE } from './session';
import { trackInside } from './tracking';

type Kind = 'footnote' | 'endnote';

/** The properties of the parts of a footnote, and what stands between its number and its words. */
interface NoteLook {
  mark: XmlNode | undefined;
  paragraph: XmlNode | undefined;
  number: XmlNode | undefined;
  text: RunModel;
  gap: string;
}

/** Adds notes, and removes those whose marks went. */
export class NoteWriter {
  private readonly waiting: { kind: Kind; operation?: Authored; build: (root: XmlNode) => XmlNode }[] = [];
  private readonly kept = new Set<string>();
  private look: NoteLook | undefined;

  constructor(private readonly session: Session) {}

  insert(work: ParagraphWork, operation: Authored<InsertNote>): void {
    const mark = this.add(operation.pieces, this.fontOf(work.paragraph), operation);
    work.insert(operation.at, 'note', (near) => inserted(this.session, near, [mark(near)], operation));
  }

  /** Returns what makes the run of the footnote's mark. `around` formats the text that it stands in. Without an operation, nothing is tracked. */
  add(pieces: readonly Piece[], around: XmlNode | undefined, operation?: Authored): (near: XmlNode) => XmlNode {
    const id = this.session.ids.next('footnote');
    this.waiting.push({ kind: 'footnote', operation, build: (root) => this.newFootnote(root, id, pieces, around) });
    return (near) => {
      const markup = this.session.markup(near);
      return runWith(markup, this.lookOfNotes(markup, around).mark, markup.element('footnoteReference', { id }));
    };
  }

  /** Gives each note's mark in a copied block a note of its own. */
  duplicateIn(block: XmlNode, operation: Authored, copyOf: (note: Source) => XmlNode): void {
    const { session } = this;
    for (const mark of noteMarksIn(block)) {
      const source = noteOf(session.file, mark);
      if (!source) continue;
      const note = copyOf(source);
      const kind = note.name as Kind;
      const id = session.ids.next(kind);
      for (const element of [mark, note]) session.markup(element).set(element, { id });
      renewIds(session, note);
      this.waiting.push({ kind, operation, build: () => note });
    }
  }

  /** For a block that was moved with the marks of its notes. */
  keepThoseIn(block: XmlNode): void {
    for (const mark of noteMarksIn(block)) if (noteOf(this.session.file, mark)) this.kept.add(noteKey(mark));
  }

  removeUnmarked(): void {
    const { session } = this;
    for (const mark of session.removed.flatMap(({ node }) => noteMarksIn(node))) {
      const source = this.kept.has(noteKey(mark)) ? undefined : noteOf(session.file, mark);
      if (source) removeContainer(session, source.part, session.element(source));
    }
  }

  /** Once the stories are printed, since the part may have been edited too. */
  addNew(): void {
    const { session } = this;
    const displaced = new Set(this.kept);
    for (const { kind, operation, build } of this.waiting) {
      const root = session.definitions.root(`${kind}s`);
      const note = build(root);
      if (operation && session.isTracked(operation)) trackInside(session, note, 'ins', operation);
      if (note.toString().includes(` ${UTC_ATTRIBUTE}=`)) declareIgnorable(root, 'w16du');
      root.append(note);
      displaced.add(noteKey(note));
    }
    if (displaced.size > 0)
      for (const kind of ['footnote', 'endnote'] as const) putNotesInOrder(session, kind, displaced);
  }

  private newFootnote(root: XmlNode, id: number, pieces: readonly Piece[], around: XmlNode | undefined): XmlNode {
    const markup = this.session.markup(root);
    if (root.elements().length === 0) root.append(...separators(markup));
    const look = this.lookOfNotes(markup, around);
    const number = runWith(markup, look.number, markup.element('footnoteRef'));
    const gap = runWith(markup, look.text.properties, ...markup.text(look.gap));
    const words = newRuns(this.session, root, pieces, look.text);
    const properties = unlessEmpty(inheritedProperties(markup, 'pPr', look.paragraph));
    return markup.element('footnote', { id }, markup.element('p', {}, properties, number, gap, ...words));
  }

  /** The font and the size of most of a paragraph's text. */
  private fontOf(paragraph: Paragraph): XmlNode {
    const { session } = this;
    const markup = session.markup(session.original(paragraph.source));
    const fonts = modelAt(session, { block: paragraph.id, at: dominantText(paragraph) }).properties?.child('rFonts');
    const { font, size_pt, symbolFont } = dominantStyle(paragraph).look;
    const properties = markup.element('rPr', {}, symbolFont ? undefined : fonts?.copy());
    const isFromStyle =
      !fonts &&
      !symbolFont &&
      !paragraph.style.look.headingLevel &&
      font !== session.file.styles.textLook(undefined, undefined).font;
    setTextFormat(properties, markup, { font: isFromStyle ? font : undefined, size_pt });
    return properties;
  }

  private lookOfNotes(markup: Markup, around: XmlNode | undefined): NoteLook {
    this.look ??= this.lookOfFirstNote();
    return this.look ?? this.builtInLook(markup, around);
  }

  private lookOfFirstNote(): NoteLook | undefined {
    const { session } = this;
    const startsWithNumber = ({ inlines }: Paragraph): boolean =>
      inlines.some((inline) => inline.type === 'object' && inline.kind === 'note number');
    const {
      node,
      host,
      hostAt = 0,
    } = placesOf(session.file.document).paragraphs.find(
      (place) => place.host && place.inner?.kind === 'footnote' && startsWithNumber(place.node),
    ) ?? {};
    if (!node || !host) return undefined;
    const element = session.original(node.source);
    return {
      mark: atomAt(savedAtoms(session.original(host.source)), hostAt)?.run?.child('rPr'),
      paragraph: element.child('pPr'),
      number: element.descendants('footnoteRef')[0]?.parent?.child('rPr'),
      text: modelAt(session, { block: node.id, at: dominantText(node) }),
      gap: /^[\t ]*\ufffc[ ]?\t/.test(textOf(node)) ? '\t' : ' ',
    };
  }

  /** Word's own styles, in the font of the text, and no larger than it. */
  private builtInLook(markup: Markup, around: XmlNode | undefined): NoteLook {
    const { definitions, file } = this.session;
    const copies = (...names: string[]): XmlNode[] => names.flatMap((name) => around?.child(name)?.copy() ?? []);
    const style = definitions.style('footnote text');
    const usual = file.styles.has(style) ? file.styles.textLook(style, undefined).size_pt : NOTE_SIZE;
    const small =
      (readTextFormat(around).size_pt ?? Infinity) < (usual ?? NOTE_SIZE) ? ['rFonts', 'sz', 'szCs'] : ['rFonts'];
    const paragraph = markup.element('pPr', {}, markup.element('pStyle', { val: style }));
    if (!file.styles.has(style)) setFlush(this.session, paragraph);
    const raised = (...names: string[]): XmlNode =>
      markup.element(
        'rPr',
        {},
        markup.element('rStyle', { val: definitions.style('footnote reference') }),
        ...copies(...names),
      );
    return {
      mark: raised('rFonts', 'sz', 'szCs'),
      paragraph,
      number: raised(...small),
      text: { properties: markup.element('rPr', {}, ...copies(...small)) },
      gap: ' ',
    };
  }
}

function runWith(markup: Markup, properties: XmlNode | undefined, ...children: XmlNode[]): XmlNode {
  return markup.element('r', {}, unlessEmpty(inheritedProperties(markup, 'rPr', properties)), ...children);
}

/** The lines above the notes of a page, which a part of notes begins with. */
function separators(markup: Markup): XmlNode[] {
  return ['separator', 'continuationSeparator'].map((type, index) => {
    const spacing = markup.element('pPr', {}, markup.element('spacing', { after: 0, line: 240, lineRule: 'auto' }));
    return markup.element(
      'footnote',
      { type, id: index - 1 },
      markup.element('p', {}, spacing, markup.element('r', {}, markup.element(type))),
    );
  });
}
