import { extname } from 'node:path';
import { alreadyExists, homeFolder, isTaken, locate } from '../workspace/disk/paths';
import type { Keep } from '../workspace/export/clean-copy';
import { makeOutgoing, type Order, writeOutgoing } from '../workspace/export/outgoing';
import { reviewerName } from '../workspace/store/settings';
import { openTyped } from './files';
import { printable } from './outcome';

interface Options {
  keepChanges?: boolean;
  keepComments?: boolean;
  keepComment?: string[];
  from?: string;
}

/** The name's extension may ask for another format, such as `.hwp` or `.pdf`. */
export function clean(input: string, output: string, options: Options): Promise<void> {
  const keep = keepOf(options);
  const to = extname(output).toLowerCase();
  const isConverted = to === '.hwp' || to === '.pdf';
  return send(input, output, isConverted ? { product: 'conversion', to, keep } : { product: 'copy', keep });
}

export async function changes(input: string, output: string, options: Options): Promise<void> {
  const older = options.from === undefined ? undefined : await openTyped(options.from);
  return send(input, output, { product: 'list', older, comments: keepOf(options).comments, to: extname(output) });
}

function keepOf({ keepChanges, keepComments, keepComment }: Options): Keep {
  return { changes: keepChanges, comments: keepComments ?? keepComment };
}

async function send(input: string, output: string, order: Order): Promise<void> {
  const [home, destination] = [homeFolder(), locate(output)];
  if (isTaken(destination)) throw alreadyExists(destination);
  const source = await openTyped(input);
  const outgoing = await makeOutgoing(source, order);
  await writeOutgoing(destination, outgoing, { home, savedBy: reviewerName(home) });
  console.log(destination);
  for (const loss of outgoing.losses) console.error(`Not carried over: ${printable(loss)}`);
  for (const sentence of outgoing.remaining ?? []) console.error(printable(sentence));
}
