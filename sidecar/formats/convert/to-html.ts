import type { Document } from '../../model/document';
import { placesOf } from '../../model/document/places';
import { present, Refusal } from '../../model/refusal';
import type { OpenedFile } from '../format';
import { Package } from '../opc/package';
import { PackageDraft } from '../opc/package-draft';
import { escapeText } from '../xml/escape';
import { htmlOf } from './html-sections';
import { isSafeLink, manuscriptOf } from './runs';
import type { Converter } from './types';

const STYLE_MAP = ["p[style-name='Title'] => h1:fresh", "p[style-name='Quote'] => blockquote > p:fresh", 'u => u'];

const UNREAD_WRAPPERS = ['fldSimple', 'dir', 'bdo'];
/** In letters: a match this close is the text's own place, and the search goes on from there. */
const NEARBY = 2000;

/** The page runs nothing and loads nothing. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
const STYLE =
  'body{max-width:46em;margin:2em auto;padding:0 1em;font:16px/1.5 system-ui,sans-serif}img{max-width:100%}' +
  'table{border-collapse:collapse}td,th{border:1px solid #bbb;padding:0 .6em;vertical-align:top}';

export const toHtml: Converter = async (source, { title = 'Document' }) => {
  const { document, losses, labels } = manuscriptOf(source);
  if ([...labels.values()].some((label) => /[\p{L}\d]/u.test(label))) {
    losses.add("the document's own numbering: numbered paragraphs become plain lists");
  }
  const options = { styleMap: STYLE_MAP, includeEmbeddedStyleMap: false, externalFileAccess: false };
  const value = await htmlOf(await withoutUnreadWrappers(source), options).catch((error: Error) => {
    throw new Refusal('export_error', `The document could not be converted to HTML: ${error.message}`);
  });
  const missing = countMissing(document, value);
  if (missing > 0) losses.add('text in markup that the converter does not read, in paragraphs', missing);
  if (/src="data:image\/x-[ew]mf/.test(value)) losses.add('EMF and WMF images, which browsers do not show');
  const body = value.replace(/<a href="([^"]*)"/g, (tag, target: string) => {
    if (isSafeLink(target)) return tag;
    losses.add('links that are no web or mail address', 1);
    return '<a';
  });
  const page = [
    '<!doctype html>',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    `<title>${escapeText(title)}</title>`,
    `<style>${STYLE}</style>`,
    `${body}\n`,
  ];
  return { bytes: Buffer.from(page.join('\n')), dropped: losses.list() };
};

/** mammoth drops these elements with their text, such as the result of a cross-reference. */
function withoutUnreadWrappers({ raw, document }: OpenedFile): Promise<Buffer> {
  const archive = present(raw.archive, 'archive');
  const draft = new PackageDraft(new Package(archive));
  const parts = new Set(placesOf(document).paragraphs.flatMap(({ node }) => node.source?.part ?? []));
  for (const part of parts) {
    if (!UNREAD_WRAPPERS.some((name) => archive.text(part).includes(`:${name} `))) continue;
    for (const wrapper of draft.root(part).descendants(...UNREAD_WRAPPERS)) wrapper.unwrap();
  }
  return draft.toBuffer();
}

/** How many paragraphs of the body and the notes have text that the page lacks. */
function countMissing(document: Document, html: string): number {
  const lettersOf = (text: string): string => text.replace(/[^\p{L}\d]/gu, '');
  const shown = lettersOf(html.replace(/<[^>]*>|&\w+;/g, ''));
  let at = 0;
  const isShown = (text: string): boolean => {
    const next = shown.indexOf(text, at);
    if (next >= 0 && next - at < NEARBY) at = next;
    return next >= 0 || shown.includes(text);
  };
  const paragraphs = placesOf(document).paragraphs.filter(({ story }) => !/header|footer/.test(story.kind));
  return paragraphs.filter(({ node }) =>
    node.inlines.some((inline) => inline.type === 'text' && !isShown(lettersOf(inline.text))),
  ).length;
}
