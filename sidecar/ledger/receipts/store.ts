import { realpath, rm, rmdir, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { hexOf } from '../digest';
import { createWhole, listIfPresent, readIfPresent } from './files';
import { signerOf } from './key';
import { linkTo, type Receipt, type ReceiptBody, type ReceiptLink } from './schema';
import { type Checked, parseJson, seal, serializeReceipt, unseal } from './seal';

const STORE_FOLDER = '.countersign';
const RECEIPT_FILE = /^([0-9a-f]{64})\.json$/;

export type StoredReceipt = Checked<Receipt> & { path: string };

/** Where the bytes of a baseline are kept, if they are. `sha256` is their plain hash. */
export function baselinePath(home: string, sha256: string): string {
  return join(home, 'baselines', hexOf(sha256));
}

/** The receipts within reach of one document: the home store, and a `.countersign` folder beside or above it. */
export class ReceiptStore {
  private constructor(
    readonly home: string,
    private readonly project: string | undefined,
  ) {}

  static async of(home: string, documentPath: string): Promise<ReceiptStore> {
    return new ReceiptStore(home, await findProjectStore(home, documentPath));
  }

  /** Signs and stores. Doing it again, as after a crash, changes nothing. */
  async seal(body: ReceiptBody): Promise<Receipt> {
    const receipt = seal(body, await signerOf(this.home));
    const text = serializeReceipt(receipt);
    await createWhole(receiptPath(this.home, linkTo(receipt)), text, 'private');
    if (this.project) await createWhole(receiptPath(this.project, linkTo(receipt)), text, 'shared');
    return receipt;
  }

  /** Every receipt whose result has this digest: the sound ones first, and of those the newest first. */
  async find(digest: string): Promise<StoredReceipt[]> {
    const listings = await Promise.all(this.folders().map((store) => listIfPresent(digestFolder(store, digest))));
    const hashes = new Set(listings.flat().flatMap((name) => RECEIPT_FILE.exec(name)?.[1] ?? []));
    const found: StoredReceipt[] = [];
    for (const hex of hashes) {
      const stored = await this.get({ digest, hash: `sha256:${hex}` });
      if (stored) found.push(stored);
    }
    return found.sort((a, b) => (b.value?.created ?? '').localeCompare(a.value?.created ?? ''));
  }

  /**
   * Those that can speak for a file whose journal does not name them. An undo gives back bytes that every untouched
   * copy has too, so its receipt counts only where it came along with a file of that name.
   */
  async findFor(documentPath: string, digest: string): Promise<StoredReceipt[]> {
    return (await this.find(digest)).filter(
      ({ value, path }) => !value?.undoes || (!this.isInHome(path) && value.document.name === basename(documentPath)),
    );
  }

  /** A sound copy if any store has one. */
  async get(link: ReceiptLink): Promise<StoredReceipt | undefined> {
    let damaged: StoredReceipt | undefined;
    for (const store of this.folders()) {
      const stored = await load(receiptPath(store, link), link);
      if (stored?.value) return stored;
      damaged ??= stored;
    }
    return damaged;
  }

  /** Removes a receipt from the home store. A copy in the user's own folder is theirs. */
  async forget(link: ReceiptLink): Promise<void> {
    await rm(receiptPath(this.home, link), { force: true });
    const folder = digestFolder(this.home, link.digest);
    if ((await listIfPresent(folder)).length === 0) await rmdir(folder).catch(() => undefined);
  }

  isInHome(receiptFile: string): boolean {
    return receiptFile.startsWith(join(this.home, 'receipts'));
  }

  folders(): string[] {
    return this.project ? [this.home, this.project] : [this.home];
  }
}

function digestFolder(store: string, digest: string): string {
  return join(store, 'receipts', hexOf(digest));
}

function receiptPath(store: string, { digest, hash }: ReceiptLink): string {
  return join(digestFolder(store, digest), `${hexOf(hash)}.json`);
}

async function load(path: string, link: ReceiptLink): Promise<StoredReceipt | undefined> {
  const bytes = await readIfPresent(path);
  if (!bytes) return undefined;
  const json = parseJson(bytes);
  const checked = json.fault === undefined ? unseal(json.value) : json;
  if (checked.value && (checked.value.hash !== link.hash || checked.value.result.digest !== link.digest)) {
    return { path, fault: 'another receipt has taken its place' };
  }
  return { ...checked, path };
}

/** The default home store has the same name, and lies above most documents, but is nobody's project. */
async function findProjectStore(home: string, documentPath: string): Promise<string | undefined> {
  const real = (path: string): Promise<string> => realpath(path).catch(() => resolve(path));
  const homes = [await real(home), await real(join(homedir(), STORE_FOLDER))];
  for (let folder = dirname(await real(documentPath)); ; folder = dirname(folder)) {
    const candidate = join(folder, STORE_FOLDER);
    const found = await stat(candidate).catch(() => undefined);
    if (found?.isDirectory() && !homes.includes(await real(candidate))) return candidate;
    if (folder === dirname(folder)) return undefined;
  }
}
