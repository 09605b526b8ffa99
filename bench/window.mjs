// Usage, after a build: node bench/window.mjs [browser|electron]
// Times the window on 300 pages with 1,000 proposals. Exits 1 if a target is missed.
import path from 'node:path';
import { Sandbox, launchBrowser } from '../e2e/support/sandbox.mjs';
import { longContract } from '../e2e/support/documents.mjs';

const [PAGES, FEW_PAGES, PROPOSALS] = [300, 10, 1000];
const [OPENINGS, KEY_PRESSES, ARRIVALS] = [5, 60, 15];
const TYPED = [' and at its own cost,', ' unless the parties', ' agree otherwise '];

const browser = process.argv[2] === 'electron' ? undefined : await launchBrowser();
const quantile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** The time of day at which the first frame with this text under the selector was painted. */
function painted(page, selector, text) {
  const watch = ([where, wanted]) =>
    new Promise((resolve) => {
      const look = () => {
        const isThere = [...document.querySelectorAll(where)].some((element) => element.textContent.includes(wanted));
        if (isThere) setTimeout(() => resolve(Date.now()));
        else requestAnimationFrame(look);
      };
      requestAnimationFrame(look);
    });
  return page.evaluate(watch, [selector, text]);
}

async function stage(sandbox, agent, name, pages, count) {
  const file = sandbox.put(name, await longContract(pages));
  const { doc_hash } = await agent.call('get_outline', { path: file });
  const ids = [];
  for (let cursor, isFirst = true; cursor || isFirst; isFirst = false) {
    const { lines, next_cursor } = await agent.call('read_document', { path: file, cursor });
    ids.push(...lines.filter((line) => line.includes('promptly')).map((line) => line.split('|')[0]));
    cursor = next_cursor;
  }
  const edits = Array.from({ length: count }, (_, index) => ({
    op: 'replace_text',
    element_id: ids[Math.floor((index * ids.length) / count)],
    old_text: 'promptly',
    new_text: `within ${index} days`,
    reason: 'A period is easier to enforce.',
  }));
  await agent.call('propose_edits', { path: file, doc_hash, edits });
  return { file, ids, doc_hash };
}

/** From the start of the process, and from a click on Home in a window that runs already. */
async function timeOpening(sandbox, file) {
  await sandbox.closeWindow();
  const started = Date.now();
  const cold = (await painted(await sandbox.openWindow([file]), '.passage', 'REF-1.')) - started;
  const page = await sandbox.openWindow();
  const clicked = await page.getByRole('button', { name: path.basename(file) }).evaluate((element) => {
    element.click();
    return Date.now();
  });
  return { cold, warm: (await painted(page, '.passage', 'REF-1.')) - clicked };
}

/** The files take turns, so that a change in the machine's load falls on all of them. */
async function firstPages(sandbox, files) {
  const times = files.map(() => []);
  for (let round = 0; round < OPENINGS; round++) {
    for (const [index, file] of files.entries()) times[index].push(await timeOpening(sandbox, file));
  }
  const median = (rounds, kind) =>
    quantile(
      rounds.map((round) => round[kind]),
      0.5,
    );
  return times.map((rounds) => ({ cold: median(rounds, 'cold'), warm: median(rounds, 'warm') }));
}

/** Records each key's delay, from the event's own time stamp to just after the frame that follows it. */
function watchKeys(page) {
  return page.evaluate(() => {
    window.delays = [];
    const record = ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => window.delays.push(performance.now() - timeStamp)));
    window.addEventListener('keydown', record, { capture: true });
  });
}

const takeDelays = (page) => page.evaluate(() => window.delays.splice(0));

async function keyPresses(page) {
  for (let press = 0; press < KEY_PRESSES; press++) {
    await page.keyboard.press(['j', 'a', 'r'][press % 3]);
    await page.waitForTimeout(200);
  }
  await page.getByText(`${PROPOSALS - (KEY_PRESSES * 2) / 3} of ${PROPOSALS} left`).waitFor();
  return takeDelays(page);
}

/** A quick typist, in a paragraph that has a proposal, with the pauses in which the page is drawn afresh. */
async function keystrokes(page, view) {
  await page.getByRole('radio', { name: view }).check();
  await page.keyboard.press('t');
  await page.getByRole('textbox', { name: 'Text of the document' }).waitFor();
  await page.keyboard.press('End');
  await page.waitForTimeout(500);
  await takeDelays(page);
  for (const words of TYPED) {
    await page.keyboard.type(words, { delay: 90 });
    await page.waitForTimeout(900);
  }
  const delays = await takeDelays(page);
  await page.keyboard.press('Escape');
  await page.locator('.canvas').getByText(TYPED.at(-1)).first().waitFor();
  return delays;
}

/** From the agent's having its reply to the frame with the new card. */
async function arrivals(page, agent, { file, ids, doc_hash }) {
  const delays = [];
  for (let round = 0; round < ARRIVALS; round++) {
    const edit = { op: 'replace_text', element_id: ids[round], old_text: 'auditors', new_text: `advisers${round}x` };
    const shown = painted(page, '.run:last-child', edit.new_text);
    await agent.call('propose_edits', { path: file, doc_hash, edits: [edit] });
    const staged = Date.now();
    delays.push(Math.max(0, (await shown) - staged));
    await page.waitForTimeout(200);
  }
  return delays;
}

const sandbox = new Sandbox(browser);
try {
  const agent = await sandbox.connectAgent();
  const short = await stage(sandbox, agent, 'short.docx', FEW_PAGES, Math.round((PROPOSALS * FEW_PAGES) / PAGES));
  const long = await stage(sandbox, agent, 'long.docx', PAGES, PROPOSALS);
  const [few, many] = await firstPages(sandbox, [short.file, long.file]);
  await sandbox.page.getByText(`${PROPOSALS} of ${PROPOSALS} left`).waitFor();
  await watchKeys(sandbox.page);
  const keys = await keyPresses(sandbox.page);
  const arrived = await arrivals(sandbox.page, agent, long);
  const inMarkup = await keystrokes(sandbox.page, 'Markup');
  const inResult = await keystrokes(sandbox.page, 'Result');

  const spread = (values) => `90th percentile ${Math.round(quantile(values, 0.9))} ms`;
  const against = (kind) => `${many[kind]} ms against ${few[kind]} ms for ${FEW_PAGES} pages`;
  const results = [
    ['key press to paint, ms', quantile(keys, 0.5), 50, spread(keys)],
    ['keystroke in Markup, ms', quantile(inMarkup, 0.5), 50, spread(inMarkup)],
    ['keystroke in Result, ms', quantile(inResult, 0.5), 50, spread(inResult)],
    ['new proposal to paint, ms', quantile(arrived, 0.5), 150, spread(arrived)],
    ['first page from launch, ratio', many.cold / few.cold, 2, against('cold')],
    ['first page from Home, ratio', many.warm / few.warm, 2, against('warm')],
  ];
  console.log(`The window in ${browser ? 'a browser' : 'Electron'}: ${PAGES} pages, ${PROPOSALS} proposals, medians`);
  for (const [name, value, target, detail] of results) {
    const verdict = value <= target ? 'ok' : 'MISSED';
    console.log(
      `${name.padEnd(32)}${value.toFixed(1).padStart(7)}  target ${String(target).padEnd(4)}${verdict.padEnd(8)}${detail}`,
    );
    if (value > target) process.exitCode = 1;
  }
} finally {
  await sandbox.clear();
  await browser?.close();
}
