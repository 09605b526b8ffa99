import { BLOCK_FORMAT_KEYS, TEXT_FORMAT_KEYS } from '../../model/document/formatting';
import { LIMITS } from '../../model/limits';
import { TIME_LIMIT_MS } from '../../model/reading/search';
import { HINTS } from '../failure';
import { promptsFor } from '../guidance';
import { toolsFor } from '../tools';

const MEANINGS: Record<keyof typeof HINTS, string> = {
  document_not_found: 'There is no such file.',
  element_not_found: 'There is no such id or story.',
  change_not_found: 'There is no such change.',
  outside_roots: 'The path resolves outside the roots.',
  unsupported_format: 'The content is of a format that Countersign does not read.',
  damaged_document: 'The file is cut short or malformed.',
  protected_document: 'A password, a signature or protection forbids it.',
  match_not_found: '`old_text` is not in the block. `details` has the nearest text.',
  ambiguous_match: '`old_text` repeats. `details` has each occurrence.',
  validation_error: 'An argument is wrong.',
  conflicting_edits: 'Two edits of a batch overlap.',
  not_editable: 'This place or format cannot take the edit.',
  stale_document: 'The blocks have changed since that `doc_hash`.',
  review_required: 'Nothing is accepted yet.',
  gate_refused: 'The file or the result holds a change that no edit explains.',
  file_locked: 'The file is open in another program.',
  file_error: 'The system refused to read or write.',
  export_error: 'There is no such conversion, or no receipt.',
  limit_exceeded: 'The input is past a limit.',
  internal_error: 'A programming error.',
};

/** What each tool returns, besides `path` and `doc_hash`. */
const RESULTS = {
  server_info: '`version`, `roots`, `mode`, `window_open`, `limits`, `formats`, and any `missing_roots`',
  list_documents:
    '`documents`: `path`, `shared`, `frontmost`, and how many changes are `pending` and `accepted`. Also any `missing_roots` and `denied_folders`',
  get_outline:
    '`format`, `counts`, `stories`, `unmodeled_features`, and `headings` with their `children`. `headings_from` says when they come from typed markers or clause numbers',
  read_document:
    '`lines` or `blocks`. The first page also has `other_stories`, `unmodeled_features`, any `protection`, and the number of `revisions` and `comments`',
  find_text: '`matches`: `element_id`, `story`, `clause`, `start`, `end`, `text`, `context`',
  get_comments:
    '`comments`: `id`, `author`, `date`, `text`, `anchor`, `clause`, `quote`, `resolved`, `replies`. `revisions`: `id`, `kind`, `author`, `date`, `block`, `clause`, `old_text` and `new_text`, or for formatting a `quote`',
  compare_documents:
    '`differences`: `kind`, `element_id`, `other_element_id`, `diff`, `untracked`. Also their `total`, and `other_parts_changed`',
  check_document:
    '`findings`: `kind`, `element_id`, `message`, `edit`. Also their `total`. See [Drafting](drafting.md#checking)',
  view_page: '`page` and `page_count`, and then the PNG',
  list_template_targets:
    '`targets`: `element_id`, `kind`, `label`, `text`, `line`, `display_width`, `max_width`. Also their `total`',
  propose_edits:
    '`changes`: `id`, `status`, `element_id`, `diff`, `warnings`, and the `alternatives` that it overlaps. A new block also has its `label`, its `style`, and the block that it looks `like`',
  propose_copies: '`count`, and `batches`: `output_path`, `status`, `change_ids`, `warnings`',
  create_document: "the new file's `path`, and what was `dropped`",
  get_changes:
    '`changes`, also with `op`, `author`, `reason`, `reviewer`, `note`, `reworded_to`, and why it `waits_again`; and open `requests`',
  wait_for_review:
    "`decisions`: `id`, `status`, `note`, `reworded_to`, and for the reviewer's own edit `by_reviewer`, `element_id` and `diff`. Also `requests`, the number still `pending`, and a `cursor`",
  discard_changes: '`discarded`, `kept_as_accepted`',
  apply_changes:
    '`applied`, `mode`, `receipt`, `disclosures`, `output_path`; for several destinations, `files` of those',
  verify_document: '`verdict`, `digest`, `reasons`, `disclosures`, `receipt`. See [Receipts](receipts.md)',
  list_receipts:
    '`receipts`: `hash`, `created`, `current`, `saved_by`, `changes`, `agents`, `reviewers`, `disclosures`',
  export_receipt: '`output_path`',
  import_document: '`path`; before the last chunk, `upload_id` and `next_offset`',
  export_document:
    '`output_path` or `name`, `bytes`, what a conversion `dropped`, what a redline left `unmarked`, and what a clean copy had `removed` or has `remaining`',
  close_document: '`closed`, `deleted`',
};

