import type { Page } from '../../model/document';
import type { Place } from '../../model/document/places';
import type { ReadFile } from './read';

const A4_TEXT_WIDTH = 425;

/** How wide a new neighbour of the block may be, in points. */
export function roomBeside({ reading, document }: ReadFile, { node, cell }: Place): number {
  const { width_pt: width, padding: margins = {} } = cell?.cell.style.look ?? {};
  if (width) return roomOfPage({ width, margins });
  const part = node.type === 'paragraph' ? node.source?.part : undefined;
  return roomOfPage(reading.pages.get(part ?? '') ?? document.page);
}

export function roomOfPage(page: Pick<Page, 'width' | 'margins'> | undefined): number {
  return page?.width ? page.width - (page.margins.left ?? 0) - (page.margins.right ?? 0) : A4_TEXT_WIDTH;
}
