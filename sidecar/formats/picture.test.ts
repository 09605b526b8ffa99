import { expect, it } from 'vitest';
import { measurePicture } from './picture';
import { PNG } from './testing/picture';

const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');

/** The headers of a JPEG of 600 by 300 pixels at 300 dpi. */
function jpeg(orientation = 1) {
  const jfif = 'ffe0 0010 4a46494600 0101 01 012c 012c 0000';
  const exif = `ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`;
  return hex(`ffd8 ${jfif} ${exif} ffc0 000b 08 012c 0258 01 011100 ffd9`);
}

it('gives a scan its real size, and a screenshot that of the screen', async () => {
  const at192Dpi = Buffer.concat([
    PNG.subarray(0, 33),
    hex('00000009 70485973 00001d87 00001d87 01 8fe5f165'),
    PNG.subarray(33),
  ]);
  expect(await measurePicture(PNG, 'a.png')).toEqual({ media_type: 'image/png', width_pt: 30, height_pt: 15 });
  expect(await measurePicture(at192Dpi, 'a.png')).toMatchObject({ width_pt: 15 });
  expect(await measurePicture(jpeg(), 'a.png')).toEqual({ media_type: 'image/jpeg', width_pt: 144, height_pt: 72 });
});

it.each([
  [Buffer.from('GIF89a'), /no PNG or JPEG/],
  [PNG.subarray(0, 50), /cut short/],
  [hex('ffd8ff'), /cut short/],
  [jpeg(6), /on its side/],
])('names what is wrong with a picture: %#', async (bytes, cause) => {
  await expect(measurePicture(bytes, 'seal')).rejects.toThrow(cause);
});
