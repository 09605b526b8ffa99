import type { Field, MarkerInline } from '../../../model/document';
import type { XmlNode } from '../../xml/node';
import { fingerprint, signature } from '../../xml/signature';
import { type RunItem, itemsOf } from '../items';
import { isOn } from '../units';
import type { OpenField, Reading } from './context';
import { readParagraphs } from './paragraphs';

/** Fields whose text a person supplies. Hancom works out the text of the others. */
const INPUT_FIELDS = new Set(['CLICK_HERE', 'CLICKHERE', 'MAILMERGE']);

export function readMarker(reading: Reading, item: RunItem, items: readonly RunItem[]): MarkerInline {
  const { node } = item;
  if (node.name === 'fieldBegin') return readFieldStart(reading, item, items);
  if (node.name === 'fieldEnd') {
    const { kind = 'field', content = '' } = reading.openFields.get(node.attribute('beginIDRef') ?? '') ?? {};
    return { type: 'marker', kind, edge: 'end', content: kind === 'comment' ? content : '' };
  }
  if (node.name === 'header' || node.name === 'footer') addPageStory(reading, node, node.name);
  if (node.name === 'hiddenComment') reading.count('hidden comments');
  const isStory = (each: XmlNode): boolean => each.name === 'subList' && node.name !== 'hiddenComment';
  return {
    type: 'marker',
    kind: 'anchor',
    edge: 'point',
    content: `${node.name} ${fingerprint(signature(node, isStory))}`,
    bookmark: node.name === 'bookmark' ? node.attribute('name') : undefined,
  };
}

/** Some systems keep an XPath with options in the name of a field or a cell. */
export function spokenName(node: XmlNode): string | undefined {
  const name = node.attribute('name');
  return name && !/^\.?\/|[;=]/.test(name) ? name : undefined;
}

function parameterOf(field: XmlNode, name: string): string | undefined {
  const parameters = field.child('parameters')?.elements() ?? [];
  return parameters.find((parameter) => parameter.attribute('name') === name)?.text();
}

function addPageStory(reading: Reading, node: XmlNode, kind: 'header' | 'footer'): void {
  const number = reading.stories.filter((story) => story.kind === kind && story.name.startsWith(kind)).length + 1;
  const pages =
    (['even', 'odd'] as const).find((each) => each.toUpperCase() === node.attribute('applyPageType')) ?? 'all';
  reading.stories.push({
    kind,
    name: `${kind}${number}`,
    pages,
    blocks: readParagraphs(reading, node.child('subList')),
  });
}

function readFieldStart(reading: Reading, item: RunItem, items: readonly RunItem[]): MarkerInline {
  const { node } = item;
  const type = node.attribute('type') ?? '';
  const open = identify(reading, node, type);
  reading.openFields.set(node.attribute('id') ?? '', open);
  const marker: MarkerInline = { type: 'marker', edge: 'start', ...open };
  if (open.kind !== 'field') return marker;
  marker.field = INPUT_FIELDS.has(type) ? readInputField(reading, item, items) : { kind: 'computed', name: type };
  if (type === 'CROSSREF') marker.field.refersTo = bookmarkOf(node);
  if (type === 'TABLEOFCONTENTS') {
    const deepest = /ContentsLevel:int:(\d+)/.exec(parameterOf(node, 'Command') ?? '')?.[1];
    if (deepest) marker.field.headingLevels = { from: 1, to: Number(deepest) };
  }
  return marker;
}

function identify(reading: Reading, node: XmlNode, type: string): OpenField {
  if (type === 'MEMO') return { kind: 'comment', content: addMemo(reading, node) };
  if (type === 'HYPERLINK') {
    const bookmark = bookmarkOf(node);
    return {
      kind: 'link',
      content: bookmark === undefined ? (parameterOf(node, 'Path') ?? targetOf(node)) : `#${bookmark}`,
    };
  }
  return { kind: 'field', content: fingerprint(signature(node, (_, attribute) => attribute === 'dirty')) };
}

/** What a link's or a cross-reference's command starts with. */
function targetOf(field: XmlNode): string {
  const [target = ''] = /^(?:\\.|[^;\\])*/.exec(parameterOf(field, 'Command') ?? '') ?? [];
  return target.replace(/\\(.)/g, '$1');
}

/** A place in the same file is `?` and a bookmark, or `?#` and the id of a paragraph or an object. */
function bookmarkOf(field: XmlNode): string | undefined {
  return /^\?([^#].*)/s.exec(targetOf(field))?.[1];
}

function readInputField(reading: Reading, item: RunItem, items: readonly RunItem[]): Field {
  const { node, run } = item;
  const field: Field = { kind: 'input', valueStyle: reading.textStyle(run) };
  const prompt = promptOf(node);
  const name = spokenName(node) ?? prompt;
  if (name) field.name = name;
  if (prompt && !isOn(node.attribute('dirty'))) {
    const following = items.slice(items.indexOf(item) + 1);
    const end = following.findIndex((each) => each.node.attribute('beginIDRef') === node.attribute('id'));
    const content = following.slice(0, Math.max(end, 0)).map((each) => each.text);
    if (content.join('').trim() === prompt.trim()) field.showsPrompt = true;
  }
  return field;
}

/** Older files keep the prompt only inside `Command`, after its length. */
function promptOf(field: XmlNode): string | undefined {
  const [, length, rest] = /Direction:wstring:(\d+):(.*)/s.exec(parameterOf(field, 'Command') ?? '') ?? [];
  return parameterOf(field, 'Direction') ?? rest?.slice(0, Number(length));
}

/** A memo's id comes from its number, which stays the same when others are added before it. */
function addMemo(reading: Reading, node: XmlNode): string {
  const stated = Math.trunc(Number(parameterOf(node, 'Number')));
  const isUsable = stated > 0 && stated < 2 ** 31 && !reading.comments.some(({ id }) => id === `m${stated}`);
  const number = isUsable ? stated : reading.lastMemoNumber + 1;
  reading.lastMemoNumber = Math.max(reading.lastMemoNumber, number);
  const comment = {
    id: `m${number}`,
    author: parameterOf(node, 'Author') ?? '',
    date: parameterOf(node, 'CreateDateTime'),
    text: memoText(node),
  };
  reading.comments.push(comment);
  reading.memos.set(parameterOf(node, 'ID'), comment);
  return comment.id;
}

/** Some programs keep a memo's text in an `hp:memogroup` of the section, and only its id in the field. */
export function readGroupedMemos(reading: Reading, section: XmlNode): void {
  for (const memo of section.elements('memogroup').flatMap((group) => group.elements('memo'))) {
    const comment = reading.memos.get(memo.attribute('id') ?? '');
    if (comment) comment.text = memoText(memo) || comment.text;
    else reading.count('memos that are attached to no text');
  }
}

function memoText(holder: XmlNode): string {
  const lines = holder.descendants('p').map((paragraph) => itemsOf(paragraph).map(({ text }) => text));
  return lines.map((line) => line.join('')).join('\n');
}
