import { cached } from '../../../model/cached';
import { listRevisions } from '../../../model/revisions/list';
import { type Cleaning, cleanerOf, namedIdsIn } from '../../clean/cleaning';
import { LEFTOVERS, quoted, reviewerTrace, SYSTEM_DATA } from '../../clean/traces';
import type { Cleaner, Kept } from '../../clean/types';
import { removePicturePaths } from '../../opc/clean/pictures';
import { cleanProperties } from '../../opc/clean/properties';
import { cleanRelationships } from '../../opc/clean/relationships';
import type { Relationship } from '../../opc/package';
import type { XmlNode } from '../../xml/node';
import { atomsOf } from '../atoms';
import { boundPart } from '../binding';
import type { WordFile } from '../read';
import { readMarginPages } from '../read/settings';
import { removeHidden } from './hidden';
import { acceptRevisions, removeCommentMarks, removeSessionIds, removeUnmarkedNotes } from './markup';
import { closeSeams } from './seams';
import { cleanSettings, shownValues } from './settings';

/** The kinds of part that hold Word's own markup. */
const MARKUP_KINDS = `header footer footnotes endnotes comments styles stylesWithEffects numbering settings
  glossaryDocument`.split(/\s+/);
const COMMENT_KINDS = new Set(['comments', 'commentsExtended', 'commentsIds', 'commentsExtensible']);
/** These mean nothing unless their part's markup names them. */
const NAMED_KINDS = new Set(
  `hyperlink image hdphoto chart package oleObject diagramData diagramLayout diagramQuickStyle diagramColors header
  footer mailMergeSource mailMergeHeaderSource recipientData`.split(/\s+/),
);

export function wordCleaner(file: WordFile): Cleaner {
  return cleanerOf(file.source.archive, (cleaning, kept) => new WordPass(file, cleaning, kept).run());
}

class WordPass {
  /** The roots of the parts that hold Word's own markup. */
  private readonly roots = new Map<string, XmlNode>();
  private readonly namedIds = new Map<XmlNode, Set<string>>();
  private boundParts = new Set<string | undefined>();

  constructor(
    private readonly file: WordFile,
    private readonly cleaning: Cleaning,
    private readonly kept: Kept,
  ) {
    const { source, main } = file;
    const parts = new Set([main]);
    for (const part of parts) {
      if (source.archive.text(part).trim() !== '') this.roots.set(part, cleaning.root(part));
      for (const related of MARKUP_KINDS.flatMap((kind) => source.related(part, kind))) parts.add(related);
    }
  }

  run(): void {
    const { file, cleaning, kept } = this;
    const roots = [...this.roots.values()];
    for (const text of removeUnmarkedNotes(roots).filter((each) => each.trim() !== '')) {
      const message = `A note has no mark in the text, and shows nowhere: “${quoted(text)}”.`;
      cleaning.found({ kind: 'hidden_text', message, words: [text] });
    }
    this.removeSwitchedOff();
    const isDecided = listRevisions(file.document).length === 0;
    for (const [part, root] of this.roots) {
      removeSessionIds(cleaning, root);
      if (!kept.comments) removeCommentMarks(root);
      if (!kept.changes && (isDecided || !file.parts.has(part))) acceptRevisions(cleaning, root);
      removePicturePaths(cleaning, root);
      if (root.name !== 'comments') removeHidden(root, file.styles);
      closeSeams(root);
    }
    // Those whose marks were hidden.
    removeUnmarkedNotes(roots);

    const shown = shownValues(roots);
    for (const root of roots.filter(({ name }) => name === 'settings')) cleanSettings(cleaning, root, shown);
    cleanProperties(cleaning, file.source, shown);
    const bindings = roots.flatMap((root) => root.descendants('dataBinding'));
    const stores = new Set(bindings.flatMap((binding) => binding.attribute('storeItemID') ?? []));
    this.boundParts = new Set([...stores].map((store) => boundPart(file, store)));
    cleanRelationships(cleaning, file.source, (relationship, owner) => this.goes(relationship, owner));
  }

  /** A first-page or even-page header that was switched off keeps its words. Its part then goes as unused. */
  private removeSwitchedOff(): void {
    const { source, main } = this.file;
    const partOf = (id: string | undefined): string | undefined => source.relationship(main, id)?.part;
    const sections = this.cleaning.root(main).descendants('sectPr');
    const settings = this.roots.get(source.related(main, 'settings')[0] ?? '');
    const shown = readMarginPages(sections, settings, partOf);
    for (const reference of sections.flatMap((section) => section.descendants('headerReference', 'footerReference'))) {
      const part = partOf(reference.attribute('id')) ?? '';
      const paragraphs = shown.has(part) ? [] : (this.roots.get(part)?.descendants('p') ?? []);
      const words = paragraphs.map((paragraph) => atomsOf(paragraph).reduce((text, atom) => text + atom.text, ''));
      if (!/\p{L}/u.test(words.join(''))) continue;
      const message = `A header or footer that no page shows says “${quoted(words.join(' '))}”.`;
      this.cleaning.found({ kind: 'hidden_text', message, words });
      reference.remove();
    }
  }

  private goes({ id, kind, part, target }: Relationship, owner: string): boolean {
    if (COMMENT_KINDS.has(kind)) return !this.kept.comments;
    if (kind === 'people' && part) return this.listPeople(part);
    if (kind === 'customXml' && part) return this.isSpareData(part);
    if (kind === 'attachedTemplate') {
      const message = `The file gives away the place of its template: “${quoted(target)}”.`;
      this.cleaning.found({ kind: 'metadata', message, words: [target] });
      return true;
    }
    const root = this.roots.get(owner);
    const isUnused =
      root !== undefined && NAMED_KINDS.has(kind) && !cached(this.namedIds, root, () => namedIdsIn(root)).has(id);
    if (isUnused) this.cleaning.found(LEFTOVERS);
    return isUnused;
  }

  /** Word needs no such list, and it outlives the comments and changes that it was made for. */
  private listPeople(part: string): true {
    for (const person of this.cleaning.root(part).elements('person')) {
      const [name = '', account = ''] = [person.attribute('author'), person.child('presenceInfo')?.attribute('userId')];
      this.cleaning.found(reviewerTrace(name, account));
    }
    return true;
  }

  /** Controls need the data that they show, and citations their sources. */
  private isSpareData(part: string): boolean {
    const { archive } = this.file.source;
    const text = archive.bytes(part).toString();
    const isNeeded = this.boundParts.has(part) || /<(\w+:)?Source>/.test(text);
    if (isNeeded) {
      const message = 'The file stores data for its controls or citations, which may hold more than they show.';
      this.cleaning.found({ kind: 'metadata', message, stays: true });
    } else if (!/<(\w+:)?Sources\b/.test(text)) {
      this.cleaning.found(SYSTEM_DATA);
    }
    return !isNeeded;
  }
}
