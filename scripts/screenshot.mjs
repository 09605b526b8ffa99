// Usage, after a build: node scripts/screenshot.mjs [OUTPUT.png]
// Takes the README's picture: the sample contract, part way through its review.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Sandbox, launchBrowser } from '../e2e/support/sandbox.mjs';
import { agreement } from '../e2e/support/documents.mjs';
import { root } from './project.mjs';

const output = process.argv[2] ?? path.join(root, 'docs', 'screenshot.png');
const [{ title, edits }] = JSON.parse(
  readFileSync(path.join(root, 'assets', 'samples', 'agreement.json'), 'utf8'),
).batches;
const browser = await launchBrowser();
const sandbox = new Sandbox(browser);
try {
  const file = sandbox.put('Services Agreement.docx', agreement());
  await (await sandbox.connectAgent('Sample agent')).propose(file, edits, { title });
  const page = await sandbox.openWindow([file], { size: { width: 1400, height: 900 }, scale: 1.5 });
  await page.getByLabel('Sign as').fill('Legal');
  await page.getByRole('radio', { name: 'Tracked' }).click();
  await page.getByRole('button', { name: 'Accept', exact: true }).first().click();
  await page
    .getByRole('img', { name: `${edits.length - 1} waiting` })
    .first()
    .waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: output });
  console.log(output);
} finally {
  await sandbox.clear();
  await browser.close();
}
