import { notEditable } from './compose';
import type { OnBlock } from './operations';
import type { Origin } from './read';

const VOID_ELEMENT = /^<(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)\b|\/>$/i;

export function checkSupported(operation: OnBlock, { leaf, passage, grid }: Origin): void {
  const isRunningText = passage?.kind === 'paragraph' || passage?.kind === 'atx';
  if ((operation.type === 'split_paragraph' || operation.type === 'join_paragraphs') && !isRunningText) {
    throw notEditable('In Markdown, only a paragraph or a heading with # can be split or joined.');
  }
  if ('source' in operation && grid && passage)
    throw notEditable('A Markdown cell takes no moved or copied block.', 'Use set_text on the cell.');
  if (operation.type === 'insert_paragraph' && operation.format)
    throw notEditable('Markdown has no such formatting of a block.');
  if (operation.type === 'format_block') {
    const isProse = leaf.node?.type === 'paragraph' || leaf.node?.type === 'heading';
    if (grid || !isProse || Object.keys(operation.format).some((key) => key !== 'style')) {
      throw notEditable(
        'Markdown has no such formatting of a block.',
        'A paragraph or a heading takes a style: "Heading 1" to "Heading 6", or null.',
      );
    }
  }
  if (('side' in operation || operation.type === 'delete_block') && passage?.kind === 'front') {
    throw notEditable('Front matter is one block, which stays.', 'Add or remove its lines with replace_text.');
  }
  if (
    (operation.type === 'delete_block' || operation.type === 'move_block') &&
    leaf.node?.type === 'html' &&
    !isBalanced(leaf.node.value)
  ) {
    throw notEditable('This HTML block opens or closes an element around other blocks.', 'Change its text instead.');
  }
}

function isBalanced(html: string): boolean {
  const tags = (html.match(/<\/?[a-z][^<>]*>/gi) ?? []).filter((tag) => !VOID_ELEMENT.test(tag));
  return tags.filter((tag) => tag.startsWith('</')).length * 2 === tags.length;
}
