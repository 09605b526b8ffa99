/**
 * Exits once `finish` is done, when the process is told to end or the returned function is called. Being told twice
 * changes nothing: npm passes on a Ctrl+C that the terminal has sent already.
 */
export function endAfter(finish: () => Promise<void>): () => void {
  let ending: Promise<void> | undefined;
  const end = (): void => {
    ending ??= finish().finally(() => process.exit());
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, end);
  return end;
}
