import * as fs from 'node:fs';
import JSZip from 'jszip';
import { expect, it } from 'vitest';
import { makeSandbox, propose } from '../testing/sandbox';
import { storedPicture, storePicture } from './pictures';

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
  'base64',
);

it('shows and saves a picture as it was proposed, and forgets it with the last document that has it', async () => {
  const sandbox = makeSandbox();
  const [agent, reviewer] = [sandbox.agent({ autoAccept: true }), sandbox.reviewer()];
  const form = fs.readFileSync(new URL('../../../assets/samples/application-ko.hwpx', import.meta.url));
  const [first, second] = [sandbox.put('a.hwpx', form), sandbox.put('b.hwpx', form)];
  const source = sandbox.put('seal.png', PIXEL);
  const image = await storePicture(sandbox.home, source);
  const edit = { op: 'insert_block', position: 'after', kind: 'image', new_text: 'A seal', image };
  for (const path of [first, second]) await propose(agent, path, '신청', edit);
  fs.rmSync(source);

  expect((await reviewer.media({ path: first, name: image.sha256 })).base64).toBe(PIXEL.toString('base64'));
  await reviewer.forget({ path: first });
  await agent.apply(second, {});
  const [saved] = (await JSZip.loadAsync(fs.readFileSync(second))).file(/BinData.*\.png$/);
  expect(await saved.async('nodebuffer')).toEqual(PIXEL);
  await reviewer.forget({ path: second });
  expect(storedPicture(sandbox.home, image.sha256)).toBeUndefined();
});
