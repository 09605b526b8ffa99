import mammoth from 'mammoth';
import { Refusal } from '../../model/refusal';
import { escapeText } from '../xml/escape';
import { isSafeLink, manuscriptOf } from './runs';
import type { Converter } from './types';

const STYLE_MAP = ["p[style-name='Title'] => h1:fresh", "p[style-name='Quote'] => blockquote > p:fresh", 'u => u'];

/** The page runs nothing and loads nothing. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
const STYLE =
  'body{max-width:46em;margin:2em auto;padding:0 1em;font:16px/1.5 system-ui,sans-serif}img{max-width:100%}' +
  'table{border-collapse:collapse}td,th{border:1px solid #bbb;padding:0 .6em;vertical-align:top}';

export const toHtml: Converter = async (source, { title = 'Document' }) => {
  const { losses, labels } = manuscriptOf(source);
  if ([...labels.values()].some((label) => /[\p{L}\d]/u.test(label))) {
    losses.add("the document's own numbering: numbered paragraphs become plain lists");
  }
  const options = { styleMap: STYLE_MAP, includeEmbeddedStyleMap: false, externalFileAccess: false };
  const { value, messages } = await mammoth
    .convertToHtml({ buffer: source.raw.bytes }, options)
    .catch((error: Error) => {
      throw new Refusal('export_error', `The document could not be converted to HTML: ${error.message}`);
    });
  for (const { message } of messages) {
    if (!/^Unrecognised (paragraph|run) style|was referenced but not defined/.test(message)) losses.add(message);
  }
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