const row = (...cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const table = (heads, rows) => [row(...heads), row(...heads.map(() => '---')), ...rows].join('\n');

function typeOf(schema) {
  if (schema.enum) return schema.enum.map((value) => `\`${value}\``).join(', ');
  return schema.items ? `list of ${typeOf(schema.items)}` : [schema.type].flat().join(' or ');
}

function argumentRows({ properties = {}, required = [] }, prefix = '') {
  return Object.entries(properties).flatMap(([name, schema]) => [
    row(
      `\`${prefix}${name}\`${required.includes(name) ? ' (required)' : ''}`,
      typeOf(schema),
      schema.description ?? '',
    ),
    ...argumentRows(schema.items ?? schema, `${prefix}${name}${schema.items ? '[]' : ''}.`),
  ]);
}

function section(tool) {
  const { name, description } = tool.listing();
  if (!RESULTS[name]) throw new Error(`The manual does not say what ${name} returns.`);
  const rows = argumentRows(tool.fullInput());
  const prose = description.replace(/^(\w+(?:, \w+)*): /gm, '- `$1`: ').replace(/\n(?=[A-Z])|(?<=:)\n/g, '\n\n');
  const parts = [prose, rows.length > 0 && table(['Argument', 'Type', 'Notes'], rows), `Returns ${RESULTS[name]}.`];
  return [`### ${name}`, ...parts.filter(Boolean)].join('\n\n');
}

/** The text of docs/tools.md. */
export function writeManual() {
  const readOnly = toolsFor('read-only').map(({ name }) => name);
  const writing = toolsFor('review').filter(({ name }) => !readOnly.includes(name));
  const errors = Object.entries(HINTS).map(([code, hint]) => row(`\`${code}\``, MEANINGS[code], hint));
  const formatKeys = Object.entries({ text: TEXT_FORMAT_KEYS, ...BLOCK_FORMAT_KEYS }).map(([target, keys]) =>
    row(target, keys.map((key) => `\`${key}\``).join(', ')),
  );
  const prompts = promptsFor('review').map(({ listing: { name, description } }) => row(`\`${name}\``, description));
  return `<!-- Generated from the tools' schemas and sidecar/mcp/testing/manual.ts. To update: npm run docs -->

# Tools and errors

\`countersign mcp\` serves these tools on stdio. An agent reads a document, stages edits with \`propose_edits\`, and
learns the reviewer's decisions from \`wait_for_review\`. No tool can accept a change.

## The server

| Flag | Variable | Does |
| --- | --- | --- |
| \`--roots DIR...\` | \`COUNTERSIGN_ROOTS\`, separated as in \`PATH\` | Binds the tools to these folders, and to documents shared in the window. The default is the working folder, unless that is the home folder or above. |
| \`--read-only\` | \`COUNTERSIGN_READ_ONLY=1\` | Leaves out ${writing.map(({ name }) => `\`${name}\``).join(', ')}, and the \`output_path\` of \`export_document\`. |
| \`--auto-accept\` | | Stages this server's proposals as accepted. Receipts disclose it. |
| \`--browser-window\` | | Where the app is not installed, [opens the review window](connecting.md#how-the-window-opens) in a browser. |
| | \`COUNTERSIGN_IMPORT_MAX_BYTES\` | Caps an import. The default is ${LIMITS.importBytes / 2 ** 20} MiB. |
| | \`COUNTERSIGN_HOME\` | Moves journals, receipts and the key from \`~/.countersign\`. No tool can reach it. |

## Calls and replies

- A reply is one block of JSON, of at most ${LIMITS.replyBytes.toLocaleString('en')} bytes. Empty and false fields are left out. A longer list has a
  \`next_cursor\`: pass it as \`cursor\`, with the same other arguments.
- A reply about a document has its absolute \`path\` and its \`doc_hash\`, and \`reviewer_requests\` if any wait. A call that is
  given a \`doc_hash\` checks it. An older one is fine if only Countersign has saved since, and the blocks are unchanged.
- Unknown arguments are refused. A list, object, number or boolean may be sent as a JSON string, and null stands for an
  argument left out.
- A call with a progress token reports progress as it starts, and then each second. Cancelling ends a wait or the
  reading of a file, and stops a proposal or a save that has written nothing yet.

## Reading

\`\`\`text
p2|h1 1.|Payment
p6|1.4 (footnote 1)|Fees exclude sales tax.\ufffc
t7|table 3x3|
p9|c8 R1C1|Service
p40|header1|Draft of 5 January
\`\`\`

A line is \`id|place|text\`, and the text is all that follows the second \`|\`. The text is plain: a tab is \`\\t\`, a line break
\`\\n\`, and any other inline object U+FFFC. Offsets count UTF-16 units. An id names its block for as long as that exists.

| In the place | Means |
| --- | --- |
| \`header1\`, \`slide3\`, \`textbox\` | The story, outside the body; a text box |
| \`c8 R1C1\`, \`c8 R1-2C1\`, \`c8\` | The cell's id, row and column; a merged cell; a further block in the same cell |
| \`h1\`, \`table 3x3\`, \`image\`, \`code\`, \`quote\` | The kind of block |
| \`1.4\` | The number or bullet that the word processor shows |
| \`(footnote 1)\` | What each U+FFFC stands for |
| \`hidden\` | Some of the text is hidden |
| \`inserted\`, \`deleted\` | In the markup view: the paragraph's end, its row or its cell is a tracked change |
| \`from 4000\` | A piece of a paragraph that is too long for one reply, and its offset |

\`format: "blocks"\` gives the same as objects. \`include_spans\` adds each paragraph's \`format\`, and the \`spans\` of its text
that differ from it, with styles resolved.

## Editing

\`\`\`json
{
  "path": "contract.docx",
  "doc_hash": "d658053cd14ebfe1",
  "edits": [
    { "op": "replace_text", "element_id": "p3", "old_text": "thirty (30)", "new_text": "sixty (60)", "reason": "Cash flow" },
    { "op": "reject_revision", "element_id": "r901", "group": "interest" },
    { "op": "replace_text", "element_id": "p5", "old_text": "the statutory rate", "new_text": "4%", "group": "interest" }
  ]
}
\`\`\`

A batch is staged whole or not at all, and a retry is staged once. Edits that overlap are refused within a batch. Across
batches they are alternatives: accepting one makes the other a \`conflict\`. A change is otherwise \`pending\`, \`accepted\`,
\`rejected\`, \`applied\` or \`discarded\`. \`old_text\` is matched exactly if it can be, and else regardless of quote style, kinds
of space, Unicode composition and U+FFFC. [Drafting](drafting.md) says how new text, blocks and tables come to look.

${table(['`format` on', 'Takes'], formatKeys)}

## Tools

${toolsFor('review').map(section).join('\n\n')}

## Errors

An error is a result with \`isError\`, and the text \`{"code", "message", "hint", "details"}\`. A refused batch has the code of
its first fault, and lists them all.

${table(['Code', 'When', 'Usual hint'], errors)}

${table(
  ['Limit', 'Value'],
  [
    row('A file', `${LIMITS.fileBytes / 2 ** 20} MB`),
    row('An XML part, inflated', `${LIMITS.xmlPartBytes / 2 ** 20} MB`),
    row('All parts, inflated', `${LIMITS.inflatedBytes / 2 ** 30} GB`),
    row('Entries in a package', LIMITS.zipEntries.toLocaleString('en')),
    row('Depth of XML', `${LIMITS.xmlDepth}`),
    row('Edits in a batch', LIMITS.editsPerBatch.toLocaleString('en')),
    row('A search by pattern', `${TIME_LIMIT_MS / 1000} seconds`),
  ],
)}

## Prompts

Each takes a \`path\` and \`instructions\`, both optional. Claude Code offers them as slash commands.

${table(['Prompt', 'Does'], prompts)}
`;
}
