import {
  ANY,
  type Field,
  type Inline,
  type MarkerInline,
  type ObjectInline,
  type RevisionMark,
  type TextStyle,
} from '../../../model/document';
import { appendText, paragraphsIn } from '../../../model/document/text';
import { shownText } from '../../symbols';
import type { XmlNode } from '../../xml/node';
import { PlainRuns } from '../../xml/shortcuts';
import { fingerprint, signature } from '../../xml/signature';
import { type Atom, atomsOf, isLegacyChoice } from '../atoms';
import { controlFingerprint, describeField, readControl, readLegacyChoice } from './controls';
import type { ParagraphFormatting } from './formatting';
import { describeObject, isHiddenDrawing, objectFingerprint } from './objects';
import type { StoryReader } from './story';

/** Of an object that no run formats. */
const UNFORMATTED: TextStyle = { format: {}, rest: ANY, look: {} };

interface Tracking {
  inserted?: RevisionMark;
  deleted?: RevisionMark;
}

/** A complex field whose end is still to come, perhaps in a later paragraph. */
export interface OpenField {
  field: Field;
  start: XmlNode;
  instruction: string;
  isDescribed: boolean;
}

function isInCode({ isDescribed }: OpenField): boolean {
  return !isDescribed;
}

function endsCode({ node }: Atom): boolean {
  return node.name === 'fldChar' && node.attribute('fldCharType') !== 'begin';
}

/** What most cells' paragraphs hold beside their properties. */
function onlyPlainRuns({ children }: XmlNode): PlainRuns | undefined {
  const first = children[0]?.name === 'pPr' ? 1 : 0;
  const content = children.length === first + 1 ? children[first] : undefined;
  return content instanceof PlainRuns ? content : undefined;
}

/** Reads the content of one paragraph. */
export class InlineReader {
  private readonly inlines: Inline[] = [];
  private readonly controls: Tracking[] = [];
  /** Where the paragraph's last field code ends. */
  private codeEnd = -1;
  /** Whether all of its text lies in a range that everyone may edit. */
  isPermitted: boolean | undefined;

  constructor(
    private readonly story: StoryReader,
    private readonly formatting: ParagraphFormatting,
    private readonly fields: OpenField[],
  ) {}

  read(paragraph: XmlNode): Inline[] {
    const runs = onlyPlainRuns(paragraph);
    if (runs) this.plainRuns(runs);
    else this.atoms(atomsOf(paragraph));
    // A copy takes no more room than it needs.
    return this.inlines.slice();
  }

  private atoms(atoms: readonly Atom[]): void {
    this.codeEnd = atoms.findLast(endsCode)?.node.start ?? -1;
    for (const atom of atoms) {
      if (atom.node instanceof PlainRuns) this.plainRuns(atom.node);
      else if (atom.kind === 'text') this.text(atom);
      else if (atom.kind === 'object') this.inlines.push(this.object(atom));
      else if (atom.kind === 'marker') this.inlines.push(this.marker(atom));
      else if (atom.kind === 'range') this.story.passMarker(atom.node);
      else this.inlines.push(this.tag(atom));
    }
  }

  private styleOf(run: XmlNode): TextStyle {
    return this.story.formatting.run(run.child('rPr'), this.formatting);
  }

  private tracking({ inserted, deleted }: Atom): Tracking {
    return { inserted: inserted && this.story.markOf(inserted), deleted: deleted && this.story.markOf(deleted) };
  }

  private text(atom: Atom): void {
    const style = atom.run ? this.styleOf(atom.run) : UNFORMATTED;
    this.notePermission();
    const text = atom.node.name === 'sym' ? atom.text : shownText(atom.text, style.look);
    this.append(atom.node, text, style, this.tracking(atom));
  }

  /** What stands in a field's code does not show: it keeps its positions, as markers. */
  private append(node: XmlNode, text: string, style: TextStyle, { inserted, deleted }: Tracking = {}): void {
    // A field that never ends must not hide the words after it.
    const isCode = this.fields.some(isInCode) && (node.start < this.codeEnd || text.trim() === '');
    if (!isCode) return appendText(this.inlines, text, style, inserted, deleted);
    for (const content of text.split(''))
      this.inlines.push({ type: 'marker', kind: 'field', edge: 'point', content, style, inserted, deleted });
  }

  private plainRuns(node: PlainRuns): void {
    const { formatting } = this.story;
    this.notePermission();
    for (const { like, text } of node.runs) {
      const style = formatting.plainRun(like, this.formatting);
      this.append(node, shownText(text, style.look), style);
    }
  }

  private notePermission(): void {
    this.isPermitted = this.isPermitted !== false && this.story.isPermitted;
  }

