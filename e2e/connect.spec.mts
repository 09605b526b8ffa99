import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { button, expect, test } from './support/test.mts';

function cursorFile(sandbox, content) {
  const file = path.join(sandbox.scratch, '.cursor', 'mcp.json');
  mkdirSync(path.dirname(file));
  writeFileSync(file, content);
  return file;
}

test('connects an agent to a folder, tests it, shows it on Home and disconnects it', async ({ sandbox }) => {
  const file = cursorFile(sandbox, '{"mcpServers": {"other": {"command": "other"}}}');
  const servers = () => JSON.parse(readFileSync(file, 'utf8')).mcpServers;
  const page = await sandbox.openWindow();
  await button(page, 'Connect an agent…').click();
  const dialog = page.getByRole('dialog', { name: 'Connect an agent' });
  await dialog.getByRole('radio', { name: 'Cursor' }).click();
  await expect(dialog).toContainText('What Cursor reads goes to its provider');

  await sandbox.app?.evaluate(({ dialog: system }, folder) => {
    system.showOpenDialog = async () => ({ filePaths: [folder] });
  }, sandbox.documents);
  await button(dialog, 'Add a folder…').click();
  if (!sandbox.app)
    await page
      .getByText(sandbox.documents)
      .waitFor()
      .then(() => button(page, 'Choose this folder').click());
  await expect(dialog.getByRole('listitem')).toHaveText(sandbox.documents);

  await button(dialog, 'Test connection').click();
  await expect(dialog.getByRole('status')).toContainText('propose_edits');
  expect(Object.keys(servers())).toEqual(['other']);

  await dialog.getByText('The exact configuration').click();
  const shown = JSON.parse(await dialog.getByText('"mcpServers"').innerText()).mcpServers.countersign;
  await button(dialog, 'Connect Cursor').click();
  await expect(dialog.getByRole('status')).toContainText('Quit Cursor fully');
  expect(servers()).toEqual({ other: { command: 'other' }, countersign: shown });
  expect(shown.args.at(-1)).toBe(sandbox.documents);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))).toEqual([]);

  await page.keyboard.press('Escape');
  await sandbox.connectAgent('Some agent');
  const agents = page.getByRole('region', { name: 'Agents' });
  await expect(agents).toContainText('Running now: Some agent');
  await button(agents, /Cursor/).click();
  await button(dialog, 'Disconnect').click();
  await expect(dialog).toContainText('Cursor: Not connected');
  expect(Object.keys(servers())).toEqual(['other']);
});

test('says in Korean that a file does not parse, and offers the configuration to copy', async ({ sandbox }) => {
  cursorFile(sandbox, '{"mcpServers": ');
  const page = await sandbox.openWindow([], { locale: 'ko-KR' });
  await button(page, '에이전트 연결…').click();
  await page.getByRole('radio', { name: 'Cursor' }).click();
  await expect(page.getByRole('alert')).toContainText('그대로 두었습니다');
  await expect(button(page, 'Cursor 연결')).toBeDisabled();
  await expect(page.getByText('"mcpServers"')).toBeVisible();
});

test('is honest about Claude Desktop: no folder, a connection that it undoes, a folder that goes', async ({
  sandbox,
}) => {
  const page = await sandbox.openWindow();
  await button(page, 'Connect an agent…').click();
  const dialog = page.getByRole('dialog', { name: 'Connect an agent' });
  await expect(dialog).toContainText(/extension.*quit Claude Desktop first/);
  await button(dialog, 'Connect Claude Desktop').click();
  await expect(dialog.getByRole('alert')).toContainText('Claude Desktop has no folder yet');
  await expect(dialog).toContainText('Claude Desktop: No folder is shared');
  await expect(dialog).not.toContainText('Connected');

  await dialog.getByText('The exact configuration').click();
  const file = await dialog.getByRole('definition').last().innerText();
  const settings = JSON.parse(readFileSync(file, 'utf8'));
  writeFileSync(file, '{}');
  await expect(dialog.getByRole('alert')).toContainText('The connection is gone');

  settings.mcpServers.countersign.args.push('--roots', sandbox.documents, path.join(sandbox.scratch, 'unplugged'));
  writeFileSync(file, JSON.stringify(settings));
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Agents' })).toContainText('A shared folder is missing');
});
