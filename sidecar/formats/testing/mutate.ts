import { parseXml } from '../xml/scanner';
import { Archive } from '../zip/archive';
import { rewriteArchive } from '../zip/rewrite';
import { type Draw, pick } from './random-edits';

const EXTREME_BYTES = [0, 1, 0x7f, 0x80, 0xfe, 0xff];
const EXTREME_VALUES = [
  '',
  '0',
  '-1',
  '1',
  '1.5',
  '99',
  '65536',
  '2147483648',
  '1e99',
  'NaN',
  'x',
  'constructor',
  '__proto__',
  '../..',
  '/',
  '%',
];

/** One to three changes: a snippet put in, or a stretch cut, repeated or replaced. */
export function mutateText(text: string, snippets: readonly string[], draw: Draw): string {
  let result = text;
  for (let changes = 1 + draw(3); changes > 0; changes--) {
    const start = draw(result.length + 1);
    const end = start + pick(draw, [0, 0, 1, 1, draw(12)]);
    const replacement = pick(draw, [
      pick(draw, snippets),
      pick(draw, snippets),
      '',
      result.slice(start, end).repeat(2),
    ]);
    result = result.slice(0, start) + replacement + result.slice(end);
  }
  return result.replace(/\p{Surrogate}/gu, '');
}

/** Half of the changes fall near the end, where a zip and a PDF have their directories. */
export function mutateBytes(bytes: Buffer, draw: Draw): Buffer {
  if (draw(10) === 0) return bytes.subarray(0, draw(bytes.length));
  const result = Buffer.from(bytes);
  for (let changes = 1 + draw(4); changes > 0; changes--) {
    const at = pick(draw, [draw(result.length), result.length - 1 - draw(Math.min(400, result.length))]);
    result.fill(
      pick(draw, [draw(256), pick(draw, EXTREME_BYTES)]),
      at,
      Math.min(result.length, at + pick(draw, [1, 1, 2, 4])),
    );
  }
  return result;
}

/** A sound zip of well-formed parts, whose content makes no sense: this is what reaches a format's reader. */
export function mutatePackage(bytes: Buffer, draw: Draw): Buffer {
  const archive = new Archive(bytes);
  const parts = archive.names().filter((name) => /\.(xml|rels|hpf)$/.test(name) && archive.stored(name).length > 2);
  const main = parts.filter((name) => /document\d*\.xml$|section|slide\d+\.xml$|numbering|styles|header/.test(name));
  const name = pick(draw, main.length > 0 ? pick(draw, [parts, main, main]) : parts);
  if (draw(25) === 0) return rewriteArchive(archive, new Map([[name, pick(draw, [null, Buffer.alloc(0)])]]));

  const root = parseXml(archive.text(name), name);
  for (let changes = 1 + draw(6); changes > 0; changes--) {
    const elements = root.descendants();
    if (elements.length === 0) break;
    const [node, other] = [pick(draw, elements), pick(draw, elements)];
    const attributes = node.attributes().filter(([attribute]) => !attribute.startsWith('xmlns'));
    const setAttribute = (value: string | undefined) =>
      attributes.length > 0 && node.setAttribute(pick(draw, attributes)[0], value);
    pick(draw, [
      () => node.remove(),
      () => node.unwrap(),
      () => node.takeChildren(),
      () => node.after(node.copy()),
      () => node.append(other.copy()),
      () => node.rename(other.name),
      () => setAttribute(undefined),
      () => setAttribute(pick(draw, EXTREME_VALUES)),
      () => setAttribute(pick(draw, EXTREME_VALUES)),
      () => setAttribute(other.attributes()[0]?.[1]),
    ])();
  }
  return rewriteArchive(archive, new Map([[name, Buffer.from(root.toString())]]));
}

/** How many times to repeat a quick run: `COUNTERSIGN_FUZZ=100` makes it a long one. */
export const FUZZ_FACTOR = Number(process.env.COUNTERSIGN_FUZZ ?? 1);
