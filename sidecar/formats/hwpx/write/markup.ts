import { present } from '../../../model/refusal';
import { escapeAttribute, escapeText } from '../../xml/escape';
import type { XmlNode } from '../../xml/node';
import { parseMarkup } from '../../xml/scanner';
import type { Area } from '../grid';
import { BORDERS, SIDES } from '../read/box-style';
import { BLACK } from '../read/text-style';

// New content, spelled as Hancom spells it. A new paragraph has the id 0 and no line cache.

const SPECIAL_CHARACTERS: Record<string, string> = {
  '\t': '<hp:tab width="4000" leader="0" type="1"/>',
  '\n': '<hp:lineBreak/>',
  '\u00a0': '<hp:nbSpace/>',
  '\u2007': '<hp:fwSpace/>',
  '\u00ad': '<hp:hypen/>',
};
const FIELD_TYPES = {
  CLICK_HERE: { fieldid: 627272811, state: 'editable="1" dirty="0"' },
  MEMO: { fieldid: 623209829, state: 'editable="1" dirty="1"' },
  HYPERLINK: { fieldid: 627600491, state: 'editable="0" dirty="1"' },
  CROSSREF: { fieldid: 628650598, state: 'editable="0" dirty="0"' },
} as const;
const CELL_MARGINS = 'left="510" right="510" top="141" bottom="141"';
const UNIX_EPOCH_AS_FILETIME = 116_444_736_000_000_000n;

/** The height of a row with one line of 10-point text. */
export const LINE_HEIGHT = 1282;
/** On each side of a new table. */
export const TABLE_MARGIN = 141;

/** The three ids that format a paragraph of plain text. */
export interface Formatting {
  paraPr: string;
  style: string;
  charPr: string;
}

export interface CellMarkup extends Omit<Area, 'node'> {
  frame: string;
  isHeader: boolean;
  paragraphs: string;
}

export interface TableMarkup {
  id: number;
  zOrder: number;
  frame: string;
  columns: number;
  width: number;
  height: number;
  rows: CellMarkup[][];
  spaceAfter?: number;
}

/** Markup written with Hancom's prefix, under that of a part. */
export function withPrefix(prefix: string, markup: string): string {
  return prefix === 'hp:' ? markup : markup.replace(/(<\/?)hp:/g, (_, open: string) => open + prefix);
}

/** Nodes that can stand beside `near`, an element of the paragraph namespace, under its prefix. */
export function nodesLike(near: XmlNode, markup: string): XmlNode[] {
  return parseMarkup(withPrefix(near.prefix, markup), near.tag.scope);
}

export function nodeLike(near: XmlNode, markup: string): XmlNode {
  return present(nodesLike(near, markup)[0], 'new element');
}

/** What goes inside `hp:t`. A raw tab or newline there has hung Hancom. */
export function textMarkup(text: string): string {
  return escapeText(text).replace(
    /[\t\n\u00a0\u2007\u00ad]/g,
    (character) => SPECIAL_CHARACTERS[character] ?? character,
  );
}

export function runMarkup(charPr: string, content: string): string {
  const tag = `<hp:run charPrIDRef="${escapeAttribute(charPr)}"`;
  return content === '' ? `${tag}/>` : `${tag}>${content}</hp:run>`;
}

export function textRunMarkup(charPr: string, text: string): string {
  return runMarkup(charPr, text && `<hp:t>${textMarkup(text)}</hp:t>`);
}

export function paragraphMarkup({ paraPr, style, charPr }: Formatting, runs: string): string {
  const references = `paraPrIDRef="${escapeAttribute(paraPr)}" styleIDRef="${escapeAttribute(style)}"`;
  return `<hp:p id="0" ${references} pageBreak="0" columnBreak="0" merged="0">${runs || runMarkup(charPr, '')}</hp:p>`;
}

