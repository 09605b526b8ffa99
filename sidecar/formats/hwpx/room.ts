import type { Place } from '../../model/document/places';
import type { ReadFile } from './read';

const A4_TEXT_WIDTH = 425;

/** How wide a new neighbour of the block may be, in points. */
export function roomBeside(file: ReadFile, { node, cell }: Place): number {
  const part = node.type === 'paragraph' ? node.source?.part : undefined;
  const page = file.reading.pages.get(part ?? '') ?? file.document.page;
  const box = cell ? { width: cell.cell.style.look.width_pt, margins: cell.cell.style.look.padding } : page;
  return box?.width ? box.width - (box.margins?.left ?? 0) - (box.margins?.right ?? 0) : A4_TEXT_WIDTH;
}
