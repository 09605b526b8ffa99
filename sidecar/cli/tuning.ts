import { setFlagsFromString } from 'node:v8';

/** About fifteen times the default: how much a function runs before it is optimised. */
const OPTIMISING_BUDGET = 1_000_000;

/**
 * Node 20 has one optimising compiler, and a slow one. On a few hundred pages it takes more time from a call than it
 * gives back, so it is kept for work that goes on longer. Other versions lack this setting, and are left alone.
 */
export function optimiseLater(): void {
  if (process.versions.node.startsWith('20.') && !process.versions.electron) {
    setFlagsFromString(`--interrupt-budget=${OPTIMISING_BUDGET}`);
  }
}
