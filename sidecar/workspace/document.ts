import type { OpenedFile } from '../formats/format';
import { openFile } from '../formats/registry';
import { sha256 } from '../ledger/digest';
import type { JournalEvent, State, Version } from '../ledger/journal/events';
import { Journal } from '../ledger/journal/journal';
import { withLock } from '../ledger/journal/lock';
import type { Provenance } from '../ledger/receipts/schema';
import { assignIds } from '../model/document/ids';
import { type ErrorCode, present, Refusal } from '../model/refusal';
import type { Baselines } from './store/baselines';
import { isCardCurrent, readCard, updateCard } from './store/catalog';
import { demandNotWiped } from './store/repair';
import { type FileOnDisk, readDocumentFile } from './disk/files';
import { loseAll, noticeOutsideChange } from './outside/outside';
import { recoverSave } from './save/recover';
import { followRename } from './outside/renames';
import { type Current, nextVersion, type Snapshot, snapshotOf } from './snapshot';
import { explaining, ifPossible } from './disk/system-errors';

/** What another program can make of a file, and leave its review whole. */
const MISHAPS: readonly ErrorCode[] = [
  'document_not_found',
  'damaged_document',
  'unsupported_format',
  'protected_document',
];

/** The file as it is now. `file` is there if it was parsed already, and has no ids yet. */
interface Sighting {
  disk: FileOnDisk;
  sha256: string;
  file?: OpenedFile;
}

/**
 * A document in use by this process. It owns no state: every call first catches up with the journal and the disk,
 * and only the parsed file is kept between calls.
 */