/** A paragraph for each line. */
export function linesMarkup(formatting: Formatting, text: string): string {
  return text
    .split('\n')
    .map((line) => paragraphMarkup(formatting, textRunMarkup(formatting.charPr, line)))
    .join('');
}

/** It is not set as a character, since such a table cannot break across pages. */
export function tableMarkup({
  id,
  zOrder,
  frame,
  columns,
  width,
  height,
  rows,
  spaceAfter = TABLE_MARGIN,
}: TableMarkup): string {
  const margin = `left="${TABLE_MARGIN}" right="${TABLE_MARGIN}" top="${TABLE_MARGIN}" bottom="${spaceAfter}"`;
  return (
    `<hp:tbl id="${id}" zOrder="${zOrder}" numberingType="TABLE" textWrap="TOP_AND_BOTTOM" textFlow="BOTH_SIDES" ` +
    `lock="0" dropcapstyle="None" pageBreak="CELL" repeatHeader="1" rowCnt="${rows.length}" colCnt="${columns}" ` +
    `cellSpacing="0" borderFillIDRef="${frame}" noAdjust="0">${placementMarkup(width, height, false)}` +
    `<hp:outMargin ${margin}/><hp:inMargin ${CELL_MARGINS}/>` +
    `${rows.map((cells) => `<hp:tr>${cells.map(cellMarkup).join('')}</hp:tr>`).join('')}</hp:tbl>`
  );
}

export function frameMarkup(borders: keyof typeof BORDERS): string {
  const { type, width } = BORDERS[borders];
  const lines = SIDES.map((side) => `<hh:${side}Border type="${type}" width="${width}" color="${BLACK}"/>`);
  return (
    '<hh:borderFill id="1" threeD="0" shadow="0" centerLine="NONE" breakCellSeparateLine="0">' +
    '<hh:slash type="NONE" Crooked="0" isCounter="0"/><hh:backSlash type="NONE" Crooked="0" isCounter="0"/>' +
    `${lines.join('')}<hh:diagonal type="SOLID" width="0.1 mm" color="${BLACK}"/></hh:borderFill>`
  );
}

export function placementMarkup(width: number, height: number, isCharacter: boolean): string {
  return (
    `<hp:sz width="${width}" widthRelTo="ABSOLUTE" height="${height}" heightRelTo="ABSOLUTE" protect="0"/>` +
    `<hp:pos treatAsChar="${Number(isCharacter)}" affectLSpacing="0" flowWithText="1" allowOverlap="0" holdAnchorAndSO="0" ` +
    'vertRelTo="PARA" horzRelTo="COLUMN" vertAlign="TOP" horzAlign="LEFT" vertOffset="0" horzOffset="0"/>'
  );
}

function cellMarkup(cell: CellMarkup): string {
  return (
    `<hp:tc name="" header="${Number(cell.isHeader)}" hasMargin="0" protect="0" editable="0" dirty="0" ` +
    `borderFillIDRef="${escapeAttribute(cell.frame)}">${listMarkup('CENTER', cell.paragraphs)}` +
    `<hp:cellAddr colAddr="${cell.column}" rowAddr="${cell.row}"/>` +
    `<hp:cellSpan colSpan="${cell.span}" rowSpan="${cell.rowSpan}"/>` +
    `<hp:cellSz width="${cell.width}" height="${cell.height}"/><hp:cellMargin ${CELL_MARGINS}/></hp:tc>`
  );
}

export function listMarkup(alignment: string, paragraphs: string): string {
  return (
    `<hp:subList id="" textDirection="HORIZONTAL" lineWrap="BREAK" vertAlign="${alignment}" linkListIDRef="0" ` +
    `linkListNextIDRef="0" textWidth="0" textHeight="0" hasTextRef="0" hasNumRef="0">${paragraphs}</hp:subList>`
  );
}

