// Usage, after `npm run build`: node examples/review-loop.mjs [--auto-accept]
// Plays an agent through the whole loop on a copy of the sample contract: read, propose, wait for you, save, verify.
import { copyFileSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

const built = (file) => fileURLToPath(new URL(`../dist/${file}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'countersign-example-'));
const path = join(folder, 'Services Agreement.docx');
copyFileSync(built('samples/agreement.docx'), path);

const review = process.argv.includes('--auto-accept') ? '--auto-accept' : '--browser-window';
const client = new Client({ name: 'Example agent', version: '1' });
const args = [built('sidecar/countersign.cjs'), 'mcp', review, '--roots', folder];
await client.connect(new StdioClientTransport({ command: process.execPath, args, env: process.env }));

/** Every result is one block of JSON. So is an error, with a `code` and a `hint`. */
async function call(name, input) {
  const { content, isError } = await client.callTool({ name, arguments: { path, ...input } });
  const result = JSON.parse(content[0].text);
  if (isError) throw new Error(`${name}: ${result.code}: ${result.message}`);
  return result;
}

// 1. Read. Each line starts with the id that an edit names.
const { doc_hash, lines } = await call('read_document');
console.log(`Read ${lines.length} blocks of ${path}`);

function replace(old_text, new_text, reason) {
  const [element_id] = lines.find((line) => line.includes(old_text)).split('|');
  return { op: 'replace_text', element_id, old_text, new_text, reason };
}

// 2. Propose. The file does not change.
const edits = [
  replace('may notify', 'shall notify', 'Telling you of an outage should be a duty.'),
  replace('thirty (30)', 'forty-five (45)', 'Matches your usual payment terms.'),
];
const { changes } = await call('propose_edits', { doc_hash, title: 'Review for the Customer', edits });
for (const { id, status, diff } of changes) console.log(`${id} ${status}: ${diff}`);

// 3. Wait for the reviewer. A call returns within 45 seconds, so ask again.
let updates = await call('wait_for_review', { timeout_seconds: 0 });
if (updates.pending > 0) console.log(`Accept or reject each in the window. If none opens: npm start -- "${path}"`);
while (updates.pending > 0) {
  updates = await call('wait_for_review', { cursor: updates.cursor });
  for (const { id, status, note } of updates.decisions ?? []) console.log(`${id} ${status}${note ? `: ${note}` : ''}`);
}

// 4. Save what was accepted, unless the reviewer has done so.
if (updates.accepted_unsaved) await call('apply_changes', { mode: 'tracked' });

// 5. Check the file against its receipt. With everything rejected there is none, and the verdict is "unknown".
const { verdict, digest } = await call('verify_document');
console.log(`${verdict} ${digest}`);
await client.close();