export class OpenDocument {
  readonly journal: Journal;
  private snapshot: Snapshot | undefined;
  private problem: Refusal | undefined;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    readonly home: string,
    readonly path: string,
    readonly baselines: Baselines,
    private readonly onLoad: (snapshot: Snapshot) => void,
  ) {
    this.journal = new Journal(home, path);
  }

  /** Takes the lock only if there is something to record. */
  read(signal?: AbortSignal): Promise<Current> {
    return this.inTurn(async () => {
      const state = this.journal.refresh();
      const seen = await this.look();
      this.problem = undefined;
      const isInStep = !state.saving && state.path === this.path && state.version?.sha256 === seen.sha256;
      if (isInStep && this.snapshot?.version.hash === state.version?.hash) {
        this.snapshot = { ...present(this.snapshot, 'snapshot'), disk: seen.disk };
        if (isCardCurrent(this.home, this.path, state, seen.disk.identity)) return this.current;
      } else {
        // Others need not wait while we parse, and a file that does not open leaves no trace.
        seen.file = await openFile(seen.disk.bytes, this.path, signal);
      }
      return this.locked((current) => current, seen);
    });
  }

  /** Runs `work` under the lock, where it may `record`. */
  change<T>(work: (current: Current) => Promise<T> | T): Promise<T> {
    return this.inTurn(() => this.locked(work));
  }

  /** As `read`, but a file that is gone or no longer opens gives its last version, with the `problem`. */
  async readLastKnown(): Promise<Current> {
    try {
      return await this.read();
    } catch (error) {
      return this.inTurn(() => this.fallBack(error));
    }
  }

  /** As `change`, and as lenient as `readLastKnown`. */
  changeLastKnown<T>(work: (current: Current) => Promise<T> | T): Promise<T> {
    return this.inTurn(() =>
      withLock(this.home, this.path, async () => {
        await this.catchUp().catch((error: unknown) => this.fallBack(error));
        return this.run(work);
      }),
    );
  }

  /** Begins the record of a file that `create` is to put in place, whatever had its name before. */
  begin(file: OpenedFile, provenance: Provenance[], create: () => Promise<void>): Promise<Current> {
    const bytes = file.converted?.original ?? file.raw.bytes;
    return this.inTurn(() =>
      withLock(this.home, this.path, async () => {
        this.problem = undefined;
        this.journal.refresh();
        await create();
        const disk = await readDocumentFile(this.path, { bytes, identity: '' });
        await this.seeFirst({ disk: { ...disk, bytes }, sha256: sha256(bytes), file }, provenance);
        await this.writeCard();
        return this.current;
      }),
    );
  }

  /** Only under the lock. */
  record(...events: JournalEvent[]): Current {
    this.journal.append(...events);
    return this.current;
  }

  /** Says that the file, and the journal's version, are now these. */
  take(disk: FileOnDisk, file: OpenedFile): void {
    const { version, comments } = this.journal.state;
    this.snapshot = snapshotOf(present(version, 'version'), disk, file, comments);
    this.onLoad(this.snapshot);
  }

  get current(): Current {
    return {
      ...present(this.snapshot, 'snapshot'),
      home: this.home,
      path: this.path,
      state: this.journal.state,
      problem: this.problem,
    };
  }

  /** An earlier version with its ids, if its bytes are still kept. */
  async recall(version: Version): Promise<Snapshot | undefined> {
    if (this.snapshot?.version.hash === version.hash) return this.snapshot;
    const bytes = await this.baselines.get(version.sha256);
    if (!bytes) return undefined;
    const file = await openFile(bytes, this.path);
    assignIds(file.document, version.ids);
    return snapshotOf(version, { bytes, identity: '' }, file, this.journal.state.comments);
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.turn.then(() => explaining(work));
    this.turn = result.catch(() => undefined);
    return result;
  }

  private locked<T>(work: (current: Current) => Promise<T> | T, earlier?: Sighting): Promise<T> {
    return withLock(this.home, this.path, async () => {
      await this.catchUp(earlier);
      return this.run(work);
    });
  }

  private async run<T>(work: (current: Current) => Promise<T> | T): Promise<T> {
    try {
      return await work(this.current);
    } finally {
      await this.writeCard();
    }
  }

  private async fallBack(error: unknown): Promise<Current> {
    if (!(error instanceof Refusal) || !MISHAPS.includes(error.code)) throw error;
    const { version } = this.journal.state;
    const last = version && (await this.recall(version));
    if (!last) throw error;
    if (last !== this.snapshot) this.take(last.disk, last.file);
    this.problem = error;
    return this.current;
  }

  private async writeCard(): Promise<void> {
    const { state, disk } = this.current;
    const identity = this.problem ? (readCard(this.home, this.path)?.identity ?? '') : disk.identity;
    await ifPossible(() => updateCard(this.home, this.path, state, identity));
  }

  private async look(earlier?: Sighting): Promise<Sighting> {
    const known = earlier ?? (this.snapshot && { disk: this.snapshot.disk, sha256: this.snapshot.version.sha256 });
    const disk = await readDocumentFile(this.path, known?.disk);
    return disk.bytes === known?.disk.bytes ? { ...known, disk } : { disk, sha256: sha256(disk.bytes) };
  }

  private async catchUp(earlier?: Sighting): Promise<void> {
    this.problem = undefined;
    this.journal.refresh();
    await recoverSave(this.home, this.path, this.journal);
    demandNotWiped(this.home, this.path, this.journal);
    const seen = await this.look(earlier);
    if (!this.journal.state.version) await followRename(this.home, this.path, this.journal, seen);
    if (this.journal.state.version && this.journal.state.path !== this.path) {
      this.journal.append({ type: 'renamed', path: this.path });
    }

    const { state } = this.journal;
    if (!state.version) return this.seeFirst(seen, []);
    if (state.version.sha256 !== seen.sha256) return this.seeChanged(seen, state.version, state);
    if (this.snapshot?.version.hash !== state.version.hash) return this.seeKnown(seen, state.version, state);
    this.snapshot = { ...this.snapshot, disk: seen.disk };
  }

  private async parse(seen: Sighting): Promise<OpenedFile> {
    return seen.file ?? openFile(seen.disk.bytes, this.path);
  }

  private async seeFirst(seen: Sighting, provenance: Provenance[]): Promise<void> {
    const file = await this.parse(seen);
    const version = nextVersion(undefined, seen.sha256, assignIds(file.document));
    this.journal.append({ type: 'opened', path: this.path, version, provenance });
    await this.adopt(seen, file);
  }

  private async seeKnown(seen: Sighting, version: Version, state: State): Promise<void> {
    const file = await this.parse(seen);
    const ids = assignIds(file.document, version.ids);
    if (ids.next !== version.ids.next) {
      this.journal.append({
        type: 'changed_outside',
        version: nextVersion(version, seen.sha256, ids, version.digest),
        mapping: loseAll(state, 'This release of Countersign reads the file differently from the one that staged it.'),
        disclosures: state.disclosures,
      });
    }
    await this.adopt(seen, file);
  }

  private async seeChanged(seen: Sighting, version: Version, state: State): Promise<void> {
    const file = await this.parse(seen);
    const before = await this.recall(version);
    this.journal.append(await noticeOutsideChange(state, before, { ...seen, file }));
    await this.adopt(seen, file);
  }

  private async adopt({ disk, sha256: hash }: Sighting, file: OpenedFile): Promise<void> {
    this.take(disk, file);
    await this.baselines.keep(hash, disk.bytes);
  }
}
