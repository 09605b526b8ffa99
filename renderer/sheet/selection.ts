import type { Document, Paragraph } from '../../sidecar/model/document';
import { placesOf } from '../../sidecar/model/document/places';
import { textOf } from '../../sidecar/model/document/text';
import type { Excerpt } from '../state/session';
import { editorAt } from './editors';
import { charactersOf, isOwnText, offsetAmong } from './live-text';

const LONGEST_QUOTE = 2000;

/** What is selected on the sheet. It has a range only if that names the same words in `saved`. */
export function readSelection(saved: Document): Excerpt | undefined {
  const selection = window.getSelection();
  if (!selection || selection.isCollapsed) return undefined;
  const { startContainer, startOffset, endContainer, endOffset } = selection.getRangeAt(0);
  const from = locate(startContainer, startOffset);
  const quote = selection.toString().trim().slice(0, LONGEST_QUOTE);
  if (!from || quote === '') return undefined;

  const to = locate(endContainer, endOffset);
  const text = textOf(from.paragraph);
  // A triple click ends at the start of the next paragraph.
  const endsWithParagraph = !quote.includes('\n') && (to?.offset ?? 0) === 0;
  const end = to?.paragraph === from.paragraph ? to.offset : endsWithParagraph ? text.length : 0;
  return excerptOf(saved, from.paragraph, from.offset, end) ?? { block: from.paragraph.id, quote };
}

/** Of a paragraph as some view shows it. */
export function excerptOf(saved: Document, paragraph: Paragraph, start: number, end: number): Excerpt | undefined {
  const text = textOf(paragraph);
  const own = placesOf(saved).get(paragraph.id)?.node;
  if (end <= start || own?.type !== 'paragraph' || textOf(own) !== text) return undefined;
  return { block: paragraph.id, quote: text.slice(start, end), range: { start, end } };
}

function locate(container: Node, offset: number): { paragraph: Paragraph; offset: number } | undefined {
  const editor = editorAt(container);
  const position = editor?.editor.view.posAtDOM(container, offset) ?? -1;
  if (!editor || position < 0) return undefined;
  const { parent, parentOffset } = editor.editor.state.doc.resolve(position);
  const paragraph = placesOf(editor.document).get(parent.attrs.id)?.node;
  if (paragraph?.type !== 'paragraph') return undefined;
  return { paragraph, offset: offsetAmong(charactersOf(parent, isOwnText), parentOffset) };
}
