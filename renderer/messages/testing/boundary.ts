import type { EngineString } from './engine-strings';

// Which of the engine's strings the window can be given. All prose can, unless it is set aside here, with the reason.

const FILES_SET_ASIDE: Record<string, RegExp> = {
  'for agents and the command line': /^sidecar\/(mcp|cli|workspace\/agent|model\/reading)\/|\/changes\/copies\.ts/,
  'for the terminal that starts the window, and the agent that summons it':
    /^sidecar\/review\/transports\/(browser|open|parent|summon)\.ts/,
  'conversions that the window does not offer': /^sidecar\/formats\/convert\/(?!to-hwp\.|to-pdf\.|index\.)|\/build\//,
  'the receipts of other products, which only `verify` reads': /^sidecar\/ledger\/verify\/foreign/,
  'names of elements and styles, and number words':
    /\/(vocabulary|write\/markup|redline\/(settings|pieces|blocks|definitions)|number-words|check\/figures)\.ts$/,
  "faults of markup, which only a writer's bug brings up, and which are shown as the English original":
    /\/(feature-counter|hwpx\/faults|opc\/references)\.ts$/,
  'the review report is a file, and is written in English': /^sidecar\/review\/service\/report\.ts/,
  'they hold their own Korean': /^sidecar\/model\/compare\/(aspects|clause-table)\.ts/,
};

/** A refusal that names a tool, a field of an edit or an id is about how an agent made its call. */
const AGENTS_TERMS = /[a-z]_[a-z]|\b(ids?|spans?|occurrence|the user)\b/;

const STRINGS_SET_ASIDE: Record<string, string[]> = {
  'names of products, styles, files and kinds of object': [
    'Claude Desktop',
    'Claude Code',
    'Microsoft Office',
    'Application Support',
    'Connection test',
    'Sample agent',
    'HWP Document File',
    'Arial Unicode.ttf',
    'Apple Symbols.ttf',
    ' (outside version){}',
    'footnote text',
    'footnote reference',
    'annotation text',
    'annotation reference',
    'embedded object',
    'embedded document',
    'form control',
    'horizontal rule',
    'note number',
    'page number',
    'Front matter',
    'Notes of slide {}',
    'text boxes {}',
    'A page',
    'the part',
    'a fragment',
  ],
  'they fill a value that the Korean leaves out': [
    'The text',
    'expected sha256: and 64 hex digits',
    'expected ed25519: and 64 hex digits',
    'expected 128 hex digits',
  ],
  'faults of markup, as above': [
    'a text body without a paragraph',
    'a table without a row',
    'a run without exactly one text',
    "a paragraph's properties out of place",
  ],
  'conversions that the window does not offer': [
    'fonts, sizes, colours and page layout',
    'images, table grids, emphasis and page layout',
    'underlining, fonts, sizes, colours and slide design',
    'There is no conversion from {} to {}.',
    'These exist: {}.',
  ],
  'hints on how to make a call, which the Korean window leaves out': [
    'Run `countersign convert`, which may take longer.',
    'Convert it to DOCX with export_document or `countersign convert`, and edit that.',
    'Of an Excel workbook, only the digest can be taken and a receipt verified (verify_document).',
    'Give the id of the merged cell, in its first row.',
    'It takes {}.',
    'It takes: {}.',
    'A {} takes: {}.',
    'A paragraph or a heading takes a style: "Heading 1" to "Heading 6", or null.',
    'A heading or a clause brings all under it, unless through says where to end.',
    'Quote the words that are to begin the second paragraph.',
    'Give the text as the comment of the other edit.',
    'To counter a tracked change, give its reject_revision and your edit the same group. Otherwise save one of them first.',
    'Save the move first: the blocks keep their ids.',
    'Format new words with spans, or save one of the edits first.',
    'Make them one edit, or propose them in separate batches as alternatives.',
    'through is the last block of the range.',
    'To insert, repeat the neighbouring words in both texts, or give start and end.',
    'Give its occurrence, from 1, or more of the words around it.',
    'Leave start and end out.',
    'A new table can look like a table.',
    'Leave that row out.',
    'Leave U+FFFC out.',
    'Write a merge as in a spreadsheet: A1:B1.',
    'Discard it, read the text again, and propose afresh.',
  ],
  'arguments that the window never gives': [
    'a colour is #RRGGBB',
    'a font is a name of at most 64 characters',
    'The old text of a replacement is empty.',
    'replacements cannot hold U+FFFC.',
    'the blocks to copy',
    'merges goes with rows.',
    'by goes with all.',
    'edits is empty.',
    'format is empty.',
    '{} takes no {}.',
    '{} needs {}.',
    'start and end go together.',
    'start and end count within one paragraph, and {} is not one.',
    'old_text is in {} once.',
    'A {} has no {}.',
    'A width is above 0, and a table is aligned left, center or right.',
    'A new table takes no format.',
    'The merge {} reaches outside the table.',
    'The merge {} overlaps another.',
    'The merges cover a whole row from above.',
    '"{}" is no range of cells.',
    '{} is a {} within {}, and takes no {}.',
    'There is no method {}.',
    'staged in {} now',
    'Change {} is {}, and only accepted changes are written.',
    'belongs to someone else',
    'was {} at a save',
    'Change {} {}, so it cannot be discarded.',
    'Only the reviewer can take a decision back, in the window.',
    'The file has changed since, or the hash is of another document.',
  ],
};

const SET_ASIDE = new Set(Object.values(STRINGS_SET_ASIDE).flat());

const TWO_WORDS = /\b[A-Za-z][a-z]*[,:;]? [A-Za-z][a-z]+\b/;
const SENTENCE = /\b[A-Za-z][a-z]+:? .*\.$/;
/** Markup, a pattern, a script, or a list of elements' names. */
const CODE = /<[a-z{/!]|="|\w\|\w|^\$| [a-z]+[A-Z]|^language Application/;

/** A single word, such as "charts", cannot be told from a name in the code, and is not asked for. */
function isProse(shape: string): boolean {
  return (TWO_WORDS.test(shape) || SENTENCE.test(shape)) && !CODE.test(shape);
}

export function reachesWindow({ file, shape, isRefusal }: EngineString): boolean {
  if (!isProse(shape) || SET_ASIDE.has(shape) || (isRefusal && AGENTS_TERMS.test(shape))) return false;
  return !Object.values(FILES_SET_ASIDE).some((files) => files.test(file));
}

export function stringsSetAside(): string[] {
  return [...SET_ASIDE];
}
