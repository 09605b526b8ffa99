import { tagged, type Unit } from './revise';
import type { Mark, Passage } from './tokens';

/** What a passage's spelling depends on. */
export interface Setting {
  kind: Passage['kind'];
  /** A line ending, and the prefix of the next line. */
  newline: string;
  canHold(character: string): boolean;
}

/** How far a spelling departs from the plain one, in order to be read back right. */
interface Caution {
  escapes: 'none' | 'new' | 'near' | 'all';
  /** HTML tags, which hold anywhere, in place of delimiters and line breaks. */
  tags: 'none' | 'near' | 'all';
}

const CAUTIONS: readonly Caution[] = [
  { escapes: 'none', tags: 'none' },
  { escapes: 'new', tags: 'none' },
  { escapes: 'near', tags: 'none' },
  { escapes: 'none', tags: 'near' },
  { escapes: 'near', tags: 'near' },
  { escapes: 'all', tags: 'none' },
  { escapes: 'all', tags: 'all' },
];

const HTML_ESCAPES: Partial<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
const INLINE_SYNTAX = /[\\`*_[\]<&~]/;
const BLOCK_SYNTAX = /[#>+\-=|:]/;
const BLANK = /^[ \t]$/;

/** Ways to write the units, the least intrusive first. Only parsing tells which of them is right. */
export function* spellings(units: readonly Unit[], setting: Setting): Generator<string> {
  if (setting.kind === 'code' || setting.kind === 'front') {
    yield units.map((unit, index) => spellVerbatim(unit, units[index + 1], setting)).join('');
    return;
  }
  const settled = settleWraps(units, setting);
  const tried = new Set<string>();
  for (const caution of CAUTIONS) {
    const spelling = spell(settled, setting, caution);
    if (!tried.has(spelling)) yield spelling;
    tried.add(spelling);
  }
}

/** An empty line of code may lack the prefix that text on it needs. */
function spellVerbatim(unit: Unit, next: Unit | undefined, { newline }: Setting): string {
  if (unit.kind !== 'break') return unit.source;
  const isKept = unit.position !== undefined && (!next || next.position === unit.position + 1);
  if (isKept) return unit.source;
  return next?.kind === 'break' ? newline.replace(/ +$/, '') : newline;
}

/** A line ending swallows the spaces beside it, and cannot stand at an edge: there it becomes a space. */
function settleWraps(units: readonly Unit[], { kind }: Setting): Unit[] {
  const isSpace = (unit: Unit | undefined): boolean => !unit || (unit.kind !== 'coded' && /^[ \t\n]$/.test(unit.text));
  return units.map((unit, index) => {
    if (unit.kind !== 'wrap') return unit;
    const [before, after] = [units[index - 1], units[index + 1]];
    const isStranded = (isSpace(before) && !follows(before, unit)) || (isSpace(after) && !follows(unit, after));
    return isStranded || kind === 'atx' ? { ...unit, kind: 'text', source: ' ' } : unit;
  });
}

/** The two stood side by side in the saved paragraph. */
function follows(before: Unit | undefined, after: Unit | undefined): boolean {
  if (!before || !after) return after?.position === 0;
  return before.position !== undefined && after.position === before.position + before.text.length;
}

/** The unit is new, is last, or has another neighbour than it had. */
function isChanged(units: readonly Unit[], index: number): boolean {
  return !follows(units[index - 1], units[index]) || !follows(units[index], units[index + 1]);
}

function spell(units: readonly Unit[], setting: Setting, caution: Caution): string {
  const nearMarks = new Set(units.filter((_, index) => isChanged(units, index)).flatMap((unit) => unit.marks));
  const delimiters = (mark: Mark, from: number): Mark => {
    if (mark.name === 'code') return fenced(mark, units, from);
    const isNear = nearMarks.has(mark) || mark.isNew || nearMarks.size === 0;
    const wantsTag = setting.kind === 'html' || caution.tags === 'all' || (caution.tags === 'near' && isNear);
    return wantsTag && !mark.open.startsWith('<') ? tagged(mark.name) : mark;
  };

  const open: { mark: Mark; close: string }[] = [];
  let source = '';
  const closeTo = (depth: number): void => {
    while (open.length > depth) source += open.pop()?.close;
  };
  units.forEach((unit, index) => {
    const firstOther = open.findIndex(({ mark }, depth) => unit.marks[depth] !== mark);
    if (firstOther >= 0) closeTo(firstOther);
    for (const mark of unit.marks.slice(open.length)) {
      const written = delimiters(mark, index);
      source += written.open;
      open.push({ mark, close: written.close });
    }
    source += spellUnit(units, index, setting, caution);
  });
  closeTo(0);
  return source;
}

/** A code span's backticks must outnumber those inside it. */
function fenced(mark: Mark, units: readonly Unit[], from: number): Mark {
  let content = '';
  for (let at = from; units[at]?.marks.includes(mark); at++) content += units[at]?.text;
  const runs = new Set(content.match(/`+/g));
  const needsPadding = /^`|`$/.test(content) || (/^ .* $/.test(content) && content.trim() !== '');
  let fence = mark.open.replace(/[^`]/g, '');
  if (!runs.has(fence) && (!needsPadding || mark.open !== fence)) return mark;
  while (runs.has(fence)) fence += '`';
  return needsPadding ? { ...mark, open: `${fence} `, close: ` ${fence}` } : { ...mark, open: fence, close: fence };
}

function spellUnit(units: readonly Unit[], index: number, setting: Setting, caution: Caution): string {
  const unit = units[index] as Unit;
  const { text } = unit;
  const isNew = unit.position === undefined;
  if (unit.kind === 'break') {
    const canEndLine = (setting.kind === 'paragraph' || setting.kind === 'setext') && index < units.length - 1;
    if (!canEndLine || (caution.tags !== 'none' && isChanged(units, index)))
      return /^<br/i.test(unit.source) ? unit.source : '<br>';
    return isNew ? `\\${setting.newline}` : unit.source;
  }
  if (unit.kind !== 'text') return unit.source;
  if (text === '|' && setting.kind === 'cell' && isNew) return '\\|';
  if (unit.marks.at(-1)?.name === 'code') return text;
  if (isNew && !setting.canHold(text)) return reference(text);
  if (setting.kind === 'html') return (isNew && HTML_ESCAPES[text]) || text;
  if (caution.escapes === 'none') return text;

  const [before, after] = [units[index - 1], units[index + 1]];
  if (BLANK.test(text)) {
    const isBare = unit.marks.length === 0 || (before !== undefined && after !== undefined);
    return isBare && (endsLine(before) || (endsLine(after) && !after?.source.startsWith('\\')))
      ? reference(text)
      : text;
  }
  const mayEscape = isNew || caution.escapes === 'all' || (caution.escapes === 'near' && isChanged(units, index));
  const isSyntax =
    INLINE_SYNTAX.test(text) ||
    (text === '!' && after?.kind === 'inline') ||
    (text === '(' && (before?.kind === 'inline' || before?.text === ']')) ||
    (text === '#' && setting.kind === 'atx' && !after);
  return (mayEscape && isSyntax) || (setting.kind !== 'cell' && opensBlock(units, index)) ? `\\${text}` : text;
}

function endsLine(unit: Unit | undefined): boolean {
  return !unit || unit.kind === 'wrap' || (unit.kind === 'break' && !unit.source.startsWith('<'));
}

/** The character would make its line a heading, a quote, a list item or a rule. */
function opensBlock(units: readonly Unit[], index: number): boolean {
  const text = units[index]?.text ?? '';
  if (BLOCK_SYNTAX.test(text)) return endsLine(units[index - 1]);
  if (!/[.)]/.test(text) || /\S/.test(units[index + 1]?.text ?? '')) return false;
  let start = index;
  while (/\d/.test(units[start - 1]?.text ?? '')) start--;
  return start < index && endsLine(units[start - 1]);
}

function reference(character: string): string {
  return `&#${character.codePointAt(0)};`;
}
