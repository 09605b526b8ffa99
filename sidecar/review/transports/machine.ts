import { readdir, stat } from 'node:fs/promises';
import { dirname, extname, join, win32 } from 'node:path';
import { openFile } from '../../formats/registry';
import { Refusal } from '../../model/refusal';
import { Connector } from '../../connect';
import { documentsFolder } from '../../workspace/disk/documents-folder';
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

  const checkReveal: MachineHandlers['checkReveal'] = async ({ path, how }) => {
    const file = expandPath(path);
    await stat(file);
    if (how === 'open') await demandDocument(file);
    return { path: file, how };
  };

  return {
    sync: async ({ path, cursor }) => sync(await service.review({ path }), cursor),
    glimpse: async ({ path }) => firstPageOf(await service.content({ path })),
    samples: listSamples,
    openSample: async ({ id }) => ({ path: await openSample(id, await ownFolder()) }),
    browse: async ({ folder }) => listFolder(folder === undefined ? await documentsFolder() : expandPath(folder)),

    connections: async () => connector.list(),
    previewConnection: ({ client, ...access }) => connector.preview(client, access),
    testConnection: async ({ client, ...access }) => connector.test((await connector.preview(client, access)).server),
    connect: ({ client, ...access }) => connector.connect(client, access),
    disconnect: ({ client }) => connector.disconnect(client),

    async receiveFile({ name, base64 }) {
      const [bareName, bytes] = [win32.basename(name), Buffer.from(base64, 'base64')];
      await demandOpenable(bareName, bytes);
      await demandDocument(bareName);
      return { path: await writeUnderFreeName(join(await ownFolder(), bareName), bytes) };
    },

    checkReveal,
    async reveal(args) {
      const { path, how } = await checkReveal(args);
      return how === 'folder' ? showInFolder(path) : openWithSystem(path);
    },
  };
}

/** The refusal names the file, since several may be dropped at once. */
async function demandOpenable(name: string, bytes: Buffer): Promise<void> {
  try {
    await openFile(bytes, name);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, `${name}: ${error.message}`, { hint: error.hint, details: error.details });
  }
}

/** Where samples and files dropped on a browser go. Agents cannot reach the home store, so it is not there. */
async function ownFolder(): Promise<string> {
  return join(await documentsFolder(), 'Countersign');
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
