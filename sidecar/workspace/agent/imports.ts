import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { openFile } from '../../formats/registry';
import { hexOf, sha256 } from '../../ledger/digest';
import { withLock } from '../../ledger/journal/lock';
import { Refusal } from '../../model/refusal';
import type { ImportChunk } from './api';
import { writeNewFile } from '../disk/files';
import { faultOnWindows } from '../disk/names';
import { freeName } from '../disk/paths';
import type { Current } from '../snapshot';
import { listFolder } from '../store/json-files';
import type { Workspace } from '../workspace';

export const INBOX = '_inbox';

const UPLOAD_LIFE_MS = 60 * 60 * 1000;

/** The whole file once its last chunk is in. Chunks wait in the home store, so any process can take the next. */
export async function receiveChunk(
  home: string,
  chunk: ImportChunk,
  maxBytes: number,
): Promise<{ whole: Buffer; forget(): void } | { uploadId: string; received: number }> {
  demandBareName(chunk.name);
  const bytes = decodeBase64(chunk.contentBase64);
  const isFinal = chunk.final ?? true;
  if (chunk.uploadId === undefined && isFinal) {
    demandFits(chunk, 0, bytes, maxBytes);
    return { whole: demandHash(bytes, chunk.sha256), forget: () => undefined };
  }

  const folder = join(home, 'uploads');
  dropExpired(folder);
  const uploadId = chunk.uploadId ?? randomUUID().slice(0, 13);
  const file = join(folder, hexOf(sha256(`${uploadId} ${chunk.name}`)));
  return withLock(home, file, () => {
    if (chunk.uploadId !== undefined && !existsSync(file)) {
      throw invalid(`There is no upload ${uploadId} of ${chunk.name}. Unfinished uploads expire in an hour.`);
    }
    const received = chunk.uploadId === undefined ? 0 : statSync(file).size;
    demandFits(chunk, received, bytes, maxBytes);
    if (isFinal) {
      if (chunk.sha256 === undefined) throw invalid("The last chunk needs the whole file's sha256.", received);
      const whole = demandHash(Buffer.concat([readFileSync(file), bytes]), chunk.sha256, received);
      return { whole, forget: () => rmSync(file, { force: true }) };
    }
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    appendFileSync(file, bytes, { mode: 0o600 });
    return { uploadId, received: received + bytes.length };
  });
}

/** Puts the file in `folder` under a free name, if it is a document of the kind that its name says. */
export async function admit(
  workspace: Workspace,
  folder: string,
  name: string,
  bytes: Buffer,
  signal?: AbortSignal,
): Promise<Current> {
  const file = await openFile(bytes, name, signal);
  if (!file.converted && !file.format.extensions.includes(extname(name).toLowerCase())) {
    throw invalid(`${name} is a ${file.format.label} file, so its name must end in ${file.format.extensions[0]}.`);
  }
  const origin = { origin: 'import' as const, name, sha256: sha256(bytes), size: bytes.length };
  return withLock(workspace.home, folder, () => {
    const path = freeName(join(folder, name));
    const provenance = [{ ...origin, at: new Date().toISOString() }];
    return workspace.document(path).begin(file, provenance, () => writeNewFile(path, bytes));
  });
}

/** Nothing would be lost with it: it is as it arrived, and nothing about it is staged or was saved. */
export function isUntouchedImport({ state, version }: Current): boolean {
  const [first] = state.provenance;
  const isAsImported = first?.origin === 'import' && first.sha256 === version.sha256;
  const isInUse = state.changes.length > 0 || state.requests.length > 0;
  return isAsImported && !isInUse && !state.lastReceipt && !state.formerPath;
}

function demandBareName(name: string): void {
  const isUnsafe = /[\p{Surrogate}\p{Bidi_Control}]|^[.\s]|^~\$|\s$/u.test(name);
  if (name === '' || isUnsafe || faultOnWindows(name) || Buffer.byteLength(name) > 240) {
    throw invalid(
      'The name must be a bare file name such as report.docx: no folder, leading dot or \\ / : * ? " < > |.',
    );
  }
}

function decodeBase64(content: string): Buffer {
  const compact = content.replace(/^data:[^,]*;base64,/, '').replace(/\s+/g, '');
  const digits = compact.replace(/={1,2}$/, '');
  if (/[^\w+/-]/.test(digits) || digits.length % 4 === 1) throw invalid('content_base64 is not base64.');
  return Buffer.from(digits, 'base64');
}

function demandFits({ offset, uploadId }: ImportChunk, received: number, bytes: Buffer, maxBytes: number): void {
  if (offset === undefined ? uploadId !== undefined : offset !== received) {
    const fault = offset === undefined ? 'has no offset' : `starts at ${offset}`;
    throw invalid(`The chunk ${fault}, and ${received} bytes have arrived so far.`, received);
  }
  if (received + bytes.length > maxBytes) {
    throw new Refusal('limit_exceeded', `An import may have at most ${maxBytes} bytes.`, {
      hint: 'Ask the user to put the file in a root folder, or to raise COUNTERSIGN_IMPORT_MAX_BYTES.',
    });
  }
}

function demandHash(whole: Buffer, claimed: string | undefined, received?: number): Buffer {
  const actual = hexOf(sha256(whole));
  if (claimed === undefined || hexOf(claimed).toLowerCase() === actual) return whole;
  throw invalid(`What arrived has the sha256 ${actual}, and not ${claimed}.`, received);
}

function dropExpired(folder: string): void {
  for (const name of listFolder(folder)) {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > UPLOAD_LIFE_MS) rmSync(join(folder, name), { force: true });
  }
}

function invalid(message: string, received?: number): Refusal {
  if (received === undefined) return new Refusal('validation_error', message, { hint: 'Call import_document again.' });
  return new Refusal('validation_error', message, {
    hint: `Call import_document again with the chunk that starts at offset ${received}.`,
    details: { received },
  });
}
