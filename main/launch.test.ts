import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { APP_ID, launchOf } from './launch';

const folder = resolve('/documents');

it('passes over switches and the project folder', () => {
  const argv = ['electron', '-r', 'loader.js', '--no-sandbox', '.', 'a.docx'];
  expect(launchOf(argv, { isDefaultApp: true, folder })).toEqual({
    paths: [resolve(folder, 'a.docx')],
    isBackground: false,
  });
});

it('takes a file address, as a Linux desktop gives it to a packaged app', () => {
  const file = resolve('/other/계약 1.docx');
  const argv = ['countersign', '--background', pathToFileURL(file).href];
  expect(launchOf(argv, { isDefaultApp: false, folder })).toEqual({ paths: [file], isBackground: true });
});

it("has the installer's id", () => {
  expect(readFileSync(new URL('../electron-builder.yml', import.meta.url), 'utf8')).toContain(`appId: ${APP_ID}\n`);
});
