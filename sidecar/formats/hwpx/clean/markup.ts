import type { Cleaning } from '../../clean/cleaning';
import { quoted, reviewerTrace } from '../../clean/traces';
import { XmlNode } from '../../xml/node';

/** What Hancom Office writes into a picture's description, from the line with the name of its file on. */
const PICTURE_ORIGIN = /\s*원본 그림의 이름: *(.*?)(?:\s*원본 그림의 크기.*)?$/s;
const FORMATTING_MARKS = ['charTcId', 'paraTcId'];

/** Also removes the `hp:ctrl` around it, and the paragraph's line cache, whose offsets count controls. */
function removeControl(control: XmlNode): void {
  const holder = control.parent;
  control.ancestor('p')?.child('linesegarray')?.remove();
  control.remove();
  if (holder?.name === 'ctrl' && holder.elements().length === 0) holder.remove();
}

export function removeMemos(cleaning: Cleaning, root: XmlNode): void {
  const starts = root.descendants('fieldBegin').filter((field) => field.attribute('type') === 'MEMO');
  const ids = new Set(starts.map((start) => start.attribute('id')));
  const ends = root.descendants('fieldEnd').filter((end) => ids.has(end.attribute('beginIDRef')));
  for (const control of [...starts, ...ends]) removeControl(control);
  for (const group of root.elements('memogroup')) {
    if (group.elements().length > starts.length)
      cleaning.found({ kind: 'comment', message: 'The file holds memos that are attached to no text.' });
    group.remove();
  }
}

/** 숨은 설명, which no page shows. */
export function removeHiddenComments(cleaning: Cleaning, root: XmlNode): void {
  for (const comment of root.descendants('hiddenComment')) {
    const words = comment.descendants('p').map((paragraph) => paragraph.text());
    cleaning.found({ kind: 'hidden_text', message: `A hidden comment says “${quoted(words.join(' '))}”.`, words });
    removeControl(comment);
  }
}

export function removePictureOrigins(cleaning: Cleaning, root: XmlNode): void {
  for (const description of root.descendants('shapeComment')) {
    const origin = PICTURE_ORIGIN.exec(description.text());
    if (!origin) continue;
    const message = 'Pictures bear the names of the files that they came from, and may say when they were taken.';
    cleaning.found({ kind: 'metadata', message, words: [origin[1] ?? ''] });
    description.setChildren([XmlNode.text(description.text().slice(0, origin.index))]);
  }
}

/** The header's list of authors outlives their changes. Entries go by position, so only the name can go. */
export function forgetFormerAuthors(cleaning: Cleaning, header: XmlNode, current: ReadonlySet<string>): void {
  for (const author of header.descendants('trackChangeAuthor')) {
    const name = author.attribute('name');
    if (!name || current.has(name)) continue;
    cleaning.found(reviewerTrace(name));
    author.setAttribute('name', '');
  }
}

/** Accepts tracked formatting, and removes the header's record of all changes. */
export function removeChangeRecords(header: XmlNode, stories: readonly XmlNode[]): void {
  for (const element of stories.flatMap((root) => root.descendants('p', 'run'))) {
    for (const name of FORMATTING_MARKS) if (element.attribute(name)) element.setAttribute(name, undefined);
  }
  for (const list of header.descendants('trackChanges', 'trackChangeAuthors')) list.remove();
}
