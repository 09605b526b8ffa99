// 본 제품은 한글과컴퓨터의 한글 문서 파일(.hwp) 공개 문서를 참고하여 개발하였습니다.
import type { Document } from '../../model/document';
import type { Format, OpenedFile, RawFile } from '../format';
import { hwpx } from '../hwpx';
import { singlePartManifest } from '../manifest';
import { Archive } from '../zip/archive';
import { rewriteArchive } from '../zip/rewrite';
import { runEngine } from './engine';
import { type FileHeader, isHwp, readFileHeader } from './file-header';

const UNNUMBERED_MEMO = /(<hp:fieldBegin (?![^<>]*zorder=)[^<>]*type="MEMO"[^<>]*)>/g;

/** Binary HWP is never saved in place. It opens as the HWPX file that it converts to. */
export const hwp: Format = {
  name: 'hwp',
  label: 'HWP',
  extensions: ['.hwp', '.hwt'],
  mediaType: 'application/x-hwp',
  capabilities: hwpx.capabilities,
  recognizes: ({ bytes }) => isHwp(bytes),
  open,
  manifest: async ({ bytes }) => singlePartManifest('hwp-bytes/1', bytes),
};

async function open({ bytes: original }: RawFile, signal?: AbortSignal): Promise<OpenedFile> {
  const header = readFileHeader(original);
  const bytes = numberMemos(Buffer.from(await runEngine('convert', original, { signal })));
  const file = await hwpx.open({ bytes, extension: '.hwpx', archive: new Archive(bytes) }, signal);
  file.converted = { from: 'hwp', original, losses: lossesOf(header, file.document) };
  return file;
}

/** The converter leaves out a memo's `zorder`, without which Hancom loses the memo's range. */
function numberMemos(bytes: Buffer): Buffer {
  const archive = new Archive(bytes);
  const changes = new Map<string, Buffer>();
  let count = 0;
  for (const name of archive.names().filter((each) => each.startsWith('Contents/section'))) {
    const text = archive.text(name);
    const numbered = text.replace(UNNUMBERED_MEMO, (_, tag: string) => `${tag} zorder="${++count}">`);
    if (numbered !== text) changes.set(name, Buffer.from(numbered));
  }
  return changes.size > 0 ? rewriteArchive(archive, changes) : bytes;
}

/** The converter's own report of losses is always empty. */
function lossesOf(header: FileHeader, document: Document): string[] {
  const losses: string[] = [];
  const emptied = document.comments.filter(({ text }) => text.trim() === '').length;
  if (emptied > 0) losses.push(`the text of ${emptied} ${emptied === 1 ? 'memo' : 'memos'}`);
  if (header.hasTrackedChanges) losses.push('tracked changes (text marked as deleted may come back as ordinary text)');
  if (header.isForDistribution) losses.push('the distribution lock (the new file can be edited, copied and printed)');
  return losses;
}
