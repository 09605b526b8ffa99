import type { Block, Document, NamedStyle, Story } from '../../../model/document';
import type { Earlier } from '../../format';
import { headerFaults } from '../faults';
import type { Package } from '../package';
import { Reading } from './context';
import { Header } from './header';
import { readParagraphStyle } from './paragraph-style';
import { type PartOptions, type ReadPart, readPart } from './part';
import { areStyledAlike } from './self-contained';

/** A document as read, with what the writer needs to find its way back into the file. */
export interface ReadFile {
  document: Document;
  reading: Reading;
  /** The sections and master pages. */
  parts: Map<string, ReadPart>;
  /** The faults of structure in each part that was read. */
  faults: Map<string, string[]>;
}

/** Parts that pass through unread, with what `unmodeled` calls them. */
const UNREAD_PARTS = [
  { pattern: /^DocHistory\/.*\.xml$/i, feature: 'earlier versions kept in the file' },
  { pattern: /^Scripts\/sourceScripts/i, feature: 'script parts (never run)' },
];

/** With the `earlier` file that this one was made from, self-contained and unchanged paragraphs are not parsed again. */
export async function readDocument(
  files: Package,
  signal?: AbortSignal,
  earlier?: Earlier<ReadFile>,
): Promise<ReadFile> {
  const { archive } = files;
  const header = new Header(archive.text(files.header), files.header);
  const reading = new Reading(files, header);
  const parts = new Map<string, ReadPart>();
  const alike = earlier && areStyledAlike(earlier.file.reading.header, header) ? earlier : undefined;
  const faults = new Map([[files.header, headerFaults(header)]]);

  const paragraphsOf = async (part: string, rootName: string, depth: number): Promise<Block[]> => {
    const read = await readPart(reading, part, rootName, depth, { signal, earlier: alike && earlierPart(alike, part) });
    parts.set(part, read);
    faults.set(part, read.faults);
    return read.paragraphs;
  };

  const body: Story[] = [];
  for (const part of files.sections)
    body.push({ kind: 'body', name: 'body', blocks: await paragraphsOf(part, 'sec', 1) });
  const masterPages: Story[] = [];
  for (const [index, part] of files.masterPages.entries()) {
    const blocks = await paragraphsOf(part, 'masterPage', 2);
    masterPages.push({ kind: 'header', name: `masterpage${index + 1}`, blocks });
  }
  for (const { pattern, feature } of UNREAD_PARTS) {
    reading.count(feature, archive.names().filter((name) => pattern.test(name)).length);
  }
  const otherChanges = [...header.entries('trackChanges').values()].filter(
    (change) => !['Insert', 'Delete'].includes(change.attribute('type') ?? ''),
  );
  reading.count('tracked changes of formatting', otherChanges.length);

  const document: Document = {
    stories: [...body, ...reading.stories, ...masterPages],
    comments: reading.comments,
    unmodeled: reading.unmodeled,
    tracksChanges: header.isRecording,
    page: [...reading.pages.values()][0],
    paragraphStyles: readNamedStyles(reading),
  };
  return { document, reading, parts, faults };
}

function earlierPart({ file, kept }: Earlier<ReadFile>, part: string): PartOptions['earlier'] {
  const read = file.parts.get(part);
  if (read?.faults.length !== 0) return undefined;
  return { text: file.reading.files.archive.text(part), regions: read.regions, outline: read.outline, kept };
}

function readNamedStyles(reading: Reading): NamedStyle[] {
  const styles = [...reading.header.entries('styles')].filter(([, style]) => style.attribute('type') !== 'CHAR');
  return styles.map(([id, style]) => {
    const copies = {
      paragraph: readParagraphStyle(reading.header, style, reading.outline),
      text: reading.textStyle(style),
    };
    return { id, name: style.attribute('name') ?? id, copies };
  });
}