export interface FieldMarkup {
  id: number;
  type: keyof typeof FIELD_TYPES;
  name?: string;
  parameters: Record<string, string | number | boolean>;
  /** A memo's number, and its text. */
  memo?: { zOrder: number; paragraphs: string };
}

/** The two `hp:ctrl` around a field's content. */
export function fieldMarkup({ id, type, name = '', parameters, memo }: FieldMarkup): { begin: string; end: string } {
  const list = Object.entries(parameters).map(([key, value]) => {
    const tag = `hp:${typeof value === 'number' ? 'integer' : typeof value}Param`;
    const space = /\s$/.test(String(value)) ? ' xml:space="preserve"' : '';
    return `<${tag} name="${key}"${space}>${escapeText(String(value === true ? 1 : value))}</${tag}>`;
  });
  const { fieldid, state } = FIELD_TYPES[type];
  return {
    begin:
      `<hp:ctrl><hp:fieldBegin id="${id}" type="${type}" name="${escapeAttribute(name)}" ${state} ` +
      `zorder="${memo?.zOrder ?? -1}" fieldid="${fieldid}" metaTag="">` +
      `<hp:parameters cnt="${list.length}" name="">${list.join('')}</hp:parameters>` +
      `${memo ? listMarkup('TOP', memo.paragraphs) : ''}</hp:fieldBegin></hp:ctrl>`,
    end: `<hp:ctrl><hp:fieldEnd beginIDRef="${id}" fieldid="${fieldid}"/></hp:ctrl>`,
  };
}

/** `target` is a web or mail address, or `#` and a bookmark. */
export function linkMarkup(id: number, target: string): { begin: string; end: string } {
  const jump = { TargetType: 'HWPHYPERLINK_TARGET_BOOKMARK', DocOpenType: 'HWPHYPERLINK_JUMP_CURRENTTAB' };
  const isMail = /^mailto:/i.test(target);
  const place: FieldMarkup['parameters'] = target.startsWith('#')
    ? { Command: `?${escapeCommand(target.slice(1))};0;0;0;`, Category: 'HWPHYPERLINK_TYPE_HWP' }
    : {
        Command: `${escapeCommand(target)};${isMail ? 2 : 1};0;0;`,
        Path: target,
        Category: isMail ? 'HWPHYPERLINK_TYPE_EMAIL' : 'HWPHYPERLINK_TYPE_URL',
      };
  return fieldMarkup({ id, type: 'HYPERLINK', parameters: { Prop: 0, ...place, ...jump } });
}

/** A cross-reference to the page of a bookmark. `Fiexde` is Hancom's spelling. */
export function pageReferenceMarkup(id: number, bookmark: string): { begin: string; end: string } {
  const path = `?${escapeCommand(bookmark)};`;
  const parameters = {
    Fiexde: true,
    Prop: 0,
    Command: `${path}6;0;0;0;`,
    RefPath: path,
    RefType: 'TARGET_BOOKMARK',
    RefContentType: 'OBJECT_TYPE_PAGE',
    RefHyperLink: false,
    RefOpenType: 'HWPHYPERLINK_JUMP_CURRENTTAB',
  };
  return fieldMarkup({ id, type: 'CROSSREF', parameters });
}

function escapeCommand(text: string): string {
  return text.replace(/[\\:;?#]/g, '\\$&');
}

export function memoParameters(number: number, author: string, date: string): FieldMarkup['parameters'] {
  const time = BigInt(Date.parse(date) || 0) * 10_000n + UNIX_EPOCH_AS_FILETIME;
  // The command's own separators cannot stand in the name there; `Author` has it whole.
  const name = author.replace(/[/\\;]/g, ' ');
  return {
    Prop: 0,
    Command: `MEMO/65535/${number}/${time & 0xffffffffn}/${time >> 32n}/${name}/\\;;`,
    ID: `memo${number}`,
    Number: number,
    Author: author,
    MemoShapeIDRef: '65535',
    CreateDateTime: date,
  };
}
