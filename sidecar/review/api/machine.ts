import * as z from 'zod';
import { CLIENT_IDS, type Connections, type Preview, type Written } from '../../connect/types';
import { about, id, path } from './arguments';
import type { Content, ReviewUpdate } from './types';

const nothing = z.strictObject({});
const client = z.enum(CLIENT_IDS);
const access = z.strictObject({ client, roots: z.array(path), readOnly: z.boolean() });
const reveal = about.extend({ how: z.enum(['open', 'folder']) });

/** The arguments of what the window asks of the machine that the documents are on. See `MachineResults`. */
export const machineSchemas = {
  sync: about.extend({ cursor: id.optional() }),
  glimpse: about,
  samples: nothing,
  openSample: z.strictObject({ id }),
  receiveFile: z.strictObject({ name: id, base64: z.string() }),
  browse: z.strictObject({ folder: path.optional() }),
  reveal,
  checkReveal: reveal,
  connections: nothing,
  previewConnection: access,
  testConnection: access,
  connect: access,
  disconnect: z.strictObject({ client }),
};

export interface MachineResults {
  /** `review`, less what the window has already. */
  sync: ReviewUpdate;
  /** Enough of `content` for the first page. Its version is empty unless it is all of it. */
  glimpse: Content;
  samples: { id: string; title: { en: string; ko: string } }[];
  /** Copies a sample to the user's documents, and has an agent propose edits to it. */
  openSample: { path: string };
  /** Keeps a file that was dropped on a browser, which does not tell where it came from. One that cannot be opened is refused. */
  receiveFile: { path: string };
  /** Lists a folder, for a browser, which has no dialog for this machine's files. */
  browse: Folder;
  /** Hands a document, or its folder, to the system. */
  reveal: void;
  /** Refuses what `reveal` would, and else gives the whole path, for a host that opens files itself. */
  checkReveal: z.infer<typeof reveal>;
  /** Which agents have this sidecar in their configuration, and which run it now. */
  connections: Connections;
  previewConnection: Preview;
  /** Starts the command of the preview, and names its tools. */
  testConnection: string[];
  /** Writes the preview into the agent's configuration. */
  connect: Written;
  disconnect: Written;
}

export interface Folder {
  path: string;
  parent?: string;
  entries: { name: string; path: string; isFolder: boolean }[];
}
