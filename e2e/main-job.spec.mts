import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { findElectron } from '../scripts/project.mjs';
import { CLI } from './support/sandbox.mjs';
import { agreement, partOf } from './support/documents.mjs';
import { answeringWith, button, card, cards, drop, expect, saveButton, sheet, test } from './support/test.mts';

test('an agent proposes, a person decides, and only what was accepted is saved', async ({ sandbox }) => {
  const file = sandbox.put('agreement.docx', agreement());
  const agent = await sandbox.connectAgent();
  const early = await agent.propose(file, [{ old_text: 'thirty', new_text: 'sixty', reason: 'Usual terms' }]);
  expect(JSON.stringify(early)).toContain('countersign open');

  const page = await sandbox.openWindow([file]);
  await expect(card(page, 'sixty')).toContainText('Usual terms');
  const late = await agent.propose(file, [{ old_text: 'New York', new_text: 'Delaware' }]);
  expect(JSON.stringify(late)).not.toContain('countersign open');
  await expect(sheet(page).locator('ins', { hasText: 'Delaware' })).toBeVisible();

  await button(card(page, 'sixty'), 'Accept').click();
  await button(card(page, 'Delaware'), 'Reject').click();
  expect(readFileSync(file).equals(agreement())).toBe(true);
  await saveButton(page).click();
  await expect(page.getByText('Saved 1 change to agreement.docx')).toBeVisible();
  await expect(sheet(page)).toContainText('sixty (30) days');

  expect(await partOf(file)).toContain('sixty');
  expect(await partOf(file)).not.toContain('Delaware');
  const { changes } = await agent.call('get_changes', { path: file });
  expect(changes.map(({ status }) => status).sort()).toEqual(['applied', 'rejected']);
  expect(execFileSync(process.execPath, [CLI, 'verify', file], { env: sandbox.env, encoding: 'utf8' })).toMatch(
    /verified/i,
  );
});

test('files open by a drop and from the menu, and bad ones say what to do', async ({ sandbox }) => {
  const page = await sandbox.openWindow();
  await expect(page.getByText('Drop a document here')).toBeVisible();
  await drop(page, sandbox.put('elsewhere/dropped.docx', agreement()));
  await expect(sheet(page).getByRole('heading', { name: 'Fees and payment' })).toBeVisible();

  const open = (file) => answeringWith(sandbox, file, () => button(page, 'Open a document').click());
  await open(sandbox.put('notes.md', '# Minutes\n\nAll agreed.\n'));
  await expect(sheet(page)).toContainText('All agreed.');
  await button(page, 'dropped.docx').click();
  await expect(sheet(page)).toContainText('Services Agreement');

  await open(sandbox.put('cut.docx', agreement().subarray(0, 2000)));
  await expect(page.getByRole('alert')).toContainText('damaged_document');
  await open(path.join(sandbox.documents, 'missing.docx'));
  await expect(page.getByRole('alert')).toContainText('document_not_found');
  await drop(page, sandbox.put('photo.png', Buffer.from('89504e470d0a1a0a0000', 'hex')));
  await expect(page.getByText(/These formats work: .*\.docx.*\.hwpx/)).toBeVisible();
});

test('the samples arrive with proposals', async ({ sandbox }) => {
  const page = await sandbox.openWindow();
  await button(page, 'Try a sample: a contract').click();
  await expect(cards(page)).toHaveCount(11);
  await expect(card(page, 'forty-five')).toContainText('Sample agent');

  await button(page, /^Home/).click();
  await button(page, /Try a sample: Korean/).click();
  await expect(card(page, '홍길동').first()).toBeVisible();
  await expect(card(page, 'example.com').locator('.remark.warning')).toContainText(/\d/);
  await button(page, 'Pages').click();
  await page.getByAltText('Page 1, after').waitFor({ timeout: 60_000 });
  for (const name of ['Page 1, before', 'Page 1, after']) {
    await expect.poll(() => page.getByAltText(name).evaluate((image) => image.naturalWidth)).toBeGreaterThan(100);
  }
  const text = async (name) =>
    decodeURIComponent(await page.getByAltText(name).getAttribute('src')).replace(/<[^>]*>|\s/g, '');
  expect(await text('Page 1, after')).toContain('홍길동');
  expect(await text('Page 1, before')).not.toContain('홍길동');
});

test('the inbox gathers every waiting document, and sharing lets an agent in', async ({ sandbox }) => {
  const inside = sandbox.put('project/offer.docx', agreement());
  const outside = sandbox.put('private/lease.docx', agreement());
  const agent = await sandbox.connectAgent('Codex', [path.dirname(inside)]);
  const page = await sandbox.openWindow([outside]);
  await expect(agent.read(outside)).rejects.toMatchObject({ code: 'outside_roots' });
  await button(page, 'Share').click();
  await expect.poll(() => agent.read(outside).catch(() => '')).toContain('Services Agreement');

  await agent.propose(inside, [{ old_text: 'thirty', new_text: 'sixty' }]);
  await expect(page.getByText('offer.docx: 1 new proposal from Codex')).toBeVisible();
  await expect(page).toHaveTitle('(1) lease.docx – Countersign');
  await button(page, 'Home 1 waiting').click();
  await expect(page.getByRole('list', { name: 'Recent' })).toContainText('lease.docx');
  await page.getByRole('list', { name: 'Waiting for you' }).getByText('1 from Codex').click();
  await expect(card(page, 'sixty')).toBeVisible();
});

test('the app is sandboxed, runs once, has menus, and outlives its sidecar', async ({ sandbox }) => {
  test.skip(Boolean(sandbox.browser), 'Only the desktop app has these.');
  const file = sandbox.put('agreement.docx', agreement());
  let page = await sandbox.openWindow([file]);
  await (await sandbox.connectAgent()).propose(file, [{ old_text: 'thirty', new_text: 'sixty' }]);
  await button(card(page, 'sixty'), 'Accept').click();
  await expect(page.getByRole('img', { name: 'has unsaved changes' })).toBeVisible();
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined']);

  const sidecars = () =>
    sandbox.app.evaluate(() =>
      process._getActiveHandles().flatMap((handle) => (handle.spawnargs?.includes('serve-window') ? [handle.pid] : [])),
    );
  await page.evaluate(() => window.countersign.callForJson('home', {}));
  const [first] = await sidecars();
  process.kill(first, 'SIGKILL');
  await expect.poll(async () => (await sidecars()).some((pid) => pid !== first)).toBe(true);
  await expect(page.getByText('lost touch')).toBeHidden();
  await sandbox.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('save').click());
  await expect(page.getByText('Saved 1 change')).toBeVisible();

  spawn(findElectron(), sandbox.electronArguments(sandbox.put('second.md', 'From a second start.')), {
    env: sandbox.env,
    stdio: 'ignore',
  });
  await expect(sheet(page)).toContainText('From a second start.');
  expect(sandbox.app.windows()).toHaveLength(1);

  await sandbox.app.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    window.setBounds({ x: 10, y: 10, width: 900, height: 600 });
    window.webContents.setZoomLevel(1);
  });
  page = await sandbox.openWindow();
  await expect(page.getByRole('list', { name: 'Recent' })).toContainText('second.md');
  const placement = await sandbox.app.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    return [window.getBounds().width, window.webContents.getZoomLevel()];
  });
  expect(placement).toEqual([900, 1]);
});
