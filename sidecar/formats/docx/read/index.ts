import type { Document } from '../../../model/document';
import { Refusal } from '../../../model/refusal';
import type { Earlier } from '../../format';
import type { Package } from '../../opc/package';
import type { XmlNode } from '../../xml/node';
import { parseXml } from '../../xml/scanner';
import { isOn, STRICT } from '../values';
import { REVISIONS } from '../vocabulary';
import { BoundValues } from './bound-values';
import { readComments } from './comments';
import { MarkRegister } from './marks';
import { NumberingSheet } from './numbering';
import { type EarlierBody, type StoryPart, StoryParts } from './parts';
import { readMarginPages, readPage, readRestriction, readSeal, readThemeFonts } from './settings';
import type { Reading } from './story';
import { StyleSheet } from './styles';

/** A Word file as it was read: the document, and what the writer needs to find its way back into the XML. */
export interface WordFile {
  document: Document;
  source: Package;
  main: string;
  isStrict: boolean;
  /** Lengths are written with their unit, as Word does in Strict files. */
  hasUnits: boolean;
  styles: StyleSheet;
  numbering: NumberingSheet;
  marks: MarkRegister;
  /** For each part with a story. */
  parts: Map<string, StoryPart>;
}

/** With the `earlier` file that this one was made from, blocks that are self-contained and unchanged are not parsed again. */
export async function readWordFile(
  source: Package,
  main: string,
  signal?: AbortSignal,
  earlier?: Earlier<WordFile>,
): Promise<WordFile> {
  const rootOf = (kind: string, from = main): XmlNode | undefined => {
    const [part] = source.related(from, kind);
    return part && source.archive.text(part).trim() !== '' ? parseXml(source.archive.text(part), part) : undefined;
  };
  const [settings, styleRoot, comments] = [rootOf('settings'), rootOf('styles'), rootOf('comments')];
  const numbering = new NumberingSheet(rootOf('numbering'));
  const theme = orNothing(() => rootOf('theme'));
  const styles = new StyleSheet(styleRoot, numbering, readThemeFonts(theme));
  const seal = readSeal(source, settings);
  const marks = new MarkRegister();
  const values = new BoundValues({ source, main }, (part) =>
    orNothing(() => parseXml(source.archive.text(part), part)),
  );
  const colors = theme?.child('themeElements', 'clrScheme');
  const reading: Reading = {
    source,
    styles,
    marks,
    values,
    colors,
    notes: new Map(),
    unmodeled: {},
    hasPermissions: !seal,
  };
  const stories = new StoryParts(reading, main, signal);

  await stories.notes('footnote');
  await stories.notes('endnote');
  const { story, root, sections } = await stories.body(earlier && bodyIfStyledAlike(earlier, source, main));
  const [section] = sections;
  const pages = readMarginPages(sections, settings, (id) => source.relationship(main, id)?.part);
  const margins = [...(await stories.margins('header', pages)), ...(await stories.margins('footer', pages))];
  for (const element of comments?.descendants('comment', 'bookmarkStart', ...REVISIONS) ?? [])
    marks.usedIds.add(element.number('id') ?? 0);

  const { unmodeled } = reading;
  if (source.related(main, 'vbaProject').length > 0) unmodeled.macros = 1;
  const styleChanges = styleRoot?.descendants(...REVISIONS).length;
  if (styleChanges) unmodeled['tracked changes to styles'] = styleChanges;
  const protection = seal ?? readRestriction(settings);
  const properties = orNothing(() => rootOf('extended-properties', '') ?? rootOf('extendedProperties', ''));
  const document: Document = {
    stories: [story, ...margins, ...reading.notes.values()],
    comments: readComments(comments, rootOf('commentsExtended')),
    unmodeled,
    tracksChanges: Boolean(isOn(settings?.child('trackRevisions'))) || protection?.allows === 'tracked',
    protection,
    page: readPage(section),
    pageCount: Number(properties?.child('Pages')?.text()) || undefined,
    paragraphStyles: styles.paragraphStyles(),
  };
  const hasUnits = section?.child('pgSz')?.attribute('w')?.endsWith('pt') ?? false;
  return {
    document,
    source,
    main,
    isStrict: root.namespace === STRICT,
    hasUnits,
    styles,
    numbering,
    marks,
    parts: stories.read,
  };
}

/** A self-contained block's look comes from these parts alone. */
const STYLING_PARTS = ['styles', 'numbering', 'theme'];

function bodyIfStyledAlike(
  { file: earlier, kept }: Earlier<WordFile>,
  source: Package,
  main: string,
): EarlierBody | undefined {
  const textOf = (from: Package, kind: string): string | undefined => {
    const [part] = from.related(main, kind);
    return part && orNothing(() => from.archive.text(part));
  };
  const isAlike =
    earlier.main === main && STYLING_PARTS.every((kind) => textOf(earlier.source, kind) === textOf(source, kind));
  const body = earlier.parts.get(main);
  if (!isAlike || body?.faults.length !== 0) return undefined;
  return { text: earlier.source.archive.text(main), regions: body.regions, kept };
}

/** For a part that only adds to what is shown, and that no edit touches. */
function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal && error.code === 'damaged_document') return undefined;
    throw error;
  }
}
