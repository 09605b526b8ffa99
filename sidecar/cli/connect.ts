import { Connector } from '../connect';
import { CLIENT_IDS, type ClientId, type Connection, type Written } from '../connect/types';
import { printable, UsageError } from './outcome';

interface Flags {
  roots?: string[];
  readOnly?: boolean;
  print?: boolean;
  test?: boolean;
  remove?: boolean;
}

const CLAUDE_DESKTOP_ADVICE = `If Claude Desktop is running, it may undo this as it quits. Check afterwards with: countersign connect
If it is no longer connected, connect it again while it is not running, or use the Countersign extension (.mcpb) instead.`;

export async function connect(client: ClientId | undefined, flags: Flags): Promise<void> {
  const connector = new Connector();
  if (client) return flags.remove ? remove(connector, client) : register(connector, client, flags);
  if (flags.print || flags.test) return register(connector, undefined, flags);
  if (Object.keys(flags).length > 0) throw new UsageError(`Name the client first: ${CLIENT_IDS.join(', ')}.`);
  list(connector);
}

function list(connector: Connector): void {
  const { clients, running } = connector.list();
  for (const connection of clients) console.log(printable(`${connection.client.padEnd(16)}${stateOf(connection)}`));
  if (running.length > 0) console.log(printable(`Running now: ${running.join(', ')}`));
  console.log('\nTo connect one: countersign connect CLIENT --roots FOLDER');
}

function stateOf(connection: Connection): string {
  const { state, problem, access, missingRoots = [], needsRoots } = connection;
  if (state === 'absent') return 'not connected';
  if (state === 'broken') return `connect it again: ${problem} is gone`;
  if (state === 'unreadable') return problem ?? state;
  const roots = access?.roots.map((root) => (missingRoots.includes(root) ? `${root} (missing)` : root)) ?? [];
  const withoutRoots = needsRoots ? 'no folder, only documents shared in the window' : 'its working folder';
  return `connected${access?.readOnly ? ', read-only' : ''}: ${roots.join(', ') || withoutRoots}`;
}

/** With no client, the configuration has the shape that most clients take. */
async function register(connector: Connector, client: ClientId | undefined, flags: Flags): Promise<void> {
  // Connecting again without folders, as after a move, keeps the access that was given.
  const before = client && !flags.roots ? connector.describe(client).access : undefined;
  const access = { roots: flags.roots ?? before?.roots ?? [], readOnly: flags.readOnly ?? before?.readOnly ?? false };
  const preview = await connector.preview(client, access);

  if (flags.print) console.log(preview.text);
  if (flags.test) {
    const tools = await connector.test(preview.server);
    console.error(`The server starts, and has ${tools.length} tools: ${tools.join(', ')}`);
  }
  if (!client || flags.print || flags.test) return;

  const written = await connector.connect(client, access);
  const connection = connector.describe(client);
  console.log(printable(`${connection.label} is ${stateOf(connection)}`));
  report(written);
  console.log(`What ${connection.label} reads goes to its provider. Quit it fully, and start it again.`);
  if (access.roots.length === 0) console.log('To share folders with it, add --roots FOLDER.');
  if (client === 'claude-desktop') console.log(CLAUDE_DESKTOP_ADVICE);
}

async function remove(connector: Connector, client: ClientId): Promise<void> {
  const { label, state } = connector.describe(client);
  if (state === 'absent') return console.log(`${label} is not connected.`);
  const written = await connector.disconnect(client);
  console.log(`${label} is disconnected from its next start.`);
  report(written);
}

function report({ file, backup }: Written): void {
  console.log(`  Configuration: ${file}`);
  if (backup) console.log(`  Backup:        ${backup}`);
}
