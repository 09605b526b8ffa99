import { assignIds } from '../../../model/document/ids';
import { present, Refusal } from '../../../model/refusal';
import { CONTENT_TYPES, Package } from '../../opc/package';
import { PackageDraft } from '../../opc/package-draft';
import { relationshipIdsIn } from '../../opc/references';
import type { XmlNode } from '../../xml/node';
import type { Archive } from '../../zip/archive';
import { readWordFile } from '../read';
import { contentTypeOf } from '../write/definitions';
import { NoteWriter } from '../write/notes';
import { Session } from '../write/session';
import { BodyBuilder } from './body';
import { mainSection } from './section';
import type { NewBlock } from './types';

export type * from './types';

export interface Built {
  bytes: Buffer;
  dropped: string[];
}

/** Kinds of part that a plain document cannot have. */
const MACRO_PARTS = ['vbaProject', 'keyMapCustomizations'];
const COMMENT_PARTS = ['comments', 'commentsExtended', 'commentsIds', 'commentsExtensible', 'people'];

/** A template, or a file with macros, as a plain document with the same text. */
export async function documentFrom(template: Archive): Promise<Built> {
  const draft = new PackageDraft(new Package(template));
  const dropped = makePlain(draft);
  return { bytes: await draft.toBuffer(), dropped };
}

/** The same, with the blocks in place of its text. Styles, page setup, headers and footers stay. */
export async function fillTemplate(template: Archive, blocks: readonly NewBlock[]): Promise<Built> {
  const source = new Package(template);
  const main = present(source.mainPart(), 'main part');
  const file = await readWordFile(source, main);
  assignIds(file.document);
  const pictures = new Map<string, Buffer>();
  const session = new Session(file, { mode: 'direct', date: new Date().toISOString(), pictures }, () => false);
  const dropped = makePlain(session.package);

  const body = session.package.root(main).child('body');
  if (!body) throw new Refusal('damaged_document', `${main} has no body.`);
  const oldIds = relationshipIdsIn(body);
  const section = mainSection(session, body);
  removeNotesAndComments(session);
  const notes = new NoteWriter(session);
  const built = new BodyBuilder(session, notes, body, section, pictures).blocks(blocks);
  body.setChildren(section ? [...built, section] : built);
  notes.addNew();
  const newIds = new Set(relationshipIdsIn(body));
  for (const id of oldIds) if (!newIds.has(id)) session.package.dropPart(main, id);
  return { bytes: await session.package.toBuffer(), dropped };
}

/** Returns what that loses. */
function makePlain(draft: PackageDraft): string[] {
  const { source } = draft;
  const main = present(source.mainPart(), 'main part');
  if (source.related('', 'origin').length > 0) {
    throw new Refusal(
      'protected_document',
      'The template is signed, and a document made from it would have a broken signature.',
    );
  }
  const types = draft.root(CONTENT_TYPES);
  const own = types
    .elements('Override')
    .find((entry) => entry.attribute('PartName')?.toLowerCase() === `/${main}`.toLowerCase());
  if (own) own.setAttribute('ContentType', contentTypeOf('document.main'));
  else if (source.contentType(main) !== contentTypeOf('document.main'))
    draft.override(main, contentTypeOf('document.main'));
  dropKinds(draft, main, MACRO_PARTS);
  return source.related(main, 'vbaProject').length > 0 ? ['macros'] : [];
}

function dropKinds(draft: PackageDraft, main: string, kinds: readonly string[]): void {
  for (const { id, kind } of draft.source.relationships(main)) if (kinds.includes(kind)) draft.dropPart(main, id);
}

function removeNotesAndComments({ package: draft, definitions, file }: Session): void {
  dropKinds(draft, file.main, COMMENT_PARTS);
  const isText = (note: XmlNode): boolean => (note.attribute('type') ?? 'normal') === 'normal';
  for (const kind of ['footnotes', 'endnotes']) {
    for (const note of definitions.existing(kind)?.elements().filter(isText) ?? []) note.remove();
  }
}
