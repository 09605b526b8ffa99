import { type Cleaning, cleanerOf, namedIdsIn } from '../../clean/cleaning';
import { quoted, reviewerTrace, SYSTEM_DATA } from '../../clean/traces';
import type { Cleaner } from '../../clean/types';
import { removePicturePaths } from '../../opc/clean/pictures';
import { cleanProperties } from '../../opc/clean/properties';
import { cleanRelationships } from '../../opc/clean/relationships';
import type { Package, Relationship } from '../../opc/package';
import type { XmlNode } from '../../xml/node';
import { present } from '../../../model/refusal';

const COMMENT_KINDS = new Set(['comments', 'commentAuthors', 'authors']);
const RECORD_KINDS = new Set(['revisionInfo', 'changesInfo']);
/** These mean nothing unless their part's markup names them. */
const NAMED_KINDS = new Set([
  'hyperlink',
  'image',
  'chart',
  'package',
  'oleObject',
  'media',
  'video',
  'audio',
  'slide',
  'customXml',
]);

export function slidesCleaner(source: Package): Cleaner {
  return cleanerOf(source.archive, (cleaning, kept) => {
    const main = present(source.mainPart(), 'main part');
    const slides = new Map(source.related(main, 'slide').map((part) => [part, cleaning.root(part)]));
    removeHiddenSlides(cleaning, source, slides);
    for (const root of slides.values()) {
      removeHiddenShapes(root);
      removePicturePaths(cleaning, root);
      if (!kept.comments) for (const link of root.descendants('commentRel')) link.parent?.remove();
    }
    const named = new Map([...slides].map(([part, root]) => [part, namedIdsIn(root)]));
    named.set(main, namedIdsIn(cleaning.root(main)));
    cleanProperties(cleaning, source, new Set());

    cleanRelationships(cleaning, source, ({ id, kind, part }: Relationship, owner: string): boolean => {
      if (part && kind === 'notesSlide') return listNotes(cleaning, part);
      if (part && COMMENT_KINDS.has(kind)) return !kept.comments && listComments(cleaning, part);
      if (RECORD_KINDS.has(kind)) cleaning.found({ kind: 'metadata', message: 'The file records who changed what.' });
      const isUnused = NAMED_KINDS.has(kind) && named.get(owner)?.has(id) === false;
      if (isUnused && kind === 'customXml') cleaning.found(SYSTEM_DATA);
      return RECORD_KINDS.has(kind) || isUnused;
    });
  });
}

/** Takes them off the lists of slides. One that a link leads to is part of the show. */
function removeHiddenSlides(cleaning: Cleaning, source: Package, slides: ReadonlyMap<string, XmlNode>): void {
  const main = present(source.mainPart(), 'main part');
  const linked = new Set([...slides.keys()].flatMap((part) => source.related(part, 'slide')));
  const hidden = [...slides]
    .filter(([, root]) => /^(0|false)$/.test(root.attribute('show') ?? ''))
    .map(([part]) => part);
  const gone = new Set(hidden.filter((part) => !linked.has(part)));
  if (gone.size > 0) cleaning.found({ kind: 'hidden_text', message: 'The presentation has hidden slides.' });

  const entries = cleaning.root(main).descendants('sldId', 'sld');
  const valueOf = (entry: XmlNode, isName: (name: string) => boolean): string | undefined =>
    entry.attributes().find(([name]) => isName(name))?.[1];
  const isGone = (entry: XmlNode): boolean =>
    gone.has(
      source.relationship(
        main,
        valueOf(entry, (name) => name.endsWith(':id')),
      )?.part ?? '',
    );
  // Sections list a slide by its number.
  const numberOf = (entry: XmlNode): string | undefined => valueOf(entry, (name) => name === 'id');
  const numbers = new Set(entries.filter(isGone).flatMap((entry) => numberOf(entry) ?? []));
  for (const entry of entries) if (isGone(entry) || numbers.has(numberOf(entry) ?? '')) entry.remove();
}

/** One that an animation or a connector needs stays. */
function removeHiddenShapes(slide: XmlNode): void {
  const needed = new Set([
    ...slide.descendants('spTgt', 'bldP').map((target) => target.attribute('spid')),
    ...slide.descendants('stCxn', 'endCxn').map((end) => end.attribute('id')),
  ]);
  for (const properties of slide.descendants('cNvPr')) {
    const shape = properties.parent?.parent;
    if (!shape || !/^(1|true)$/.test(properties.attribute('hidden') ?? '')) continue;
    if (!shape.descendants('cNvPr').some((each) => needed.has(each.attribute('id')))) shape.remove();
  }
}

function listNotes(cleaning: Cleaning, part: string): true {
  const paragraphs = cleaning.root(part).descendants('p');
  const words = paragraphs.map((paragraph) => paragraph.elements('r').reduce((text, run) => text + run.text(), ''));
  const text = quoted(words.join(' '));
  if (text !== '') cleaning.found({ kind: 'hidden_text', message: `Speaker notes say “${text}”.`, words });
  return true;
}

function listComments(cleaning: Cleaning, part: string): true {
  const root = cleaning.root(part);
  for (const text of root.descendants('text', 'txBody').map((element) => element.text()))
    cleaning.found({ kind: 'comment', message: `A comment says “${quoted(text)}”.`, words: [text] });
  for (const name of root.descendants('cmAuthor', 'author').flatMap((author) => author.attribute('name') ?? []))
    cleaning.found(reviewerTrace(name));
  return true;
}
