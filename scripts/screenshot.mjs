// Usage, after a build: node scripts/screenshot.mjs [OUTPUT.png]
// Takes the README's picture: the sample contract, part way through its review.
import path from 'node:path';
import { Sandbox, launchBrowser } from '../e2e/support/sandbox.mjs';
import { root } from './project.mjs';

const output = process.argv[2] ?? path.join(root, 'docs', 'screenshot.png');
const browser = await launchBrowser();
const sandbox = new Sandbox(browser);
try {
  const page = await sandbox.openWindow([], { size: { width: 1400, height: 960 }, scale: 1.5 });
  const card = (text) => page.locator('[data-card]').filter({ hasText: text });
  await page.getByRole('button', { name: 'Try a sample: a contract' }).click();
  await page.getByLabel('Sign as').fill('Legal');
  for (const text of ['a line of their own', 'promptly', 'keeps the time']) {
    await card(text).getByRole('button', { name: 'Accept', exact: true }).click();
    await card(text).getByText('Accepted', { exact: true }).waitFor();
  }
  await card('forty-five').getByText('Matches your usual').click();
  await page.getByText('3 changes not saved yet').waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: output, animations: 'disabled' });
  console.log(output);
} finally {
  await sandbox.clear();
  await browser.close();
}
