import { existsSync } from 'node:fs';
import { isHeld, isStaged } from '../../ledger/journal/state';
import type { Ticket } from '../../ledger/journal/tickets';
import { Refusal } from '../../model/refusal';
import { readCard } from '../../workspace/store/catalog';
import type { OpenDocument } from '../../workspace/document';
import { writeNewFile } from '../../workspace/disk/files';
import { forget } from '../../workspace/store/forget';
import { undoSave } from '../../workspace/save/history';
import { findFile, locate } from '../../workspace/disk/paths';
import { announceFrontmost } from '../../workspace/agent/presence';
import { findRenamed, relocate } from '../../workspace/outside/renames';
import { storedPicture } from '../../workspace/store/pictures';
import { carryOn } from '../../workspace/store/repair';
import { changeSettings, reviewerName } from '../../workspace/store/settings';
import type { Current } from '../../workspace/snapshot';
import { explaining, ifPossible } from '../../workspace/disk/system-errors';
import { Workspace, type WorkspaceOptions } from '../../workspace/workspace';
import type { Handlers, Review, ReviewEvent, ReviewService, ServiceMethod } from '../api';
import { comparingHandlers } from './comparing';
import { newFile, type ServiceContext } from './context';
import { decidingHandlers } from './deciding';
import { historyOf, receiptText } from './history';
import { addRecent, homeOf, removeRecent, settingsOf } from './home';
import { Monitor } from './monitor';
import { outsideHandlers } from './outside';
import { reportOf } from './report';
import { reviewOf } from './review';
import { savingHandlers } from './saving';
import { sendingHandlers } from './sending';

