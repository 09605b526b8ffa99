import type { JournalEvent } from '../../ledger/journal/events';
import { demandNew, locate } from '../../workspace/disk/paths';
import type { OpenDocument } from '../../workspace/document';
import type { Current } from '../../workspace/snapshot';
import type { Workspace } from '../../workspace/workspace';

/** How the handlers of the reviewer's API reach documents. */
export interface ServiceContext {
  workspace: Workspace;
  /** Also starts watching the document. A file that is gone gives its last version, with the `problem`. */
  read: (path: string) => Promise<Current>;
  /** Runs `work` under the document's lock, and then tells the window. */
  change: <T>(path: string, work: (document: OpenDocument, current: Current) => Promise<T> | T) => Promise<T>;
  record: (path: string, event: JournalEvent) => Promise<void>;
}

export function newFile(typed: string, extension: string): string {
  const path = locate(typed);
  demandNew(path, [extension]);
  return path;
}
