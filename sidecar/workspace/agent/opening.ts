import { existsSync } from 'node:fs';
import { demandFile, realPathOf } from '../disk/paths';
import type { OpenDocument } from '../document';
import type { Current } from '../snapshot';
import type { Workspace } from '../workspace';
import type { Roots } from './roots';

export interface Opened {
  document: OpenDocument;
  current: Current;
}

/** Why an agent opens a document, which decides whether it means the file that its review has moved to. */
export interface Purpose {
  /** The version that the agent names. */
  docHash?: string;
  /** The call is about the changes, and not about the text. */
  followsReview?: boolean;
  /** The call works on the last version seen, if the file is gone. */
  mayBeGone?: boolean;
  signal?: AbortSignal;
}

/** A file is always read as itself, so a blank form stays blank for the next applicant. */
export async function openFor(workspace: Workspace, roots: Roots, typed: string, purpose: Purpose): Promise<Opened> {
  const path = roots.reach(typed);
  if (!purpose.mayBeGone) demandFile(path);
  const document = workspace.document(path);
  const current = await (purpose.mayBeGone ? document.readLastKnown() : document.read(purpose.signal));
  const here = { document, current };

  const { successor, movedAt } = current.state;
  const hasMoved = purpose.followsReview && movedAt !== undefined;
  const namesAnother = purpose.docHash !== undefined && !hasHad(current, purpose.docHash);
  if (successor === undefined || !(hasMoved || namesAnother)) return here;
  if (!existsSync(successor) || realPathOf(successor) !== successor || !roots.allows(successor)) return here;
  const there = await openFor(workspace, roots, successor, purpose);
  return hasMoved || hasHad(there.current, purpose.docHash) ? there : here;
}

function hasHad({ version, state }: Current, docHash: string | undefined): boolean {
  return version.hash === docHash || state.lineage.some(({ hash }) => hash === docHash);
}
