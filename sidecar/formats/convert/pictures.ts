import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { imageSize } from 'image-size';
import type { ObjectInline } from '../../model/document';
import { placesOf } from '../../model/document/places';
import { Refusal } from '../../model/refusal';
import type { Manuscript } from './runs';
import type { ImageAccess } from './types';

/** Sized in points. */
export interface Picture {
  bytes: Buffer;
  type: 'png' | 'jpg' | 'gif' | 'bmp';
  width: number;
  height: number;
}

/** The pictures that could be read, by their objects' content. */
export type Pictures = ReadonlyMap<ObjectInline['content'], Picture | undefined>;

const SIGNATURES = [
  { type: 'png', hex: '89504e47' },
  { type: 'jpg', hex: 'ffd8ff' },
  { type: 'gif', hex: '47494638' },
  { type: 'bmp', hex: '424d' },
] as const;
const LARGEST_BYTES = 50 * 1024 * 1024;
const ROOM = { width: 420, height: 640 };
const POINTS_PER_PIXEL = 0.75;

/** Reads the images that a Markdown file points to, and records why any is left out. */
export async function loadPictures(
  { document, losses }: Manuscript,
  access: ImageAccess | undefined,
): Promise<Pictures> {
  const pictures = new Map<string, Picture | undefined>();
  const objects = placesOf(document).paragraphs.flatMap(({ node }) =>
    node.inlines.filter((inline) => inline.type === 'object'),
  );
  for (const { image, content } of objects) {
    if (!image || pictures.has(content)) continue;
    const [address] = JSON.parse(content) as [string];
    const loaded = await load(address, access);
    const picture = typeof loaded === 'string' ? loaded : measure(loaded);
    if (typeof picture === 'string') losses.add(`the image ${address.slice(0, 80)}: ${picture}`);
    pictures.set(content, typeof picture === 'string' ? undefined : picture);
  }
  return pictures;
}

/** The bytes, or the reason why there are none. */
async function load(address: string, access: ImageAccess | undefined): Promise<Buffer | string> {
  const embedded = /^data:[^,]*;base64,/i.exec(address);
  if (embedded) return Buffer.from(address.slice(embedded[0].length), 'base64');
  const name = unescaped(
    address.replace(/^file:\/\/(?:localhost)?(?:\/(?=[a-z]:)|(?=\/))/i, '').replace(/[?#].*/s, ''),
  );
  // Two slashes name another machine, which Windows would call on.
  if (/^(?:[a-z][a-z\d+.-]+:|[/\\]{2})/i.test(name)) return 'remote images are never fetched';
  if (!access) return 'it lies outside the file';
  try {
    const absolute = path.resolve(access.folder, name);
    const file = access.resolve?.(absolute) ?? absolute;
    const facts = await stat(file);
    if (!facts.isFile()) return 'it is no file';
    return facts.size > LARGEST_BYTES ? 'it is too large' : await readFile(file);
  } catch (error) {
    return error instanceof Refusal && error.code === 'outside_roots'
      ? 'it lies outside the roots'
      : 'it was not found';
  }
}

function unescaped(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

function measure(bytes: Buffer): Picture | string {
  const type = SIGNATURES.find(({ hex }) => bytes.toString('hex', 0, 4).startsWith(hex))?.type;
  if (!type) return 'it is not PNG, JPEG, GIF or BMP';
  try {
    const { width, height } = imageSize(bytes);
    const scale = Math.min(POINTS_PER_PIXEL, ROOM.width / width, ROOM.height / height);
    return width > 0 && height > 0 ? { bytes, type, width: width * scale, height: height * scale } : 'it is damaged';
  } catch {
    return 'it is damaged';
  }
}
