import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { draw } from '../renderer/sheet/draw';
import { layOut } from '../renderer/sheet/layout';
import { openFile } from '../sidecar/formats/registry';
import { assignIds } from '../sidecar/model/document/ids';
import { Refusal } from '../sidecar/model/refusal';

const CORPUS = process.env.COUNTERSIGN_CORPUS ?? '';
const LEAST_CONTRAST = 1.5;
/** Their text was once lost with a fill or a table style. It needs no backing, since its own ground is drawn. */
const ON_THEIR_OWN_GROUND = ['tika-018367.docx', 'tika-testWORD_2006ml.docx', 'sdk-ProjectQualityPlan_TP10185896.dotx'];

const files = readdirSync(CORPUS, { recursive: true, encoding: 'utf8' }).filter((name) =>
  /\.(do[ct][xm]|hwpx|pptx)$/.test(name),
);

function luminance(hex) {
  const channels = hex.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16) / 255);
  const [red, green, blue] = channels.map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

function cascade(outer, style) {
  const valueOf = (name) => new RegExp(`(?:^|;)${name}:([^;]+)`).exec(style ?? '')?.[1];
  return { ink: valueOf('color') ?? outer.ink, ground: valueOf('background') ?? outer.ground };
}

/** Each piece of text, with the colours that the drawn CSS gives it. */
function* textsOf(node, outer) {
  const colors = [node, ...(node.marks ?? [])].reduce((sofar, { attrs }) => cascade(sofar, attrs?.style), outer);
  const isBacked = node.marks?.some(({ attrs }) => attrs?.kind === 'faint');
  if (node.text?.trim()) yield { text: node.text, isBacked, ...colors };
  if (node.attrs?.label?.trim()) yield { text: node.attrs.label, ...cascade(colors, node.attrs.labelStyle) };
  for (const child of node.content ?? []) yield* textsOf(child, colors);
}

it('all text of every file can be made out on the sheet', async () => {
  const [unreadable, backed] = [[], []] as string[][];
  let drawnCount = 0;
  for (const name of files) {
    const file = await openFile(readFileSync(join(CORPUS, name)), name).catch((error) =>
      error instanceof Refusal ? undefined : Promise.reject(error),
    );
    if (!file) continue;
    drawnCount++;
    assignIds(file.document);
    for (const { story } of layOut(file.document).sections) {
      for (const { text, ink, ground, isBacked } of textsOf(draw(file.document, story.blocks), {
        ink: '#000000',
        ground: '#ffffff',
      })) {
        const ratio = luminance(ink) / luminance(ground);
        if (!(Math.max(ratio, 1 / ratio) >= LEAST_CONTRAST))
          unreadable!.push(`${name}: ${text} is ${ink} on ${ground}`);
        if (isBacked) backed!.push(`${name}: ${text}`);
      }
    }
  }
  expect(drawnCount).toBeGreaterThan(files.length * 0.9);
  expect(unreadable).toEqual([]);
  expect(files.filter((name) => ON_THEIR_OWN_GROUND.some((known) => name.endsWith(known)))).toHaveLength(3);
  expect(backed!.filter((line) => ON_THEIR_OWN_GROUND.some((known) => line.includes(known)))).toEqual([]);
});
