import { present } from '../../model/refusal';
import type { XmlNode } from '../xml/node';
import { parseXml } from '../xml/scanner';

export const EXTENSIONS = {
  mc: 'http://schemas.openxmlformats.org/markup-compatibility/2006',
  w14: 'http://schemas.microsoft.com/office/word/2010/wordml',
  w16du: 'http://schemas.microsoft.com/office/word/2023/wordml/word16du',
};

export type Extension = Exclude<keyof typeof EXTENSIONS, 'mc'>;

/** What comes before a part's root, and the root's start tag. */
const ROOT_TAG = /^((?:<\?.*?\?>|<!--.*?-->|[^<])*)(<(?:[^>"']|"[^"]*"|'[^']*')*)>/s;

/** Declares an extension's usual prefix on a root, and tells older readers to ignore it. */
export function declareIgnorable(root: XmlNode, prefix: Extension): void {
  const declare = (each: keyof typeof EXTENSIONS): void => {
    if (root.attribute(`xmlns:${each}`) === undefined) root.setAttribute(`xmlns:${each}`, EXTENSIONS[each]);
  };
  declare(prefix);
  const [name, list = ''] = root.attributes().find(([qualified]) => qualified.endsWith(':Ignorable')) ?? [];
  if (list.split(/\s+/).includes(prefix)) return;
  if (name === undefined) declare('mc');
  root.setAttribute(name ?? 'mc:Ignorable', list === '' ? prefix : `${list} ${prefix}`);
}

/** The same for the beginning of a part that is too long to scan for it. Gives it in pieces. */
export function withIgnorable(text: string, part: string, prefix: Extension): string[] {
  const [{ length }, prolog = '', tag = ''] = present(ROOT_TAG.exec(text) ?? undefined, 'root tag');
  const root = parseXml(`${tag}/>`, part);
  declareIgnorable(root, prefix);
  return [`${prolog}${root.open.slice(0, -'/>'.length)}>`, text.slice(length)];
}
