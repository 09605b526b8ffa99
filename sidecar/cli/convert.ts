import { existsSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { convert } from '../formats/convert';
import { Refusal } from '../model/refusal';
import { asCopyOf, writeNewFile } from '../workspace/disk/files';
import { expandPath } from '../workspace/disk/paths';
import { openTyped } from './files';
import { printable, UsageError } from './outcome';

export async function convertFile(input: string, output: string): Promise<void> {
  const destination = expandPath(output);
  const extension = extname(destination);
  if (extension === '') throw new UsageError(`${output} has no extension to say which format is wanted.`);
  if (existsSync(destination)) throw new Refusal('file_error', `${destination} exists, and convert never overwrites.`);

  const source = await openTyped(input);
  const { bytes, dropped } = await convert(source.file, extension, { images: { folder: dirname(source.path) } });
  await writeNewFile(destination, bytes, asCopyOf(source.path));
  console.log(destination);
  for (const loss of dropped) console.error(`Not carried over: ${printable(loss)}`);
}
