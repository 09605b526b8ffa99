import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  // Its one optimising compiler takes more time from a call on a few hundred pages than it gives back.
  '--interrupt-budget=1000000',
  // Nearly all that a first read makes stays alive, and each collection of a small young heap copies it.
  '--semi-space-growth-factor=4',
];

/** Suits Node 20 to short bursts of work. Other versions have other flags, and are left alone. */
export function tuneRuntime(): void {
  if (!process.versions.node.startsWith('20.') || process.versions.electron) return;
  for (const flag of FLAGS) setFlagsFromString(flag);
}
