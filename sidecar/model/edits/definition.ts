import type { Document } from '../document';
import type { OperationType, Subject } from '../operations';
import type { DraftPlan } from '../plan/draft';
import type { PinContext } from '../plan/pin';
import type { Pin } from '../plan/pin-match';
import type { Edit, Step } from './index';

export type EditField = keyof Edit;

/** All that the product knows of one kind of edit. Its functions throw a refusal for an edit that does not fit. */
export interface EditDefinition {
  /** What it takes, for the tool's description and the manual. */
  help: string;
  /** The fields that it may have beside those of any edit, and those that it must. */
  takes: readonly EditField[];
  needs?: readonly EditField[];
  /** What `element_id` names, if no block. Other programs number comments and revisions afresh. */
  names?: 'comment' | 'revision';
  /** A format offers the edit if it supports all of these. */
  operations: readonly OperationType[];
  /** Checks how the fields go together. */
  check?(edit: Edit): void;
  /** Finds its place in this version of the document. Each pin becomes a change. */
  pin(edit: Edit, context: PinContext): Pin[];
  /** The text that its author counted on. The step is stale once that reads otherwise. */
  basis?(document: Document, step: Omit<Step, 'basis'>): string;
  /** It is carried into a later version whatever became of that text. */
  followsItsTarget?: boolean;
  plan(subject: Subject, step: Step): DraftPlan;
}

export const RANGE: readonly EditField[] = ['old_text', 'occurrence', 'start', 'end'];
export const WRITING: readonly EditField[] = ['new_text', 'spans', 'comment'];
