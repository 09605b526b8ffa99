import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, extname, join, win32 } from 'node:path';
import { Refusal } from '../../model/refusal';
import { Connector } from '../../connect';
import { writeUnderFreeName } from '../../workspace/disk/files';
import { expandPath } from '../../workspace/disk/paths';
import type { MachineHandlers, Folder, ReviewService } from '../api';
import { firstPageOf } from './first-page';
import { listSamples, openSample } from './samples';
import { createSync } from './sync';
import { openWithSystem, showInFolder } from './system';

export function createMachineHandlers(service: ReviewService): MachineHandlers {
  const sync = createSync();
  const connector = new Connector();

  /** Only documents are ever kept or handed to the system, which would run a program just as readily. */
  async function demandDocument(name: string): Promise<void> {
    const extensions = (await service.home({})).formats.flatMap((format) => format.extensions);
    if (extensions.includes(extname(name).toLowerCase())) return;
    throw new Refusal('unsupported_format', `${win32.basename(name)} is not a kind of file that Countersign opens.`);
  }

  return {
    sync: async ({ path, cursor }) => sync(await service.review({ path }), cursor),
    glimpse: async ({ path }) => firstPageOf(await service.content({ path })),
    samples: listSamples,
    openSample: async ({ id }) => ({ path: await openSample(id, ownFolder()) }),
    browse: ({ folder }) => listFolder(folder === undefined ? documentsFolder() : expandPath(folder)),

    connections: async () => connector.list(),
    previewConnection: ({ client, ...access }) => connector.preview(client, access),
    testConnection: async ({ client, ...access }) => connector.test((await connector.preview(client, access)).server),
    connect: ({ client, ...access }) => connector.connect(client, access),
    disconnect: ({ client }) => connector.disconnect(client),

    async receiveFile({ name, base64 }) {
      await demandDocument(name);
      return { path: await writeUnderFreeName(join(ownFolder(), win32.basename(name)), Buffer.from(base64, 'base64')) };
    },

    async reveal({ path, how }) {
      const file = expandPath(path);
      await stat(file);
      if (how === 'folder') return showInFolder(file);
      await demandDocument(file);
      return openWithSystem(file);
    },
  };
}

function documentsFolder(): string {
  const documents = join(homedir(), 'Documents');
  return existsSync(documents) ? documents : homedir();
}

/** Where samples and files dropped on a browser go. Agents cannot reach the home store, so it is not there. */
function ownFolder(): string {
  return join(documentsFolder(), 'Countersign');
}

async function listFolder(path: string): Promise<Folder> {
  const names = (await readdir(path)).filter((name) => !name.startsWith('.') && !name.startsWith('~$'));
  const entries = await Promise.all(
    names.map(async (name) => {
      const found = await stat(join(path, name)).catch(() => undefined);
      return { name, path: join(path, name), isFolder: found?.isDirectory() ?? false };
    }),
  );
  const byName = new Intl.Collator(undefined, { numeric: true });
  entries.sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || byName.compare(a.name, b.name));
  return { path, parent: dirname(path) === path ? undefined : dirname(path), entries };
}
