import { reopen } from '../../formats/accepted';
import { type ConvertOptions, convert } from '../../formats/convert';
import { asCopyOf, writeNewFile } from '../disk/files';
import { demandNew } from '../disk/paths';
import { makeChangeList } from './change-list';
import { type CleanCopy, type Keep, makeCleanCopy } from './clean-copy';
import { type Derived, type Signing, writeDerived } from './derived';
import { makeRedline, type NamedFile } from './redline';

/** What the window, the tools and the command line can all ask for. */
export type Order =
  | { product: 'copy'; keep: Keep }
  /** With `keep`, it is also cleaned. */
  | { product: 'redline'; older: NamedFile; author: string; keep?: Keep }
  | { product: 'list'; older?: NamedFile; comments: Keep['comments']; to: string }
  /** With `keep`, a clean copy is converted. */
  | { product: 'conversion'; to: string; keep?: Keep; options?: ConvertOptions };

export interface Outgoing extends Derived, Partial<Pick<CleanCopy, 'removed' | 'remaining'>> {
  /** A conversion gets no receipt, and its `losses` are short phrases. */
  isConversion?: boolean;
}

/** Nothing is written, and the original is only read. */
export async function makeOutgoing(source: NamedFile, order: Order, signal?: AbortSignal): Promise<Outgoing> {
  switch (order.product) {
    case 'copy':
      return makeCleanCopy(source, order.keep, signal);
    case 'list':
      return makeChangeList(source, { ...order, signal });
    case 'redline': {
      const redline = await makeRedline(order.older, source, { author: order.author, signal });
      if (!order.keep) return redline;
      const file = await reopen(source.file, redline.bytes, signal);
      const keep = { ...order.keep, changes: true };
      const { bytes, removed, remaining } = await makeCleanCopy({ ...source, file }, keep, signal);
      return { ...redline, bytes, removed, remaining };
    }
    case 'conversion': {
      const copy = order.keep && (await makeCleanCopy(source, order.keep, signal));
      const { bytes, dropped, target } = await convert(copy?.file ?? source.file, order.to, {
        ...order.options,
        signal,
      });
      const { extensions, mediaType } = target;
      const sources = [{ role: 'original', path: source.path, bytes: source.file.raw.bytes }];
      const { removed, remaining, losses = [] } = copy ?? {};
      const made = { bytes, extensions, mediaType, sources, losses: [...losses, ...dropped] };
      return { ...made, product: target.name, removed, remaining, isConversion: true };
    }
  }
}

/** Whole or not at all, and never over another file. `path` is a real path. */
export async function writeOutgoing(path: string, outgoing: Outgoing, signing: Signing): Promise<void> {
  if (!outgoing.isConversion) {
    await writeDerived(path, outgoing, signing);
    return;
  }
  demandNew(path, outgoing.extensions);
  const [original] = outgoing.sources;
  await writeNewFile(path, outgoing.bytes, original && asCopyOf(original.path));
}
