import { create } from 'zustand';
import type { Args, Failure, Product, Sent } from '../../sidecar/review/api';

/** It outlives the dialog, whose place the file picker takes for a while. */
export interface SendState {
  /** New each time that she opens the dialog, so that a late answer is not taken for this one's. */
  opening?: symbol;
  product?: Product;
  /** The comments that go along. */
  picked: string[];
  /** Undefined until she chooses. */
  older?: Args<'send'>['older'] | 'tracked';
  isBusy: boolean;
  sent?: Sent;
  failure?: Failure;
}

export const UNTOUCHED: SendState = { picked: [], isBusy: false };

export const useSend = create<SendState>(() => UNTOUCHED);

/** What was said of the last file no longer holds once a choice changes. */
export function choose(choices: Partial<SendState>): void {
  useSend.setState({ ...choices, sent: undefined, failure: undefined });
}
