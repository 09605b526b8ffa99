import type { Cleaning } from '../../clean/cleaning';
import { quoted } from '../../clean/traces';
import type { XmlNode } from '../../xml/node';
import { isWord } from '../values';
import { DELETIONS, REVISION_RANGE, REVISIONS } from '../vocabulary';
import { removeFromRun } from './hidden';

const SESSION_ATTRIBUTE = /^[\w.-]+:rsid\w*$/;

/** Word's ids of editing sessions tell which words were typed together, and which files share an ancestor. */
export function removeSessionIds(cleaning: Cleaning, root: XmlNode): void {
  for (const element of root.descendants().filter(({ open }) => open.includes('rsid'))) {
    const names = element.attributes().flatMap(([name]) => (SESSION_ATTRIBUTE.test(name) ? [name] : []));
    const isList = element.name === 'rsids' || (element.name === 'rsid' && element.parent?.name !== 'rsids');
    if (isList) element.remove();
    for (const name of names) element.setAttribute(name, undefined);
    if (isList || names.length > 0)
      cleaning.found({ kind: 'metadata', message: 'The file marks which words were typed in which session.' });
  }
}

export function removeCommentMarks(root: XmlNode): void {
  for (const mark of root.descendants('commentRangeStart', 'commentRangeEnd', 'commentReference')) removeFromRun(mark);
}

/** For tracked changes that no block shows, such as those in styles, lists, comments and building blocks. */
export function acceptRevisions(cleaning: Cleaning, root: XmlNode): void {
  for (const element of root.descendants().filter(isWord)) {
    const { name } = element;
    if (REVISION_RANGE.test(name)) element.remove();
    if (!REVISIONS.has(name) || !element.parent) continue;
    const author = element.attribute('author') ?? '';
    const message = `There are tracked changes by “${quoted(author)}” outside the text, such as in styles.`;
    cleaning.found({ kind: 'revision', message, words: [author] });
    if (DELETIONS.has(name) || name.endsWith('Change')) element.remove();
    else element.unwrap();
  }
}

/** Removes the notes that no mark leads to, and returns their texts. */
export function removeUnmarkedNotes(roots: readonly XmlNode[]): string[] {
  const keyOf = (element: XmlNode): string => `${element.name.replace('Reference', '')} ${element.attribute('id')}`;
  const marks = roots.flatMap((root) => root.descendants('footnoteReference', 'endnoteReference'));
  const marked = new Set(marks.map(keyOf));
  const notes = roots.flatMap((root) => [...root.elements('footnote'), ...root.elements('endnote')]);
  return notes
    .filter((note) => (note.attribute('type') ?? 'normal') === 'normal' && !marked.has(keyOf(note)))
    .map((note) => note.remove().text());
}
