import { watch } from 'node:fs';

/** Network drives and some containers send no events, so callers look again at least this often. */
export const POLL_MS = 1_000;

/** Calls back with the name of what changed, if the system tells it. Returns what ends the watch. */
export function watchFolder(folder: string, onChange: (name: string | undefined) => void): () => void {
  try {
    const watcher = watch(folder, { persistent: false }, (_event, name) => onChange(name ?? undefined));
    watcher.on('error', () => watcher.close());
    return () => watcher.close();
  } catch {
    // The folder is gone, or the system has no watches left. Polling goes on.
    return () => undefined;
  }
}
