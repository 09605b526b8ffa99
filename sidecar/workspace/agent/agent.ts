import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { OpenedFile } from '../../formats/format';
import { withPauses } from '../../formats/pause';
import { Journal } from '../../ledger/journal/journal';
import type { Document } from '../../model/document';
import { LIMITS } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import type {
  AgentApi,
  AgentOptions,
  ApplyOptions,
  CopiesProposal,
  ImportChunk,
  Updates,
  Proposal,
  Proposed,
  Reading,
} from './api';
import { ChangeSet, bareEntry, statusOf } from '../changes/change-set';
import { checkingCopies, stageCopies } from '../changes/copies';
import { compareFiles } from '../outside/comparing';
import type { OpenDocument } from '../document';
import { asCopyOf, writeNewFile } from '../disk/files';
import { asName } from '../store/settings';
import { forget } from '../store/forget';
import { admit, INBOX, isUntouchedImport, receiveChunk } from './imports';
import { threadsOf } from '../changes/journal-comments';
import { changedSince } from '../changes/lineage';
import { type Opened, openFor, type Purpose } from './opening';
import { listDocuments, type OnDenied } from './listing';
import { deliver } from './updates';
import { Waiter } from './waiting';
import { demandFile, isFolder } from '../disk/paths';
import { finishInterruptedSave, lastReceiptOf } from '../save/recover';
import { Roots } from './roots';
import { modeOf } from '../changes/mode';
import { extensionOf, saveAccepted } from '../save/save';
import { splice } from '../save/save-file';
import type { Current } from '../snapshot';
import { discard, draftBatch, findRetry, pinning, type Staging, stage } from '../changes/staging';
import { explaining } from '../disk/system-errors';
import { Workspace } from '../workspace';

const REVIEW: Purpose = { followsReview: true };

export function createAgentApi(options: AgentOptions): AgentApi {
  return new Agent(options);
}

class Agent implements AgentApi {
  private readonly workspace: Workspace;
  private readonly bounds: Roots;
  private readonly waiter = new Waiter();
  readonly signal?: AbortSignal;

  constructor(private readonly options: AgentOptions) {
    this.workspace = new Workspace(options);
    this.bounds = new Roots(options.roots, this.home, (path) => new Journal(this.home, path).refresh().shared);
  }

  get home(): string {
    return this.workspace.home;
  }

  get roots(): readonly string[] {
    return this.bounds.folders;
  }

  get importMaxBytes(): number {
    return this.options.importMaxBytes ?? LIMITS.importBytes;
  }

  private get client(): string {
    return asName(this.options.client?.() ?? '') || 'Agent';
  }

  heeding(signal: AbortSignal): AgentApi {
    // Calls overlap, so each has a signal of its own, and shares all else.
    return Object.create(this, { signal: { value: signal } }) as AgentApi;
  }

  resolve(path: string): string {
    const real = this.bounds.reach(path);
    demandFile(real);
    return real;
  }

  resolveNew(path: string, extensions: readonly string[]): string {
    this.demandWritable();
    return this.bounds.reachNew(path, extensions);
  }

  async writeNew(
    path: string,
    extensions: readonly string[],
    content: Buffer | string,
    source?: string,
  ): Promise<string> {
    const real = this.resolveNew(path, extensions);
    await writeNewFile(real, content, source === undefined ? undefined : asCopyOf(source));
    return real;
  }

  list(query?: string, onDenied?: OnDenied): ReturnType<AgentApi['list']> {
    return explaining(() => listDocuments(this.home, this.bounds, query, onDenied));
  }

  async read(path: string, docHash?: string): Promise<Reading> {
    const { current } = await this.open(path, { docHash });
    if (docHash !== undefined) changedSince(current, docHash);
    const { document } = current.subject;
    return {
      status: statusOf(current),
      file: withDocument(current.file, document),
      threads: () => threadsOf(document, current.state.comments),
    };
  }

