import { BLOCK_FORMAT_KEYS, TEXT_FORMAT_KEYS } from '../../sidecar/model/document/formatting';
import { AREAS } from './catalogue';
import { ASSEMBLED } from './catalogue/assembled';
import { DIFFS, REVISIONS } from './catalogue/diffs';
import { RETIRED } from './catalogue/retired';
import { PROPERTIES } from './catalogue/sending';
import { type Catalogue, cutsOf, type Template, templatesOf } from './template';

/** What the engine said, in no language. */
export interface Message {
  kind: 'message';
  code: string;
  values: Record<string, Value>;
}

export type Value =
  | Message
  /** `text` is the user's own, or a name. `unknown` is English that the catalogue lacks. */
  | { kind: 'text' | 'id' | 'time' | 'detail' | 'unknown'; text: string }
  | { kind: 'settings'; settings: [key: string, value: string][] }
  | { kind: 'list'; items: Value[]; separator: 'comma' | 'or' };

/** Nothing, if the text is no value of this kind. */
type Reader = (text: string, depth: number) => Value | undefined;

const WHOLE: Catalogue = Object.assign({}, ...AREAS, RETIRED);
export const MESSAGES: Catalogue = { ...ASSEMBLED, ...WHOLE };

/** A sentence that was put together may begin like one of its pieces, so those are tried first. */
const SENTENCE_TEMPLATES = [ASSEMBLED, WHOLE].flatMap(templatesOf);
const DIFF_TEMPLATES = templatesOf(DIFFS);
const PROPERTY_TEMPLATES = templatesOf(PROPERTIES);
const REVISION_TEMPLATES = templatesOf(REVISIONS);

/** How deep messages lie in one another. The bound keeps hostile text from costing more than a few passes. */
const DEEPEST = 5;
/** With any suffix that names a field, a blank or a box. */
const ID = /^([ptcierm]\d+)(?:\.[a-z\d]+)?$/;
const NUMBER = /^\d[\d.]*$/;

export function readSentence(sentence: string): Message | undefined {
  return read(SENTENCE_TEMPLATES, sentence, 0);
}

/** Nothing for a diff that is all the user's text. */
export function readDiff(diff: string): Message | undefined {
  return read(DIFF_TEMPLATES, diff, 0);
}

function read(templates: Template[], text: string, depth: number): Message | undefined {
  if (depth > DEEPEST) return undefined;
  for (const template of templates) {
    for (const cut of cutsOf(template, text)) {
      const values = readValues(template.names, cut, depth + 1);
      if (values) return { kind: 'message', code: template.code, values };
    }
  }
  return undefined;
}

function readValues(names: string[], texts: string[], depth: number): Message['values'] | undefined {
  const values: Message['values'] = {};
  for (const [at, name] of names.entries()) {
    const value = readerOf(name)?.(texts[at] ?? '', depth);
    if (!value) return undefined;
    values[name] = value;
  }
  return values;
}

export function readerOf(name: string): Reader | undefined {
  return READERS[name.replace(/\d$/, '')];
}

const verbatim = (text: string): Value => ({ kind: 'text', text });
const oneWord: Reader = (text) => (text.includes(' ') ? undefined : verbatim(text));
const number: Reader = (text) => (NUMBER.test(text) ? verbatim(text) : undefined);
const message: Reader = (text, depth) => read(SENTENCE_TEMPLATES, text, depth);
const messageOrUnknown: Reader = (text, depth) => message(text, depth) ?? { kind: 'unknown', text };
const detail: Reader = (text) => ({ kind: 'detail', text });
const revision: Reader = (text, depth) => read(REVISION_TEMPLATES, text, depth);

const id: Reader = (text) => {
  const found = ID.exec(text)?.[1];
  return found === undefined ? undefined : { kind: 'id', text: found };
};

/** A message that has no values of its own. */
const fixed: Reader = (text) => {
  const template = SENTENCE_TEMPLATES.find(({ pieces }) => pieces.length === 1 && pieces[0] === text);
  return template && { kind: 'message', code: template.code, values: {} };
};

function listOf(between: string, readItem: Reader, separator: 'comma' | 'or' = 'comma'): Reader {
  return (text, depth) => {
    const items = text.split(between).map((item) => readItem(item, depth));
    return items.every((item) => item !== undefined) ? { kind: 'list', items, separator } : undefined;
  };
}

/** A block's id and its diff, or words of the engine. */
const difference: Reader = (text, depth) => {
  const [first = ''] = text.split(' ', 1);
  return ID.test(first) ? verbatim(text.slice(first.length + 1)) : (message(text, depth) ?? verbatim(text));
};

/** Such as `bold: true, size_pt: 12`. */
const settings: Reader = (text) => {
  const pairs = text.split(', ').map((pair) => pair.split(': '));
  const isSetting = (pair: string[]): pair is [string, string] => pair.length === 2 && FORMAT_KEYS.has(pair[0] ?? '');
  return pairs.every(isSetting) ? { kind: 'settings', settings: pairs } : undefined;
};

const FORMAT_KEYS = new Set<string>([...TEXT_FORMAT_KEYS, ...Object.values(BLOCK_FORMAT_KEYS).flat()]);

/** By the name of a value in a template. */
const READERS: Record<string, Reader> = {
  // The user's words, and names of things.
  words: verbatim,
  name: verbatim,
  names: verbatim,
  label: verbatim,
  choices: verbatim,
  file: verbatim,
  files: verbatim,
  part: verbatim,
  format: verbatim,
  extension: verbatim,
  extensions: verbatim,
  address: verbatim,
  pattern: verbatim,
  size: verbatim,
  log: verbatim,
  alternatives: listOf(' or ', verbatim, 'or'),
  hash: oneWord,
  code: oneWord,
  count: number,
  number,
  time: (text) => ({ kind: 'time', text }),
  // These two mean something only to an agent, and the Korean leaves them out.
  field: verbatim,
  id,
  // The window names what an id stands for.
  place: (text, depth) => id(text, depth) ?? fixed(text, depth),
  places: listOf(', ', id),
  change: id,
  // The engine's own words. A template fits only if its `what` and `cause` are in the catalogue too.
  what: message,
  cause: message,
  fault: messageOrUnknown,
  sentence: messageOrUnknown,
  losses: listOf('; ', messageOrUnknown),
  parts: listOf('; ', messageOrUnknown),
  term: (text, depth) => fixed(text, depth) ?? verbatim(text),
  property: (text, depth) => read(PROPERTY_TEMPLATES, text, depth) ?? verbatim(text),
  differences: listOf('; ', difference),
  detail,
  details: listOf('; ', detail),
  revision,
  revisions: listOf('; ', (text, depth) => revision(text, depth) ?? verbatim(text)),
  settings,
};
