import {
  ANY,
  type Field,
  type Inline,
  type MarkerInline,
  type Paragraph,
  type TextInline,
  type TextStyle,
} from '../document';
import type { Capabilities, Operation, Piece, Range, SetField } from '../operations';
import { cutInlines, inlineLength } from '../document/text';
import { inherited, restyleText } from './styles';

/** What predictions share while they run. */
export interface Context {
  capabilities: Capabilities;
  /** A provisional id, which starts with `+`. */
  newId(letter: string): string;
  /** Records a new comment and returns its id. */
  comment(operation: Operation, text: string): string;
  /** Whether the inline stays deleted once this save's revisions are resolved. */
  isDeleted(inline: Inline): boolean;
}

export function piecesToInlines(pieces: readonly Piece[], style: TextStyle, capabilities: Capabilities): TextInline[] {
  const base = inherited(style);
  return pieces
    .filter(({ text }) => text !== '')
    .map(({ text, format }) => ({
      type: 'text',
      text,
      style: format ? restyleText(base, format, capabilities) : base,
    }));
}

export function commentMarker(id: string, edge: 'start' | 'end'): MarkerInline {
  return { type: 'marker', kind: 'comment', edge, content: id };
}

/** What goes at one position, in this order. */
interface Arrivals {
  starts: Inline[];
  text: Inline[];
  ends: Inline[];
}

/** Applies the operations that work inside one paragraph. */
export function editInlines(paragraph: Paragraph, operations: readonly Operation[], context: Context): Paragraph {
  const arrivals = new Map<number, Arrivals>();
  const arrivalsAt = (position: number): Arrivals => {
    const found = arrivals.get(position) ?? { starts: [], text: [], ends: [] };
    arrivals.set(position, found);
    return found;
  };
  const removed: Range[] = [];
  const cuts: number[] = [];
  let { field } = paragraph;
  for (const operation of operations) {
    if (operation.type === 'splice') {
      removed.push(...operation.removes);
      arrivalsAt(operation.at).text.push(...piecesToInlines(operation.pieces, operation.style, context.capabilities));
    } else if (operation.type === 'add_comment') {
      const id = context.comment(operation, operation.text);
      arrivalsAt(operation.from).starts.push(commentMarker(id, 'start'));
      arrivalsAt(operation.to).ends.push(commentMarker(id, 'end'));
    } else if (operation.type === 'format_text') {
      cuts.push(operation.from, operation.to);
    } else if (operation.type === 'set_field' && operation.at === undefined && field) {
      field = filled(field, operation);
    }
  }
  cuts.push(...arrivals.keys(), ...removed.flatMap(({ from, to }) => [from, to]));

  const inlines: Inline[] = [];
  let position = 0;
  const arrive = (): void => {
    const here = arrivals.get(position);
    if (here) inlines.push(...here.starts, ...here.text, ...here.ends);
  };
  for (const inline of cutInlines(paragraph.inlines, cuts)) {
    arrive();
    if (!removed.some((range) => covers(range, position))) inlines.push(changed(inline, position, operations, context));
    position += inlineLength(inline);
  }
  arrive();
  return { ...paragraph, inlines, field };
}

function covers({ from, to }: Range, position: number): boolean {
  return from <= position && position < to;
}

function filled(field: Field, { checked }: SetField): Field {
  return { ...field, showsPrompt: false, checked: checked ?? field.checked };
}

function changed(original: Inline, position: number, operations: readonly Operation[], context: Context): Inline {
  let inline = original;
  for (const operation of operations) {
    if (operation.type === 'format_text' && covers(operation, position)) {
      const takesFormatting = inline.type === 'text' || (inline.type === 'object' && inline.style.rest !== ANY);
      if (inline.type === 'marker' || !takesFormatting || context.isDeleted(inline)) continue;
      inline = { ...inline, style: restyleText(inline.style, operation.format, context.capabilities) };
    } else if (operation.type === 'set_field' && operation.at === position && inline.type !== 'text' && inline.field) {
      inline = { ...inline, field: filled(inline.field, operation) };
    } else if (
      operation.type === 'resize_image' &&
      operation.at === position &&
      inline.type === 'object' &&
      inline.image
    ) {
      const format = { ...inline.image.format, width_pt: operation.width, height_pt: operation.height };
      inline = { ...inline, image: { ...inline.image, format } };
    }
  }
  return inline;
}