  async inspect(path: string): ReturnType<AgentApi['inspect']> {
    try {
      const { current } = await this.open(path);
      return { path: current.path, status: statusOf(current), lastReceipt: current.state.lastReceipt };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const real = this.resolve(path);
      await finishInterruptedSave(this.home, real);
      return { path: real, lastReceipt: await lastReceiptOf(this.home, real) };
    }
  }

  async compare(path: string, otherPath: string): ReturnType<AgentApi['compare']> {
    const { current } = await this.open(path);
    const other = await this.workspace.document(this.resolve(otherPath)).read(this.signal);
    return { status: statusOf(current), comparison: await compareFiles(current.file, other.file, this.signal) };
  }

  async preview(path: string, docHash?: string): ReturnType<AgentApi['preview']> {
    const { current } = await this.open(path, { ...REVIEW, docHash });
    if (docHash !== undefined) changedSince(current, docHash);
    const changeSet = ChangeSet.of(current);
    const ids = [...changeSet.withStatus('accepted'), ...changeSet.withStatus('pending')].map(
      ({ record }) => record.id,
    );
    const { file } = await splice(current, changeSet.compatible(ids), 'direct', this.signal);
    return { status: statusOf(current), file };
  }

  async propose(path: string, proposal: Proposal): Promise<Proposed> {
    this.demandWritable();
    const { document, current: seen } = await this.open(path, { docHash: proposal.docHash });
    if (proposal.dryRun) return this.tryOut(seen, proposal);
    return document.change(async (current) => {
      this.waiter.startAt(current);
      const staging = this.stagingOf(proposal);
      const retried = findRetry(current, staging);
      if (!retried) this.checkOutput(current, proposal.outputPath);
      const items = retried ?? stage(document, staging, await withPauses(pinning(current, staging), this.signal));
      const changes = ChangeSet.of(document.current).describe(items);
      return { status: statusOf(document.current), changes, isRetry: retried !== undefined };
    });
  }

  async proposeCopies(path: string, proposal: CopiesProposal): ReturnType<AgentApi['proposeCopies']> {
    this.demandWritable();
    const { document } = await this.open(path, { docHash: proposal.docHash });
    return document.change(async (current) => {
      this.waiter.startAt(current);
      const checking = checkingCopies(current, {
        ...this.stagingOf({ ...proposal, edits: [] }),
        ...proposal,
        reach: (typed) => this.bounds.reach(typed),
        checkOutput: (typed) => this.checkOutput(current, typed),
      });
      const checked = await withPauses(checking, this.signal);
      const staged = stageCopies(document, checked);
      const changes = ChangeSet.of(document.current).describe(staged.flat());
      const copies = staged.map((items) => changes.splice(0, items.length));
      return { status: statusOf(document.current), copies, isRetry: checked.every((copy) => 'retried' in copy) };
    });
  }

  async changes(path: string, docHash?: string): ReturnType<AgentApi['changes']> {
    const { document, current } = await this.open(path, { ...REVIEW, docHash });
    const changeSet = ChangeSet.of(current);
    const { requests } = current.state;
    const status = statusOf(await deliver(document, current, requests));
    return { status, changes: changeSet.describe(changeSet.items), requests };
  }

  async waitForReview(path: string, options: Parameters<AgentApi['waitForReview']>[1]): Promise<Updates> {
    const open = (): Promise<Opened> => this.open(path, REVIEW);
    return this.waiter.wait({ ...options, path: this.bounds.reach(path), open, signal: this.signal });
  }

  async discard(path: string, changeIds?: string[]): ReturnType<AgentApi['discard']> {
    this.demandWritable();
    const { document } = await this.open(path, { ...REVIEW, mayBeGone: true });
    return document.changeLastKnown(() => ({
      ...discard(document, this.client, changeIds),
      status: statusOf(document.current),
    }));
  }

