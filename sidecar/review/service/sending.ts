import { CONVERSIONS, sourceFormatOf } from '../../formats/convert';
import type { OpenedFile } from '../../formats/format';
import { type Paged, Pages } from '../../formats/pages';
import { clauseTableExtension } from '../../formats/redline/clause-tables';
import { openFile } from '../../formats/registry';
import { assignIds } from '../../model/document/ids';
import { Refusal } from '../../model/refusal';
import { ChangeSet } from '../../workspace/changes/change-set';
import { faultsOf } from '../../workspace/check/findings';
import { leaksOf } from '../../workspace/check/leaks';
import { findFile, locate } from '../../workspace/disk/paths';
import type { OpenDocument } from '../../workspace/document';
import { makeOutgoing, type Order, writeOutgoing } from '../../workspace/export/outgoing';
import { type NamedFile, redlineExtension } from '../../workspace/export/redline';
import { savesIn } from '../../workspace/save/history';
import { extensionOf } from '../../workspace/save/save';
import { splice } from '../../workspace/save/save-file';
import type { Current } from '../../workspace/snapshot';
import { reviewerName } from '../../workspace/store/settings';
import type { Args, Handlers, SendingResults, SendOptions } from '../api';
import type { ServiceContext } from './context';

const DEFAULT_PAGES = 100;

export function sendingHandlers({ workspace, read }: ServiceContext): Handlers<keyof SendingResults> {
  async function readOlder({ path }: Current, older: Args<'send'>['older']): Promise<NamedFile | undefined> {
    if (!older) return undefined;
    if ('path' in older) return workspace.document(findFile(older.path)).read();
    return { path, file: await storedVersion(workspace.document(path), older.version) };
  }

  return {
    async pages({ path, changeIds, from = 1, count = DEFAULT_PAGES }) {
      const current = await read(path);
      const { file } = await splice(current, ChangeSet.of(current).compatible(changeIds), 'direct');
      const draw = async (each: OpenedFile): Promise<Paged<string>> => (await Pages.of(each)).svg({ from, count });
      const [before, after = before] = await Promise.all([
        draw(current.file),
        file === current.file ? undefined : draw(file),
      ]);
      return {
        before: before.pages,
        after: after.pages,
        pageCounts: { before: before.pageCount, after: after.pageCount },
      };
    },

    async sendOptions({ path }) {
      const current = await read(path);
      const origins = [current.file.converted?.from, ...current.state.provenance.map(({ format }) => format)];
      return {
        products: productsOf(current),
        versions: versionsOf(workspace.document(current.path)),
        beganAsHwp: origins.includes('hwp'),
      };
    },

    async checkBeforeSending({ path }) {
      const { file, path: realPath } = await read(path);
      const faults = (await faultsOf(workspace.home, realPath, file)).map((fault) => ({ ...fault, stays: true }));
      return [...leaksOf(file), ...faults].map(({ kind, message, element_id: block, stays = false }) => ({
        kind,
        message,
        block,
        stays,
      }));
    },

    async send(args) {
      const current = await read(args.path);
      const { home } = workspace;
      const author = reviewerName(home);
      const outgoing = await makeOutgoing(
        current,
        orderOf(args, current, await readOlder(current, args.older), author),
      );
      const destination = args.outputPath === undefined ? undefined : locate(args.outputPath);
      if (destination) await writeOutgoing(destination, outgoing, { home, savedBy: author });
      const { losses, remaining = [], removed } = outgoing;
      const isRedline = args.product === 'redline';
      return {
        path: destination,
        isClean: removed !== undefined,
        dropped: isRedline ? [] : losses,
        warnings: isRedline ? [...losses, ...remaining] : remaining,
      };
    },
  };
}

function productsOf(current: Current): SendOptions['products'] {
  const { file } = current;
  const converts = (from: string, to: string): string | undefined =>
    CONVERSIONS.some((pair) => pair.from === from && pair.to === to) ? `.${to}` : undefined;
  const copy = file.cleaner && extensionOf(current);
  return {
    clean: copy,
    tracked: file.format.capabilities.tracking ? copy : undefined,
    redline: redlineExtension(file),
    list: clauseTableExtension(file.format.name),
    pdf: converts(sourceFormatOf(file), 'pdf'),
    hwp: converts(file.format.name, 'hwp'),
  };
}

function orderOf(args: Args<'send'>, { file }: Current, older: NamedFile | undefined, author: string): Order {
  const { product, commentIds: comments } = args;
  switch (product) {
    case 'clean':
      return { product: 'copy', keep: {} };
    case 'tracked':
      return { product: 'copy', keep: { changes: true, comments } };
    case 'redline':
      if (!older) throw new Refusal('validation_error', 'A redline needs an earlier version.');
      return { product, older, author, keep: { comments } };
    case 'list':
      return { product, older, comments, to: clauseTableExtension(file.format.name) };
    case 'pdf':
      return { product: 'conversion', to: product };
    case 'hwp':
      return { product: 'conversion', to: product, keep: {} };
  }
}

function versionsOf(document: OpenDocument): SendOptions['versions'] {
  const saves = savesIn(document.journal.entries()).filter(({ intent }) => !intent.handsOn);
  const versions = saves.map(({ intent: { receipt } }) => ({
    id: receipt.baseline.sha256,
    replacedAt: receipt.created,
  }));
  const latestOfEach = new Map(versions.map((version) => [version.id, version]));
  return versions
    .filter((version) => latestOfEach.get(version.id) === version && document.baselines.has(version.id))
    .reverse();
}

async function storedVersion(document: OpenDocument, id: string): Promise<OpenedFile> {
  const bytes = versionsOf(document).some((version) => version.id === id) && (await document.baselines.get(id));
  if (!bytes)
    throw new Refusal('export_error', 'That version is no longer stored.', { hint: 'Choose a file instead.' });
  const file = await openFile(bytes, document.path);
  assignIds(file.document);
  return file;
}
