import { reopen, withChangesAccepted } from '../../formats/accepted';
import type { OpenedFile } from '../../formats/format';
import { withPauses } from '../../formats/pause';
import { fingerprintOf } from '../../ledger/digest';
import { provingRedline, type Version } from '../../model/compare/proof';
import { present, Refusal } from '../../model/refusal';
import { mediaKeyOf, storyPartsOf } from '../outside/comparing';
import type { Derived, DerivedSource } from './derived';

/** A file with its ids, and where it came from. */
export interface NamedFile {
  path: string;
  file: OpenedFile;
}

export interface RedlineRequest {
  author: string;
  signal?: AbortSignal;
}

/** Their differences as tracked changes, proven. Its `losses` are the differences that have no mark. */
export async function makeRedline(
  older: NamedFile,
  newer: NamedFile,
  { author, signal }: RedlineRequest,
): Promise<Derived> {
  demandComparable(older.file, newer.file);
  if (author.trim() === '' || /[\p{Cc}\p{Cs}\ufffe\uffff]/u.test(author)) {
    throw new Refusal('validation_error', 'The author of a redline must be a name on one line.');
  }
  const date = new Date().toISOString().replace(/\.\d+Z$/, 'Z');
  const before = await withChangesAccepted(older.file, signal);
  const after = await withChangesAccepted(newer.file, signal);
  const written = present(await after.redlineFrom?.(before.raw, { author, date }), 'redline');

  const redline = await reopen(after, written.bytes, signal);
  const proof = await withPauses(provingRedline(versionOf(before), versionOf(after), versionOf(redline)), signal);
  if (proof.fault !== undefined) throw failedCheck(proof.fault);
  const fault = newFault(redline, before, after);
  if (fault !== undefined) throw failedCheck(fault);

  const converted = [older, newer].flatMap(({ file }) => file.converted?.losses ?? []);
  return {
    product: 'redline',
    bytes: written.bytes,
    extensions: [present(redlineExtension(after), 'extension')],
    mediaType: after.format.mediaType,
    sources: await sourcesOf(older, newer),
    losses: [...new Set([...written.unmarked, ...proof.unmarked, ...converted])],
  };
}

/** Undefined if its format has no redlines. A template or a file with macros does not open under the plain one. */
export function redlineExtension(file: OpenedFile): string | undefined {
  const { format, raw } = file;
  if (!file.redlineFrom) return undefined;
  return format.extensions.includes(raw.extension) ? raw.extension : format.extensions[0];
}

export async function sourcesOf(older: NamedFile, newer: NamedFile): Promise<DerivedSource[]> {
  const sourceOf = (role: string, { path, file }: NamedFile): DerivedSource => ({
    role,
    path,
    bytes: file.converted?.original ?? file.raw.bytes,
  });
  const { digest } = await fingerprintOf(newer.file);
  return [sourceOf('older version', older), { ...sourceOf('newer version', newer), digest }];
}

function demandComparable({ format: old }: OpenedFile, newer: OpenedFile): void {
  const { format, document } = newer;
  const hint = 'A comparison, or the table of old and new clauses, takes any two documents.';
  if (old !== format) {
    const message = `A redline needs two files of one format, and these are ${old.label} and ${format.label}.`;
    throw new Refusal('export_error', message, { hint });
  }
  if (!newer.redlineFrom) {
    throw new Refusal('export_error', `A redline needs Word or HWPX files, and these are ${format.label}.`, { hint });
  }
  const { protection } = document;
  if (protection && protection.allows !== 'tracked') {
    const message = `The newer document is ${protection.reason}, so it takes no tracked changes.`;
    throw new Refusal('protected_document', message, {
      hint: 'Remove the protection from a copy, or make the table of old and new clauses.',
    });
  }
}

function failedCheck(fault: string): Refusal {
  return new Refusal('gate_refused', `The redline failed its check, so nothing was written: ${fault}`, {
    hint: 'A comparison, or the table of old and new clauses, still shows the differences.',
  });
}

function versionOf(file: OpenedFile): Version {
  return { document: file.document, mediaKey: mediaKeyOf(file) };
}

/** A fault of structure of a kind that neither source has. */
function newFault(redline: OpenedFile, older: OpenedFile, newer: OpenedFile): string | undefined {
  const kept = new Set(newer.parts.names());
  const isChanged = (part: string): boolean =>
    !kept.has(part) || !newer.parts.stored(part).equals(redline.parts.stored(part));
  const changed = redline.parts.names().filter(isChanged);
  const faults = changed.flatMap((part) => redline.faults(part));
  if (faults.length === 0) return undefined;
  const kindOf = (fault: string): string => fault.replace(/\d+/g, '');
  const known = [
    ...[...storyPartsOf(older)].flatMap((part) => older.faults(part)),
    ...changed.filter((part) => kept.has(part)).flatMap((part) => newer.faults(part)),
  ];
  const kinds = new Set(known.map(kindOf));
  return faults.find((fault) => !kinds.has(kindOf(fault)));
}