  async apply(path: string, { docHash, outputPath, ...options }: ApplyOptions): ReturnType<AgentApi['apply']> {
    this.demandWritable();
    const { document } = await this.open(path, { ...REVIEW, docHash, mayBeGone: outputPath !== undefined });
    const files = await document.changeLastKnown((current) => {
      const target = this.checkOutput(current, outputPath);
      // The hold names what differs, which tells more than that the hash is stale.
      if (docHash !== undefined && !statusOf(current).isHeld) changedSince(current, docHash);
      return saveAccepted(document, { ...options, savedBy: this.client, outputPath: target, signal: this.signal });
    });
    const current = await this.followSave(document);
    return { status: statusOf(current), files, pending: ChangeSet.of(current).withStatus('pending').length };
  }

  importDocument(chunk: ImportChunk): ReturnType<AgentApi['importDocument']> {
    return explaining(async () => {
      this.demandWritable();
      const inbox = this.bounds.reach(join(this.roots.find(isFolder) ?? this.roots[0] ?? '.', INBOX));
      const received = await receiveChunk(this.home, chunk, this.importMaxBytes);
      if ('uploadId' in received) return received;
      const current = await admit(this.workspace, inbox, chunk.name, received.whole, this.signal);
      received.forget();
      return { status: statusOf(current) };
    });
  }

  async close(path: string): ReturnType<AgentApi['close']> {
    const real = this.resolve(path);
    const document = this.workspace.document(real);
    const mayDelete = !this.options.readOnly && (await explaining(() => isImport(this.home, real)));
    const deleted =
      mayDelete &&
      (await document.change((current) => {
        if (isUntouchedImport(current)) rmSync(real);
        return isUntouchedImport(current);
      }));
    if (deleted) await forget(this.workspace, real);
    this.workspace.release(real);
    return { path: real, deleted };
  }

  dispose(): void {
    this.waiter.end();
  }

  private open(path: string, purpose: Purpose = {}): Promise<Opened> {
    return openFor(this.workspace, this.bounds, path, { ...purpose, signal: this.signal });
  }

  /** The document to go on with after a save. */
  private async followSave(document: OpenDocument): Promise<Current> {
    if (document.current.state.movedAt === undefined) return document.current;
    return (await this.open(document.path, { ...REVIEW, mayBeGone: true })).current;
  }

  private stagingOf({ docHash, edits, title, author, outputPath: typed }: Proposal): Staging {
    const outputPath = typed === undefined ? undefined : this.bounds.reach(typed);
    const origin = { client: this.client, agent: asName(author ?? '') || this.client, title, outputPath };
    return { docHash, edits, origin, acceptedBy: this.options.autoAccept ? null : undefined };
  }

  private checkOutput(current: Current, outputPath: string | undefined): string | undefined {
    return outputPath === undefined ? undefined : this.resolveNew(outputPath, [extensionOf(current)]);
  }

  private async tryOut(current: Current, proposal: Proposal): Promise<Proposed> {
    this.checkOutput(current, proposal.outputPath);
    const staging = this.stagingOf(proposal);
    const pinned = await withPauses(pinning(current, staging), this.signal);
    const signed = pinned.map(({ plan }) => ({ plan, author: staging.origin.agent }));
    await splice(current, signed, modeOf(current), this.signal);
    const { batch, changes } = draftBatch(current, staging, pinned);
    const items = changes.map((record, index) => ({
      ...bareEntry({ ...record, id: '' }, batch),
      plan: pinned[index]?.plan,
    }));
    return { status: statusOf(current), changes: ChangeSet.of(current).describe(items), isRetry: false };
  }

  private demandWritable(): void {
    if (!this.options.readOnly) return;
    throw new Refusal('validation_error', 'This server is read-only.', {
      hint: 'Ask the user to start it without --read-only.',
    });
  }
}

function isImport(home: string, path: string): boolean {
  return new Journal(home, path).refresh().provenance[0]?.origin === 'import';
}

/** The same file, showing another document. */
function withDocument(file: OpenedFile, document: Document): OpenedFile {
  if (document === file.document) return file;
  return new Proxy(file, {
    get(target, key: keyof OpenedFile) {
      const value = key === 'document' ? document : Reflect.get(target, key);
      return typeof value === 'function' ? value.bind(target) : value;
    },
  });
}
