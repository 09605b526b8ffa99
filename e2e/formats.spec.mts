import { existsSync, readFileSync, renameSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { HwpDocument, initSync } from '@rhwp/core';
import { button, card, expect, saveButton, sheet, test } from './support/test.mts';

// Playwright loads the sidecar's sources as CommonJS.
const require = createRequire(import.meta.url);
const { hwpxBytes, memo, p } = require('../sidecar/formats/hwpx/testing/fixtures.ts');
const { buildPdf } = require('../sidecar/formats/pdf/testing/pages.ts');
const { buildDeck, shape } = require('../sidecar/formats/pptx/testing/deck.ts');

test('a PDF is read-only, a deck has a section for each slide, and a renamed file keeps its tab', async ({
  sandbox,
}) => {
  const pdf = sandbox.put('letter.pdf', buildPdf([[['Yours faithfully', 72, 700]]]));
  const slides = [{ shapes: shape(['Results'], 'title') }, { shapes: shape(['Sales rose']) }];
  const deck = sandbox.put('deck.pptx', await buildDeck(slides));
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow([deck, pdf])]);
  await expect(sheet(page)).toContainText('Yours faithfully');
  await expect(page.getByText('PDF files are read-only here.')).toBeVisible();
  await expect(saveButton(page)).toHaveCount(0);

  await agent.propose(deck, [{ old_text: 'rose', new_text: 'doubled' }]);
  await button(page, 'deck.pptx 1 waiting').click();
  await expect(sheet(page).getByRole('group', { name: 'Slide 1' })).toContainText('Results');
  await expect(sheet(page).getByRole('group', { name: 'Slide 2' }).locator('ins')).toHaveText('doubled');
  await expect(page.getByRole('radio', { name: 'Tracked' })).toBeDisabled();

  const renamed = path.join(sandbox.documents, 'final.pptx');
  renameSync(deck, renamed);
  await expect(page).toHaveTitle(/final\.pptx/);
  await button(card(page, 'doubled'), 'Accept').click();
  await saveButton(page).click();
  await expect.poll(() => agent.read(renamed)).toContain('Sales doubled');
});

test('a binary HWP is saved as a new HWPX, and the window moves on to that', async ({ sandbox }) => {
  initSync({ module: readFileSync(require.resolve('@rhwp/core/rhwp_bg.wasm')) });
  const hwpx = await hwpxBytes(p('장소는 대강당 입니다') + p(memo(1, '확인 바람', '비고')));
  const original = Buffer.from(new HwpDocument(hwpx).exportHwp());
  const file = sandbox.put('신청서.hwp', original);
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow([file])]);
  await agent.propose(file, [{ old_text: '대강당', new_text: '체육관' }]);
  await expect(page.getByText('Saving makes a new .hwpx file')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText('The new file will lack: the text of 1 memo')).toBeVisible();
  await button(card(page, '체육관'), 'Accept').click();
  await saveButton(page).click();

  await expect(page).toHaveTitle(/신청서\.hwpx/);
  await expect(button(page, 'Open in Hancom')).toBeVisible();
  await expect(page.getByText('Saving makes a new')).toBeHidden();
  await expect(sheet(page)).toContainText('체육관');
  expect(existsSync(`${file}x`)).toBe(true);
  expect(readFileSync(file).equals(original)).toBe(true);
});
