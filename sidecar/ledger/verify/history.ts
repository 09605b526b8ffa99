import type { Receipt, ReceiptLink } from '../receipts/schema';
import { ReceiptStore } from '../receipts/store';

export interface Chain {
  /** The sound receipts before the given one, newest first. */
  earlier: Receipt[];
  /** Why the chain ends before the document's first save. */
  gap?: { isMissing: boolean; message: string };
}

/** A receipt names the hash of the one before, so a chain cannot loop. */
export async function chainBefore(store: ReceiptStore, receipt: Receipt): Promise<Chain> {
  const earlier: Receipt[] = [];
  for (let later = receipt; later.previous; ) {
    const stored = await store.get(later.previous);
    if (!stored?.value) {
      const subject = `The receipt before the save of ${later.created}`;
      const message = stored
        ? `${subject}, ${stored.path}, is not sound: ${stored.fault}.`
        : `${subject}, ${later.previous.hash}, is not in the store.`;
      return { earlier, gap: { isMissing: !stored, message } };
    }
    later = stored.value;
    earlier.push(later);
  }
  return { earlier };
}

/** A copy starts a chain of its own, but holds what the saves of its source wrote. Those are found by digest. */
export async function savesOfSources(store: ReceiptStore, own: readonly Receipt[]): Promise<Receipt[]> {
  const saves = [...own];
  for (let first = saves.at(-1); first && !first.previous; first = saves.at(-1)) {
    const { baseline, created, provenance } = first;
    const exported = provenance.findLast((source) => source.origin === 'export' && source.at === created);
    const seen = new Set(saves.map(({ hash }) => hash));
    const candidates = await store.find(exported?.digest ?? baseline.digest);
    const isSource = (save: Receipt): boolean => !save.undoes && save.created <= created && !seen.has(save.hash);
    const source = candidates.find(({ value }) => value && isSource(value))?.value;
    if (!source) break;
    saves.push(source, ...(await chainBefore(store, source)).earlier.filter(({ hash }) => !seen.has(hash)));
  }
  return saves.slice(own.length);
}

/** A document's receipts, newest first: from the last that its journal knows, or else from that of its digest. */
export async function receiptHistory(
  home: string,
  path: string,
  digest: string,
  lastReceipt?: ReceiptLink,
): Promise<{ receipts: Receipt[]; fault?: string }> {
  const store = await ReceiptStore.of(home, path);
  const newest = (lastReceipt && (await store.get(lastReceipt))) ?? (await store.findFor(path, digest))[0];
  if (!newest) return { receipts: [] };
  if (!newest.value) return { receipts: [], fault: `The receipt ${newest.path} is not sound: ${newest.fault}.` };
  const { earlier, gap } = await chainBefore(store, newest.value);
  return { receipts: [newest.value, ...earlier], fault: gap?.message };
}
