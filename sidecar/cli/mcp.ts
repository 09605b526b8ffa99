import { delimiter } from 'node:path';
import { serveMcp } from '../mcp/server';
import { allowBrowserWindow } from '../review/transports/summon';
import type { AgentOptions } from '../workspace/agent/api';
import { UsageError } from './outcome';

interface Flags {
  roots?: string[];
  readOnly?: boolean;
  autoAccept?: boolean;
  browserWindow?: boolean;
}

export async function mcp(flags: Flags): Promise<void> {
  const closeWindow = flags.browserWindow ? allowBrowserWindow() : undefined;
  await serveMcp(settingsOf(flags, process.env));
  await closeWindow?.();
}

/** A flag wins over its variable, but nothing lifts a read-only setting. */
export function settingsOf(flags: Flags, environment: NodeJS.ProcessEnv): AgentOptions {
  return {
    roots: flags.roots ?? environment.COUNTERSIGN_ROOTS?.split(delimiter).filter(Boolean) ?? [],
    readOnly: flags.readOnly || parseSwitch(environment.COUNTERSIGN_READ_ONLY),
    autoAccept: flags.autoAccept,
    importMaxBytes: parseBytes(environment.COUNTERSIGN_IMPORT_MAX_BYTES),
  };
}

function parseSwitch(value = ''): boolean {
  if (/^(1|true|yes|on)$/i.test(value.trim())) return true;
  if (/^(0|false|no|off|)$/i.test(value.trim())) return false;
  throw new UsageError(`COUNTERSIGN_READ_ONLY is "${value}", which is neither true nor false.`);
}

function parseBytes(value = ''): number | undefined {
  if (value.trim() === '') return undefined;
  if (/^[1-9]\d*$/.test(value.trim())) return Number(value);
  throw new UsageError(`COUNTERSIGN_IMPORT_MAX_BYTES is "${value}", which is not a number of bytes.`);
}
