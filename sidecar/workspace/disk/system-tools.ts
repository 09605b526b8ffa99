import { execFile } from 'node:child_process';
import { join } from 'node:path';

const LONGEST_RUN_MS = 15_000;

/** Runs one of the system's own programs, with no shell. Returns what it printed, or undefined if it failed. */
export function runTool(
  command: string,
  args: string[],
  variables: NodeJS.ProcessEnv = {},
): Promise<string | undefined> {
  const options = { env: { ...process.env, ...variables }, timeout: LONGEST_RUN_MS, windowsHide: true };
  return new Promise((resolve) => {
    const child = execFile(command, args, options, (error, output) => resolve(error ? undefined : output));
    child.stdin?.end();
  });
}

/** By its whole path, since Windows looks for a bare name in the working folder first. */
export function windowsTool(...path: string[]): string {
  return join(process.env.SystemRoot ?? 'C:\\Windows', ...path);
}

/** Values go in `variables`, so that none is ever read as script. */
export function runPowerShell(script: string, variables?: NodeJS.ProcessEnv): Promise<string | undefined> {
  const powerShell = windowsTool('System32', 'WindowsPowerShell', 'v1.0', 'powershell.exe');
  return runTool(powerShell, ['-NoProfile', '-NonInteractive', '-Command', script], variables);
}
