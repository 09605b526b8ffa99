import { Archive } from '../../zip/archive';
import { rewriteArchive } from '../../zip/rewrite';
import { MEDIA_TYPE, openPackage, PREVIEW_TEXT } from '../package';
import { previewText } from '../preview';
import { readDocument } from '../read';
import * as blank from './blank';
import { BodyBuilder } from './body';
import type { NewDocument } from './types';

export type * from './types';

/** The same data always gives the same bytes. */
const FIXED_DATE = new Date(Date.UTC(1980, 0, 1));

export async function buildHwpx({ title = '', blocks }: NewDocument): Promise<Buffer> {
  const builder = new BodyBuilder();
  const body = builder.blocks(blocks, blank.TEXT_WIDTH);
  return packHwpx({
    title,
    body,
    header: builder.header.toString(),
    outline: builder.outline,
    binaries: builder.binaries,
  });
}

export interface PackageContent {
  title: string;
  /** The section's paragraphs, without the page setup. */
  body: string;
  header: string;
  outline: string;
  binaries: readonly (blank.BinaryItem & { bytes: Buffer })[];
}

export async function packHwpx({ title, body, header, outline, binaries }: PackageContent): Promise<Buffer> {
  const { default: JSZip } = await import('jszip');
  const zip = new JSZip();
  const add = (name: string, content: string | Buffer, compression: 'STORE' | 'DEFLATE' = 'DEFLATE'): void => {
    zip.file(name, Buffer.from(content), { compression, date: FIXED_DATE, createFolders: false });
  };
  add('mimetype', MEDIA_TYPE, 'STORE');
  add('version.xml', blank.VERSION_PART, 'STORE');
  add('Contents/header.xml', header);
  for (const { part, bytes } of binaries) add(part, bytes, 'STORE');
  add('Contents/section0.xml', blank.sectionPart(body.replace('>', () => `>${blank.pageSetupRun(outline)}`)));
  add(PREVIEW_TEXT, '');
  add('settings.xml', blank.SETTINGS_PART);
  add('Contents/content.hpf', blank.contentsPart(title, binaries));
  add('META-INF/container.xml', blank.CONTAINER_PART);
  add('META-INF/manifest.xml', blank.MANIFEST_PART);

  const archive = new Archive(await zip.generateAsync({ type: 'nodebuffer' }));
  const [section] = (await readDocument(openPackage(archive))).document.stories;
  return rewriteArchive(archive, new Map([[PREVIEW_TEXT, Buffer.from(previewText(section?.blocks ?? []))]]));
}
