import { itsBlock, type OperationDefinition } from './definition';

/** Asks the word processor to work out a computed field anew when it next opens the file. */
export interface MarkStale {
  type: 'mark_stale';
  block: string;
  /** Of the field's start. */
  at: number;
}

export const markStale: OperationDefinition<MarkStale> = {
  nature: 'immediate',
  touches: itsBlock,
  effects: () => ({}),
  // No reader sees the request.
  predict: () => undefined,
};
