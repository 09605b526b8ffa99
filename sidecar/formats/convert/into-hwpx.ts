import type { Block, Inline, Story } from '../../model/document';
import { assignIds } from '../../model/document/ids';
import { inlineLength, layoutOf } from '../../model/document/text';
import type { Operation } from '../../model/operations';
import { present, Refusal } from '../../model/refusal';
import { listRevisions } from '../../model/revisions/list';
import type { OpenedFile } from '../format';
import { MEDIA_TYPE } from '../hwpx/package';
import { withOnlySection, withoutUnusedParts } from '../hwpx/prune';
import { openFile } from '../registry';
import { Archive } from '../zip/archive';
import { rewriteArchive } from '../zip/rewrite';
import { MarkdownOperations } from './markdown-operations';
import { loadPictures } from './pictures';
import { manuscriptOf, storiesOfKind } from './runs';
import type { ConvertOptions, Output } from './types';

/** The anchors that belong to the pages, and not to the template's words. */
const PAGE_CONTROL = /^(header|footer|pageNum) /;

/** An HWPX, HWTX or HWP file as a document of its own. */
export function copyHwpx(template: OpenedFile): Output {
  const { raw, converted } = template;
  const archive = archiveOf(template);
  const isDocument = !archive.has('mimetype') || archive.bytes('mimetype').toString() === MEDIA_TYPE;
  const bytes = isDocument ? raw.bytes : rewriteArchive(archive, new Map([['mimetype', Buffer.from(MEDIA_TYPE)]]));
  return { bytes, dropped: converted?.losses ?? [] };
}

/** The template's longest section, with the Markdown in place of its text. Page setup, headers and footers stay. */
export async function intoHwpx(source: OpenedFile, template: OpenedFile, { images }: ConvertOptions): Promise<Output> {
  const base = copyHwpx(template);
  const lengths = storiesOfKind(template.document, 'body').map(({ blocks }) => blocks.length);
  const alone = withOnlySection(new Archive(base.bytes), lengths.indexOf(Math.max(...lengths)));
  const file = await withoutReview(await opened(alone));
  const section = bodyOf(file);
  const manuscript = manuscriptOf(source);
  const text = new MarkdownOperations(file, section, manuscript, await loadPictures(manuscript, images));
  text.addAll(storiesOfKind(manuscript.document, 'body').flatMap(({ blocks }) => blocks));

  const removals = section.blocks.flatMap(removalOf);
  if (removals.some((removal) => removal.type === 'delete_block' && file.assess(removal) instanceof Refusal)) {
    manuscript.losses.add("a header, a footer or a field that stood in one of the template's tables");
  }
  const filled = await written(file, [...text.operations, ...removals], text.pictureBytes);
  const blocks = bodyOf(filled).blocks;
  const notes = text.notes.flatMap(({ index, offset, pieces }): Operation[] => {
    const block = blocks[index];
    if (block?.type !== 'paragraph') return [];
    return [{ type: 'insert_note', block: block.id, at: layoutOf(block).positionOf(offset), pieces }];
  });
  const bytes = withoutUnusedParts(archiveOf(await written(filled, notes, text.pictureBytes)));
  return { bytes, dropped: [...base.dropped, ...manuscript.losses.list()] };
}

/** With the template's own tracked changes accepted, and without its memos. */
function withoutReview(file: OpenedFile): Promise<OpenedFile> {
  const { document } = file;
  return written(file, [
    ...listRevisions(document).map(({ marks }): Operation => ({ type: 'resolve_revisions', marks, accept: true })),
    ...document.comments.map(({ id }): Operation => ({ type: 'delete_comment', comment: id })),
  ]);
}

/** Deleting a paragraph would leave its bookmarks, and the ends of fields that reach into others. */
function removalOf(block: Block): Operation[] {
  const deletion: Operation = { type: 'delete_block', block: block.id };
  if (block.type === 'table') return [deletion];
  const goes = (inline: Inline): boolean => inline.type === 'marker' && !PAGE_CONTROL.test(inline.content);
  const removes = layoutOf(block).slots.flatMap(({ inline, position }) =>
    goes(inline) ? [{ from: position, to: position + inlineLength(inline) }] : [],
  );
  if (removes.length === 0) return [deletion];
  return [
    { type: 'splice', block: block.id, removes, at: 0, pieces: [], like: 'empty', style: block.emptyStyle },
    deletion,
  ];
}

function archiveOf({ raw }: OpenedFile): Archive {
  return present(raw.archive, 'the archive of an HWPX file');
}

function bodyOf({ document }: OpenedFile): Story {
  return present(storiesOfKind(document, 'body')[0], 'section');
}

async function opened(bytes: Buffer): Promise<OpenedFile> {
  const file = await openFile(bytes, 'new.hwpx');
  assignIds(file.document);
  return file;
}

async function written(
  file: OpenedFile,
  operations: readonly Operation[],
  pictures?: ReadonlyMap<string, Buffer>,
): Promise<OpenedFile> {
  if (operations.length === 0) return file;
  const authored = operations.map((operation) => ({ ...operation, author: '' }));
  return opened(await file.write(authored, { mode: 'direct', date: '', pictures }));
}
