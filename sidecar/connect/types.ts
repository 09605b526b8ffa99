export const CLIENT_IDS = ['claude-desktop', 'claude-code', 'codex', 'cursor'] as const;

export type ClientId = (typeof CLIENT_IDS)[number];

/** What an agent may reach. With no roots, that is the folder in which it starts the server. */
export interface Access {
  roots: string[];
  readOnly: boolean;
}

/** How a client starts the server. */
export interface ServerCommand {
  command: string;
  args: string[];
  env?: Record<string, string>;
}

export interface Connection {
  client: ClientId;
  label: string;
  /** The client's configuration file, which need not exist. */
  file: string;
  /** `broken`: it names a program that is gone. `unreadable`: the file cannot be read or parsed. */
  state: 'absent' | 'configured' | 'broken' | 'unreadable';
  /** What is gone, or why the file cannot be read. */
  problem?: string;
  access?: Access;
  /** Shared folders that are not there now. The others still work. */
  missingRoots?: string[];
  /** It starts the server in no folder of the user's, so without roots it reaches only shared documents. */
  needsRoots: boolean;
}

export interface Connections {
  clients: Connection[];
  /** The agents that have a server running now, by the names that they gave. */
  running: string[];
  /** macOS runs the app from a place that will not last, so it cannot be connected yet. */
  mustMove: boolean;
}

export interface Preview {
  sidecar: string;
  server: ServerCommand;
  /** The server's entry alone, in the file's syntax. */
  text: string;
}

export interface Written {
  file: string;
  /** Absent if there was no file, or it needed no change. */
  backup?: string;
}