/** The reviewer's side of the workspace. No root binds it. */
export function createReviewService(options: WorkspaceOptions = {}): ReviewService {
  const workspace = new Workspace(options);
  const { home } = workspace;
  const listeners = new Set<(event: ReviewEvent) => void>();
  const monitor = new Monitor(home, (event) => listeners.forEach((listener) => listener(event)));
  /** What the window was last shown of each open document, to go on showing while its file cannot be read. */
  const shown = new Map<string, Current>();
  /** The journal's clock when each was opened. A review that had moved on before then is not the window's. */
  const openedAt = new Map<string, number>();
  let frontmost: Ticket | undefined;

  const documentAt = (path: string): OpenDocument => workspace.document(shown.has(path) ? path : locate(path));

  async function read(path: string): Promise<Current> {
    const document = documentAt(path);
    // Watching starts first, so that nothing falls between the reading and the first event.
    monitor.watch(document.path);
    try {
      const current = await document.readLastKnown();
      shown.set(current.path, current);
      if (!openedAt.has(current.path)) openedAt.set(current.path, current.state.clock);
      return current;
    } catch (error) {
      if (!shown.has(document.path)) monitor.unwatch(document.path);
      throw error;
    }
  }

  async function readOrRecall(path: string): Promise<{ current: Current; problem?: Refusal }> {
    try {
      const current = await read(path);
      return { current, problem: current.problem };
    } catch (error) {
      const current = shown.get(path);
      if (current && error instanceof Refusal) return { current, problem: error };
      throw error;
    }
  }

  async function change<T>(
    path: string,
    work: (document: OpenDocument, current: Current) => Promise<T> | T,
  ): Promise<T> {
    const document = documentAt((await read(path)).path);
    try {
      return await document.changeLastKnown((current) => work(document, current));
    } finally {
      monitor.announce(document.path);
    }
  }

  async function record(path: string, event: Parameters<OpenDocument['record']>[0]): Promise<void> {
    await change(path, (document) => document.record(event));
  }

  async function review(path: string): Promise<Review> {
    const { current, problem } = await readOrRecall(path);
    const { successor, movedAt = 0 } = current.state;
    if (successor && movedAt > (openedAt.get(current.path) ?? movedAt) && existsSync(successor)) {
      return { ...reviewOf(home, current), movedTo: successor };
    }
    if (!problem) return reviewOf(home, current);
    const { code, message, hint, details } = problem;
    const movedTo = code === 'document_not_found' ? await findRenamed(home, path) : undefined;
    return { ...reviewOf(home, current), ...(movedTo ? { movedTo } : { problem: { code, message, hint, details } }) };
  }

  function close(path: string): void {
    monitor.unwatch(path);
    shown.delete(path);
    openedAt.delete(path);
    workspace.release(path);
  }

  async function writeNew(typed: string, extension: string, content: Buffer | string): Promise<{ path: string }> {
    const path = newFile(typed, extension);
    await writeNewFile(path, content);
    return { path };
  }

  const context: ServiceContext = { workspace, read, change, record };
  const handlers: Handlers<ServiceMethod> = {
    ...decidingHandlers(context),
    ...savingHandlers(context),
    ...outsideHandlers(context),
    ...comparingHandlers(context),
    ...sendingHandlers(context),
    async home() {
      monitor.start();
      return homeOf(home);
    },
    async updateSettings(changes) {
      changeSettings(home, changes);
      monitor.announce();
      return settingsOf(home);
    },
    async open({ path: typed }) {
      const wasOpen = shown.has(locate(typed));
      const { path, state, problem } = await read(typed);
      // A file that is lost opens only for the sake of the changes that wait in it.
      if (problem && !state.changes.some(isStaged)) {
        if (!wasOpen) close(path);
        throw problem;
      }
      // What others did to a file while nobody had it open or staged is not put to the reviewer.
      if (!wasOpen && state.outside && !isHeld(state)) {
        await change(path, (document, now) => isHeld(now.state) || document.record({ type: 'outside_kept' }));
      }
      await ifPossible(() => addRecent(home, path, state.formerPath));
      monitor.announce();
      return { path };
    },
    close: async ({ path }) => close(documentAt(path).path),
    async focus({ path }) {
      frontmost?.release();
      frontmost = path === null ? undefined : announceFrontmost(home, locate(path));
    },
    async content({ path }) {
      const { version, subject } = (await readOrRecall(path)).current;
      return { version: version.hash, document: subject.document };
    },
    review: ({ path }) => review(path),
    async media({ path, name }) {
      const media = storedPicture(home, name) ?? (await readOrRecall(path)).current.file.media(name);
      return media ? { base64: media.bytes.toString('base64'), mediaType: media.mediaType } : null;
    },

    share: ({ path, shared }) => record(path, { type: 'shared', shared }),
    history: ({ path }) => historyOf(documentAt(path)),
    undoSave: ({ path, id }) => change(path, (document) => undoSave(document, reviewerName(home), id)),
    exportReceipt: async ({ path, id, outputPath }) =>
      writeNew(outputPath, '.json', await receiptText(documentAt(path), id)),
    exportReport: async ({ path, outputPath }) => writeNew(outputPath, '.docx', await reportOf(documentAt(path))),
    async forget({ path: typed }) {
      const { path } = documentAt(typed);
      close(path);
      removeRecent(home, [path, readCard(home, path)?.formerPath]);
      await forget(workspace, path);
      monitor.announce();
    },
    async removeRecent({ path }) {
      removeRecent(home, [path, readCard(home, path)?.formerPath]);
      monitor.announce();
    },
    async relocate({ path: typed, newPath }) {
      const [former, path] = [documentAt(typed).path, findFile(newPath)];
      // A file that does not open must not take the review with it.
      await workspace.document(path).read();
      await relocate(home, former, path);
      await ifPossible(() => addRecent(home, path, former));
      await workspace.document(path).read();
      for (const changed of [former, path, undefined]) monitor.announce(changed);
      return { path };
    },
    async repairJournal({ path: typed }) {
      const { path } = documentAt(typed);
      const kept = await carryOn(home, path);
      workspace.release(path);
      openedAt.delete(path);
      monitor.announce(path);
      return { kept };
    },
  };

  return {
    ...explained(handlers),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async dispose() {
      frontmost?.release();
      monitor.stop();
      listeners.clear();
    },
  };
}

/** Every system error leaves as a refusal that names its cause. */
function explained(handlers: Handlers<ServiceMethod>): Handlers<ServiceMethod> {
  const entries = Object.entries(handlers).map(([name, handler]) => [
    name,
    (args: never) => explaining<unknown>(() => handler(args)),
  ]);
  return Object.fromEntries(entries) as Handlers<ServiceMethod>;
}
