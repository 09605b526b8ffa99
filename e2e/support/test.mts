import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test as base, expect } from '@playwright/test';
import { Sandbox, launchBrowser } from './sandbox.mjs';

export { expect };

/** Each test runs once in Electron and once in a browser, and fails if the window logs an error. */
export const test = base.extend({
  chromium: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use, { project }) => {
      const browser = project.name === 'browser' ? await launchBrowser() : undefined;
      await use(browser);
      await browser?.close();
    },
    { scope: 'worker' },
  ],
  async sandbox({ chromium }, use, info) {
    const sandbox = new Sandbox(chromium);
    await use(sandbox);
    if (info.status !== info.expectedStatus)
      await sandbox.page?.screenshot({ path: info.outputPath('window.png') }).catch(() => {});
    await sandbox.clear();
    expect(sandbox.errors).toEqual([]);
  },
});

const listed = (page) => page.getByRole('list', { name: 'Proposals' }).getByRole('listitem');
export const cards = (page) => listed(page).filter({ hasNot: page.locator('.card.tracked') });
export const trackedCards = (page) => listed(page).filter({ has: page.locator('.card.tracked') });
export const card = (page, text) => cards(page).filter({ hasText: text });
export const sheet = (page) => page.getByRole('document', { name: 'Document' });
export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
export const saveButton = (page) => button(page, /^Save/).first();
export const chosenCard = (page) => page.locator('[data-card][aria-current=true]');

export async function chooseFromMenu(page, trigger, item) {
  await trigger.click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** Runs an action that asks for a file, and answers with this one. No test can click in the system's own dialog. */
export async function answeringWith(sandbox, file, action) {
  await sandbox.app?.evaluate(({ dialog }, chosen) => {
    dialog.showOpenDialog = async () => ({ filePaths: [chosen] });
    dialog.showSaveDialog = async () => ({ filePath: chosen });
  }, file);
  await action();
  if (sandbox.app) return;
  await sandbox.page.getByLabel(/File name or path|파일 이름 또는 경로/).fill(file);
  await sandbox.page.keyboard.press('Enter');
}

/** A drop as the system makes it, with a file on disk. */
export async function drop(page, file) {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
}

/** Selects words of the sheet that stand in one piece of text. */
export async function selectText(page, words) {
  await sheet(page)
    .getByText(words)
    .last()
    .evaluate((element, wanted) => {
      const node = [...element.childNodes].find((child) => child.textContent.includes(wanted));
      const start = node.textContent.indexOf(wanted);
      getSelection().setBaseAndExtent(node, start, node, start + wanted.length);
    }, words);
}

/** Has the system only write down what it is asked to open. Returns what reads that list. */
export function recordOpenings(sandbox) {
  const folder = path.join(sandbox.scratch, 'bin');
  const log = path.join(folder, 'opened');
  mkdirSync(folder);
  // macOS shows a file in its folder with `open -R FILE`.
  const script = `#!/bin/sh\n[ "$1" = -R ] && set -- "$(dirname "$2")"\nprintf '%s\\n' "$1" >> '${log}'\n`;
  for (const name of ['xdg-open', 'open']) writeFileSync(path.join(folder, name), script, { mode: 0o755 });
  if (process.platform !== 'win32') sandbox.env.PATH = `${folder}${path.delimiter}${sandbox.env.PATH}`;
  sandbox.env.DISPLAY ??= ':99';
  sandbox.openingsLog = log;
  return () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []);
}
