import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { agreement, longContract, partOf } from './support/documents.mjs';
import { button, card, chooseFromMenu, drop, expect, sheet, test } from './support/test.mts';

test('keeps a name that was typed in Settings when Escape closes it', async ({ sandbox }) => {
  const page = await sandbox.openWindow();
  await chooseFromMenu(page, button(page, 'Menu'), 'Settings…');
  await page.getByLabel('Your name').fill('김 변호사');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  const settings = path.join(sandbox.env.COUNTERSIGN_HOME, 'settings.json');
  await expect(() => expect(readFileSync(settings, 'utf8')).toContain('김 변호사')).toPass({ timeout: 15_000 });
});

test('in a browser: a refused drop leaves nothing, a double click opens one thing, and Ctrl+C ends it', async ({
  sandbox,
  chromium,
}) => {
  test.skip(!chromium, 'The app has real paths, and the dialogs of its system.');
  sandbox.put('Cases/Inner/agreement.docx', agreement());
  const page = await sandbox.openWindow();
  await button(page, 'Open…').waitFor();
  await drop(page, sandbox.put('cut.docx', agreement().subarray(0, 2000)));
  await expect(page.getByRole('alertdialog')).toContainText('cut.docx');
  await expect(button(page, 'Try again')).toBeHidden();
  expect(readdirSync(sandbox.documents).sort()).toEqual(['Cases', 'cut.docx']);
  await page.keyboard.press('Escape');

  await button(page, 'Open…').click();
  await button(page, 'Cases').click();
  await button(page, 'Inner').click();
  await button(page, 'agreement.docx').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, 'agreement.docx').click();
  await expect(sheet(page)).toContainText('thirty');

  const ended = once(sandbox.server, 'exit');
  sandbox.server.kill('SIGINT');
  await ended;
  await expect(page.getByRole('alert')).toContainText('start it again');
  await page.close();
  // The browser logs each request that finds nobody.
  sandbox.errors = sandbox.errors.filter((error) => !error.includes('net::ERR_'));
});

test('in the app: a notification keeps its click, and quitting waits for a save', async ({ sandbox, chromium }) => {
  test.skip(Boolean(chromium), 'A browser has neither.');
  const file = sandbox.put('long.docx', await longContract(60));
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow()]);
  await button(page, 'Open…').waitFor();
  await sandbox.app.evaluate(({ Notification }) => {
    Notification.isSupported = () => true;
    Notification.prototype.show = function () {
      globalThis.shown = new WeakRef(this);
    };
  });
  await agent.propose(file, [{ find: 'REF-1.', old_text: 'promptly', new_text: 'at once' }]);
  await expect.poll(() => sandbox.app.evaluate(() => 'shown' in globalThis)).toBe(true);
  await sandbox.app.evaluate(() => {
    const require = (name) => process.mainModule.require(name);
    require('node:v8').setFlagsFromString('--expose-gc');
    require('node:vm').runInNewContext('gc')();
    globalThis.shown.deref().emit('click');
  });
  await button(card(page, 'at once'), 'Accept').click();
  await expect(page.getByText('1 change not saved yet')).toBeVisible();

  await page.evaluate(async (path) => {
    void window.countersign.callForJson('save', { path, mode: 'direct' });
    await window.countersign.callForJson('none', {});
  }, file);
  await sandbox.closeWindow();
  expect(await partOf(file)).toContain('at once');
});
