import type { BlockView, CellView } from './blocks';

/**
 * `id|place|text`. The place never holds a `|`, so the text is all that follows the second one.
 * A cell's row and column are given once, at the first of its blocks in a row of lines.
 */
export function lineOf(block: BlockView, previous?: BlockView): string {
  const place = [
    block.story,
    block.textbox && 'textbox',
    block.cell && (block.cell.id === previous?.cell?.id ? block.cell.id : describeCell(block.cell)),
    describeKind(block),
    block.label,
    block.tracked,
    block.hidden && 'hidden',
    block.objects && `(${block.objects.join(', ')})`,
    block.stored_values && `(Word shows the stored value: ${block.stored_values.join(', ')})`,
    block.offset && `from ${block.offset}`,
  ];
  return `${block.id}|${place.filter(Boolean).join(' ').replaceAll('|', '¦')}|${block.text ?? block.alt ?? ''}`;
}

function describeKind({ kind, level, rows, columns }: BlockView): string | undefined {
  if (kind === 'heading') return `h${level}`;
  if (kind === 'table') return `table ${rows}x${columns}`;
  return kind === 'list_item' ? undefined : kind;
}

function describeCell({ id, row, column, row_span, column_span }: CellView): string {
  const range = (first: number, span?: number): string => (span ? `${first}-${first + span - 1}` : `${first}`);
  return `${id} R${range(row, row_span)}C${range(column, column_span)}`;
}
