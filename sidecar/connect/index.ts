import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import * as z from 'zod';
import { Refusal } from '../model/refusal';
import { homeFolder } from '../workspace/disk/paths';
import { findFolder } from '../workspace/agent/roots';
import { startClient } from './client';
import { CLIENTS, type Machine, thisMachine } from './clients';
import { ConfigFile } from './config-file';
import { accessOf, type Installation, mustMove, serverCommand, thisInstallation } from './installation';
import { runningAgents } from './running';
import { JSON_SYNTAX, type Table } from './syntax';
import {
  type Access,
  CLIENT_IDS,
  type ClientId,
  type Connection,
  type Connections,
  type Preview,
  type ServerCommand,
  type Written,
} from './types';

const entrySchema = z.object({
  command: z.string().catch(''),
  args: z.array(z.string()).catch([]),
  env: z.record(z.string(), z.string()).catch({}),
});

/** Clients pass on little of their environment, so a test must do without the rest. */
const INHERITED = /^(HOME|PATH|TMPDIR|TEMP|USERPROFILE|SYSTEMROOT|SYSTEMDRIVE)$/i;

/** Registers this sidecar with the agents on a machine. */
export class Connector {
  constructor(
    private readonly installation: Installation = thisInstallation(),
    private readonly machine: Machine = thisMachine(),
  ) {}

  list(): Connections {
    return {
      clients: CLIENT_IDS.map((client) => this.describe(client)),
      running: runningAgents(homeFolder()),
      mustMove: mustMove(this.installation),
    };
  }

  describe(client: ClientId): Connection {
    const { label, needsRoots = false } = CLIENTS[client];
    const about = { client, label, needsRoots, file: this.fileOf(client) };
    try {
      const { entry } = this.open(client);
      if (!entry) return { ...about, state: 'absent' };
      const { command, args } = entrySchema.parse(entry);
      const access = accessOf(args);
      const missing = [command, ...args].filter((path) => isAbsolute(path) && !existsSync(path));
      const gone = missing.find((path) => !access.roots.includes(path));
      const missingRoots = access.roots.filter((root) => missing.includes(root));
      return { ...about, state: gone ? 'broken' : 'configured', problem: gone, access, missingRoots };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { ...about, state: 'unreadable', problem: error.message };
    }
  }

  /** What `connect` would write, also where the file does not parse. With no client, the shape that most take. */
  async preview(client: ClientId | undefined, access: Access): Promise<Preview> {
    const isReadable = client && this.describe(client).state !== 'unreadable';
    const entry = await this.entryFor(access, isReadable ? this.open(client).entry : undefined);
    const server = entrySchema.parse(entry);
    const text = (client ? CLIENTS[client].syntax : JSON_SYNTAX).edit('', entry).trimEnd();
    return { sidecar: server.args[0] ?? '', server, text };
  }

  async connect(client: ClientId, access: Access): Promise<Written> {
    const file = this.open(client);
    return file.write(await this.entryFor(access, file.entry));
  }

  async disconnect(client: ClientId): Promise<Written> {
    return this.open(client).write(undefined);
  }

  /** Starts the command as a client would, and returns the names of its tools. */
  async test({ command, args, env }: ServerCommand): Promise<string[]> {
    const inherited = Object.entries(this.machine.env).filter(([name]) => INHERITED.test(name));
    const program = { command, args, env: { ...Object.fromEntries(inherited), ...env }, cwd: this.machine.home };
    const client = await startClient('Connection test', program);
    return client.listTools().finally(() => client.close());
  }

  /** Keeps what the user has added to our entry, such as a timeout. */
  private async entryFor(access: Access, existing: Table = {}): Promise<Table> {
    // A folder that it has already may be on a disk that is unplugged for now.
    const kept = accessOf(entrySchema.parse(existing).args).roots.filter((root) => isAbsolute(root));
    const roots = [...new Set(access.roots.map((root) => (kept.includes(root) ? root : findFolder(root))))];
    const { command, args, env: needed } = await serverCommand(this.installation, { ...access, roots });
    const { ELECTRON_RUN_AS_NODE: _mode, COUNTERSIGN_HOME: _home, ...added } = entrySchema.parse(existing).env;
    const { env: _env, ...settings } = existing;
    const env = { ...added, ...needed };
    return { ...settings, command, args, ...(Object.keys(env).length > 0 && { env }) };
  }

  private fileOf(client: ClientId): string {
    return CLIENTS[client].file(this.machine);
  }

  private open(client: ClientId): ConfigFile {
    return new ConfigFile(this.fileOf(client), CLIENTS[client].syntax);
  }
}
