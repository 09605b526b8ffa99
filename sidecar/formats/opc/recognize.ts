import type { RawFile } from '../format';
import { Package } from './package';

/** Whether the file is an Office package whose main part has a content type of this family. */
export function hasMainPart({ archive }: RawFile, family: RegExp): boolean {
  const source = archive && new Package(archive);
  const main = source?.mainPart();
  return main !== undefined && family.test(source?.contentType(main) ?? '');
}
