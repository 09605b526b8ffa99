// Usage, after a build: node e2e/corpus.mjs [--electron] [--shots FOLDER] FILE_OR_FOLDER...
// Opens each document in the window with a few proposals, in all three views. Exits 1 if the window logs an error,
// leaves a passage empty, or strikes out other words than those that a proposal replaces.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { Sandbox, launchBrowser } from './support/sandbox.mjs';

const options = { electron: { type: 'boolean' }, shots: { type: 'string' } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const files = positionals.flatMap((given) =>
  statSync(given).isDirectory() ? readdirSync(given).map((name) => path.join(given, name)) : [given],
);

const browser = values.electron ? undefined : await launchBrowser();
const sandbox = new Sandbox(browser);
const tally = { opened: 0, refused: 0, failed: 0, proposals: 0 };
const PROPOSALS = 4;

async function open(page, file) {
  await sandbox.app?.evaluate(({ app }, chosen) => app.emit('open-file', { preventDefault() {} }, chosen), file);
  if (sandbox.app) return;
  await page.keyboard.press('ControlOrMeta+o');
  await page.getByLabel('File name or path').fill(file);
  await page.keyboard.press('Enter');
}

/** Scrolls to each passage that is not drawn yet. */
function drawAll(page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    for (const passage of document.querySelectorAll('.passage')) {
      for (let frame = 0; !passage.querySelector('.ProseMirror > *'); frame++) {
        if (frame > 300) throw new Error('A passage stayed empty.');
        passage.scrollIntoView();
        await new Promise(requestAnimationFrame);
      }
    }
  });
}

/** Replaces a word in each of a few paragraphs, spread over the first reply's worth. Returns each change's word and paragraph. */
async function proposeEdits(agent, file) {
  const { doc_hash, blocks = [] } = await agent.call('read_document', { path: file, story: 'all', format: 'blocks' });
  const candidates = blocks.flatMap(({ id, text = '' }) => {
    const word = [...text.matchAll(/(?<=^| )[A-Za-z가-힣]{3,}(?= |$)/g)].at(-1);
    return word ? [{ element_id: id, start: word.index, end: word.index + word[0].length, word: word[0] }] : [];
  });
  const words = new Map();
  const stride = Math.ceil(candidates.length / PROPOSALS);
  for (const { word, ...range } of candidates.filter((_, index) => index % stride === 0)) {
    const edits = [{ op: 'replace_text', ...range, new_text: 'Zebra' }];
    // A protected document, or a locked place, refuses the edit.
    const { changes } = await agent.call('propose_edits', { path: file, doc_hash, edits }).catch(() => ({}));
    if (changes) words.set(changes[0].id, { block: range.element_id, word });
  }
  return words;
}

async function checkProposals(page, words) {
  if (words.size > 0) await page.getByText(`${words.size} of ${words.size} left`).waitFor();
  for (const [id, { block, word }] of words) {
    const paragraph = page.locator(`[data-id="${block}"]`);
    await page.locator(`[data-card="${id}"]`).dispatchEvent('click');
    const added = await paragraph.locator(`ins[data-owner="${id}"]`).textContent();
    const struck = await paragraph.locator(`del[data-owner="${id}"]`).allTextContents();
    // A field's prompt is replaced whole, so both may hold more than the word.
    assert.equal(struck.join(''), added.replace('Zebra', word));
    tally.proposals++;
  }
}

async function inspect(page, agent, source) {
  const name = path.basename(source);
  const file = sandbox.put(name, readFileSync(source));
  await open(page, file);
  await page.locator('.summary, .nothing-yet, .not-opened').first().waitFor({ timeout: 120_000 });
  if (await page.locator('.not-opened').count()) {
    const code = await page.locator('.not-opened .code').textContent();
    if (code === 'internal_error') throw new Error(await page.locator('.not-opened').innerText());
    console.log(`refused  ${name}: ${code}`);
    return 'refused';
  }
  await checkProposals(page, await proposeEdits(agent, file));
  if (values.shots) await page.screenshot({ path: path.join(values.shots, `${name}.png`) });
  await drawAll(page);
  for (const view of ['2', '3']) {
    await page.keyboard.press(view);
    await drawAll(page);
  }
  await page.getByRole('tab', { name: /^Comments/ }).dispatchEvent('click');
  return 'opened';
}

try {
  if (values.shots) mkdirSync(values.shots, { recursive: true });
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow()]);
  await page.getByText('Markdown').waitFor();
  for (const file of files) {
    const outcome = await inspect(page, agent, file).catch((error) => void sandbox.errors.push(error.message));
    const errors = sandbox.errors.splice(0);
    if (errors.length > 0) console.log(`FAILED   ${path.basename(file)}: ${errors[0]}`);
    tally[errors.length > 0 ? 'failed' : outcome]++;
    await page.locator('.tab .icon').dispatchEvent('click');
  }
} finally {
  await sandbox.clear();
  await browser?.close();
}
console.log(
  `${tally.opened} opened, ${tally.refused} refused by name, ${tally.failed} failed; ${tally.proposals} proposals shown in place`,
);
process.exitCode = tally.failed > 0 || tally.opened === 0 ? 1 : 0;
