import { extname } from 'node:path';
import { alreadyExists, homeFolder, isTaken, locate } from '../workspace/disk/paths';
import { makeChangeList } from '../workspace/export/change-list';
import { writeDerived } from '../workspace/export/derived';
import { makeRedline } from '../workspace/export/redline';
import { reviewerName } from '../workspace/store/settings';
import { openTyped } from './files';
import { printable } from './outcome';

export async function redline(
  olderPath: string,
  newerPath: string,
  output: string,
  options: { author?: string; table?: boolean },
): Promise<void> {
  const [home, destination] = [homeFolder(), locate(output)];
  if (isTaken(destination)) throw alreadyExists(destination);
  const author = options.author ?? reviewerName(home);
  const [older, newer] = [await openTyped(olderPath), await openTyped(newerPath)];
  const derived = options.table
    ? await makeChangeList(newer, { older, to: extname(destination) })
    : await makeRedline(older, newer, { author });
  await writeDerived(destination, derived, { home, savedBy: author });
  console.log(destination);
  for (const loss of derived.losses) console.error(printable(loss));
}
