import type { KeptBlocks, OpenedFile, WriteOptions } from '../../formats/format';
import { pause } from '../../formats/pause';
import { identify } from '../../formats/registry';
import type { Document } from '../../model/document';
import type { IdState } from '../../model/document/ids';
import type { SaveMode } from '../../model/edits';
import type { Authored } from '../../model/operations';
import { Refusal } from '../../model/refusal';
import { resolveRevisions } from '../../model/revisions/resolve';
import { contentFault, operationsOfSave, type Save } from './content';
import { reachOf } from './reach';
import { ResultIds } from './result-ids';
import { changedParts, untouchedFault } from './untouched';

export { contentFault, type Save } from './content';

export interface Spliced extends Save {
  /** Read from the new bytes, with its ids. */
  file: OpenedFile;
  ids: IdState;
}

/**
 * Has the format write the operations, and gives the result only if it reads back as the model predicts, changes
 * nothing else and has no new fault. Throws `gate_refused` otherwise. Nothing is written to disk.
 */
export async function spliceThroughGate(
  baseline: OpenedFile,
  ids: IdState,
  given: readonly Authored[],
  wanted: SaveMode,
  signal?: AbortSignal,
  pictures?: WriteOptions['pictures'],
): Promise<Spliced> {
  const { document, format } = baseline;
  const save = { mode: modeFor(baseline, wanted), date: unusedDate(document) };
  const operations = operationsOfSave(baseline, given, save.mode);
  const kept: KeptBlocks = new Map();
  const file = await readBack(await baseline.write(operations, { ...save, pictures }), baseline, kept, signal);

  const resultIds = new ResultIds(file.document, kept, ids.next);
  refuseFor(contentFault(baseline, file, operations, save, resultIds));
  const newIds = resultIds.adopt();

  await pause(signal);
  const reach = reachOf(document, operations, format.capabilities);
  refuseFor(untouchedFault(baseline, file, reach, baseline.bookkeeping(operations, save.mode)));
  refuseFor(structuralFault(baseline, file));
  return { ...save, file, ids: newIds };
}

/** The mode that a save is written in, given the one asked for. */
export function modeFor({ format, document }: OpenedFile, wanted: SaveMode): SaveMode {
  if (!format.capabilities.tracking) return 'direct';
  return document.protection?.allows === 'tracked' ? 'tracked' : wanted;
}

function refuseFor(fault: string | undefined): void {
  if (fault === undefined) return;
  throw new Refusal('gate_refused', `Nothing was saved, because the result was not what was accepted: ${fault}.`, {
    hint: 'The file is unchanged. Save the other changes without this one, or word it another way.',
  });
}

/** Now, or the first later second that no revision in the document bears. */
function unusedDate(document: Document): string {
  const taken = new Set<string | undefined>();
  resolveRevisions(document, (mark) => void taken.add(mark.date));
  for (let time = Date.now(); ; time += 1000) {
    const date = new Date(time).toISOString().replace(/\.\d+Z$/, 'Z');
    if (!taken.has(date)) return date;
  }
}

async function readBack(
  bytes: Buffer,
  baseline: OpenedFile,
  kept: KeptBlocks,
  signal?: AbortSignal,
): Promise<OpenedFile> {
  const { format, raw, converted } = baseline;
  const extension = converted || !format.extensions.includes(raw.extension) ? format.extensions[0] : raw.extension;
  try {
    const result = identify(bytes, `result${extension}`);
    if (result.format.name !== format.name) refuseFor(`it reads as ${result.format.label}`);
    return await (baseline.openResult?.(result.raw, kept, signal) ?? result.format.open(result.raw, signal));
  } catch (error) {
    if (error instanceof Refusal && error.code !== 'gate_refused') refuseFor(error.message.replace(/\.$/, ''));
    throw error;
  }
}

/** Real files have faults already, so only a new one counts. */
function structuralFault(baseline: OpenedFile, result: OpenedFile): string | undefined {
  const [had, has] = [new Set(baseline.parts.names()), new Set(result.parts.names())];
  const changed = changedParts(baseline.parts, result.parts);
  try {
    for (const part of changed.filter((name) => has.has(name))) {
      const fresh = firstNew(result.faults(part), () => (had.has(part) ? baseline.faults(part) : []));
      if (fresh) return `${part} has a new fault: ${fresh}`;
    }
    const dangling = firstNew(
      result.danglingReferences?.(changed) ?? [],
      () => baseline.danglingReferences?.(changed) ?? [],
    );
    return dangling && `a reference leads nowhere: ${dangling}`;
  } catch (error) {
    if (error instanceof Refusal) return error.message.replace(/\.$/, '');
    throw error;
  }
}

function firstNew(found: readonly string[], findOld: () => readonly string[]): string | undefined {
  const old = found.length > 0 ? findOld() : [];
  const count = (faults: readonly string[], fault: string): number => faults.filter((each) => each === fault).length;
  return [...new Set(found)].find((fault) => count(found, fault) > count(old, fault));
}