  private object(atom: Atom): ObjectInline {
    const { node, run } = atom;
    const base = { type: 'object', style: run ? this.styleOf(run) : UNFORMATTED, ...this.tracking(atom) } as const;
    if (node.name === 'fldChar') {
      const field = readLegacyChoice(node);
      const kind = field.kind === 'checkbox' ? 'checkbox' : 'dropdown';
      return {
        ...base,
        kind,
        content: '',
        caption: field.chosen,
        style: { ...UNFORMATTED, look: base.style.look },
        field,
      };
    }
    const noteKind = /^(footnote|endnote)Reference$/.exec(node.name)?.[1];
    if (noteKind)
      return {
        ...base,
        kind: noteKind,
        content: signature(node, (_, attribute) => attribute === 'id'),
        ...this.story.takeNote(noteKind, node),
      };
    const { unmodeled, ...facts } = describeObject(node, this.story.part, this.story.reading.source);
    if (unmodeled) this.story.countUnmodeled(unmodeled);
    const content = objectFingerprint(node, facts.image !== undefined);
    const stories = facts.kind === 'textbox' ? this.story.textBoxes(node) : undefined;
    const isHidden = base.style.look.hidden || isHiddenDrawing(node);
    const style = isHidden ? { ...base.style, look: { ...base.style.look, hidden: true } } : base.style;
    if (isHidden)
      for (const paragraph of paragraphsIn(stories?.flatMap(({ blocks }) => blocks) ?? [])) paragraph.hidden = true;
    return { ...base, ...facts, style, content, stories, innerRevisions: this.story.marksInside(node) };
  }

  private marker(atom: Atom): MarkerInline {
    const { node, run } = atom;
    const id = node.attribute('id') ?? '';
    const edge = node.name.endsWith('Start') ? 'start' : node.name.endsWith('End') ? 'end' : 'point';
    if (node.name.startsWith('comment')) return { type: 'marker', kind: 'comment', edge, content: `m${id}` };
    if (edge !== 'point' || !run) {
      this.story.passMarker(node);
      const name = node.attribute('name');
      const bookmark = node.name === 'bookmarkStart' ? name : undefined;
      return { type: 'marker', kind: 'anchor', edge, content: `${node.name} ${id} ${name ?? ''}`, bookmark };
    }
    return {
      type: 'marker',
      kind: 'field',
      style: this.styleOf(run),
      ...this.tracking(atom),
      ...this.fieldPart(node),
      innerRevisions: this.story.marksInside(node),
    };
  }

  private fieldPart(node: XmlNode): Pick<MarkerInline, 'edge' | 'content' | 'field'> {
    const open = this.fields.at(-1);
    if (node.name !== 'fldChar') {
      if (open) open.instruction += node.text();
      return { edge: 'point', content: fingerprint(node.text()) };
    }
    const type = node.attribute('fldCharType');
    if (type === 'begin') {
      const field: Field = { kind: 'computed' };
      this.fields.push({ field, start: node, instruction: '', isDescribed: false });
      const content =
        node.children.length > 0 ? fingerprint(signature(node, (each) => /^(checked|result)$/.test(each.name))) : '';
      return { edge: 'start', content, field: isLegacyChoice(node) ? undefined : field };
    }
    // A form field can be filled only if it has a place for its result.
    if (open && !open.isDescribed)
      describeField(open.field, open.instruction, type === 'separate' ? open.start : undefined);
    if (open) open.isDescribed = true;
    if (type === 'end') this.fields.pop();
    return { edge: type === 'end' ? 'end' : 'point', content: type ?? '' };
  }

  private tag(atom: Atom): MarkerInline {
    const { node } = atom;
    const isStart = atom.kind === 'open';
    const base = { type: 'marker', edge: isStart ? 'start' : 'end', ...this.tracking(atom) } as const;
    if (node.name === 'hyperlink') return { ...base, kind: 'link', content: isStart ? this.story.linkOf(node) : '' };
    if (node.name === 'fldSimple') {
      const [field, instruction]: [Field, string] = [{ kind: 'computed' }, node.attribute('instr') ?? ''];
      describeField(field, instruction);
      return { ...base, kind: 'field', content: fingerprint(instruction), field: isStart ? field : undefined };
    }
    if (node.name !== 'sdt') return { ...base, kind: 'wrapper', content: node.name };

    const field = readControl(node, this.story.reading.values, (properties) =>
      this.story.formatting.run(properties, this.formatting),
    );
    const own = isStart ? this.story.marks.openControl(this.story.part, node) : (this.controls.pop() ?? {});
    if (isStart) this.controls.push(own);
    else this.story.marks.closeControl(own);
    const tracking = { inserted: base.inserted ?? own.inserted, deleted: base.deleted ?? own.deleted };
    return {
      ...base,
      ...tracking,
      kind: field ? 'field' : 'wrapper',
      content: controlFingerprint(node),
      field: isStart ? field : undefined,
    };
  }
}
