import { Refusal } from '../../model/refusal';
import type { RawFile } from '../format';
import { parseXml } from '../xml/scanner';
import type { Archive } from '../zip/archive';

export const MEDIA_TYPE = 'application/hwp+zip';
export const RESAVE_HINT = 'Open the file in Hancom Office, save it again, and retry.';
export const PREVIEW_TEXT = 'Preview/PrvText.txt';
export const PREVIEW_IMAGE = /^Preview\/PrvImage\.\w+$/i;

const CONTENTS = 'Contents/content.hpf';
const HEADER = 'Contents/header.xml';
const CONTAINER = 'META-INF/container.xml';
const ENCRYPTION_LIST = 'META-INF/manifest.xml';
const SECTION = /(?:^|\/)section(\d+)\.xml$/i;

/** The parts of an HWPX file, by their names in the archive. */
export interface Package {
  archive: Archive;
  /** The parts that list other parts. */
  lists: string[];
  title: string;
  header: string;
  sections: string[];
  masterPages: string[];
  /** Parts by their id in the list. Links to files outside are left out. */
  items: Map<string, string>;
}

export function isHwpx({ archive }: RawFile): boolean {
  if (!archive) return false;
  if (archive.has(CONTENTS) || archive.has(HEADER)) return true;
  return archive.has('mimetype') && archive.bytes('mimetype').toString('latin1', 0, 64).startsWith('application/hwp');
}

export function openPackage(archive: Archive): Package {
  refuseEncrypted(archive);
  const contents = findContents(archive);
  const list = contents === undefined ? undefined : parseXml(archive.text(contents), contents);
  const items = new Map<string, string>();
  const hrefs = new Map<string, string>();
  for (const item of list?.child('manifest')?.elements('item') ?? []) {
    const [id = '', href = ''] = [item.attribute('id'), item.attribute('href')];
    const part = archive.find(href.replace(/^(\.\.)?\//, '')) ?? archive.find(`Contents/${href}`);
    hrefs.set(id, href);
    if (part) items.set(id, part);
  }

  const spine = (list?.child('spine')?.elements('itemref') ?? []).map((entry) => entry.attribute('idref') ?? '');
  const listed = spine.filter((id) => SECTION.test(hrefs.get(id) ?? ''));
  const sections = listed.map((id) => items.get(id) ?? missing(hrefs.get(id) ?? id));
  if (sections.length === 0) sections.push(...sectionsByName(archive));
  if (sections.length === 0) missing('Contents/section0.xml');
  return {
    archive,
    lists: [contents, archive.find(CONTAINER)].filter((name) => name !== undefined),
    title: list?.child('metadata', 'title')?.text() ?? '',
    header: items.get('header') ?? archive.find(HEADER) ?? missing(HEADER),
    sections: [...new Set(sections)],
    masterPages: [...new Set(items.values())].filter((part) => /masterpage\d*\.xml$/i.test(part)),
    items,
  };
}

function refuseEncrypted(archive: Archive): void {
  if (!archive.has(ENCRYPTION_LIST) || !archive.bytes(ENCRYPTION_LIST).includes('encryption-data')) return;
  throw new Refusal('protected_document', 'The file is encrypted: it has a password, or is locked for distribution.', {
    hint: 'Remove the protection in Hancom Office, save the file, and retry.',
  });
}

function findContents(archive: Archive): string | undefined {
  const container = archive.find(CONTAINER);
  const roots = container ? parseXml(archive.text(container), container).descendants('rootfile') : [];
  const named = roots.map((root) => root.attribute('full-path') ?? '').find((path) => path.endsWith('.hpf'));
  return archive.find(named ?? CONTENTS) ?? archive.find(CONTENTS);
}

function sectionsByName(archive: Archive): string[] {
  const numberOf = (name: string): number => Number(SECTION.exec(name)?.[1]);
  const names = archive.names().filter((name) => /^Contents\//i.test(name) && SECTION.test(name));
  return names.sort((a, b) => numberOf(a) - numberOf(b));
}

function missing(part: string): never {
  throw new Refusal('damaged_document', `The HWPX file lacks its part ${part}.`, {
    hint: RESAVE_HINT,
  });
}
