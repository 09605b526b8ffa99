import { blockOf } from '../../../model/document/places';
import type { CopyBlock, InsertNote, InsertParagraph, Piece } from '../../../model/operations';
import type { Allowance } from '../../format';
import { addingPart, ignoringIn } from '../../opc/allowances';
import { ANY_PREFIX, elementPattern, tagPattern } from '../../xml/patterns';
import { picturePart } from '../picture-parts';
import type { WordFile } from '../read';
import { notesIn, partOf } from '../saved';
import { newComment } from './comments';
import { growingOrNew } from './parts';

/** A built-in style may be defined, if the file lacks it. */
function style(file: WordFile, name: string): Allowance[] {
  if (file.styles.idOf(name.toLowerCase()) !== undefined) return [];
  return growingOrNew(
    file,
    'styles',
    `${tagPattern('style')}>${tagPattern('name', { val: name })}/>.*?</${ANY_PREFIX}style>`,
  );
}

export function linkStyle(file: WordFile): Allowance[] {
  return style(file, 'Hyperlink');
}

/** What new text in this block needs beside itself. */
export function pieces(file: WordFile, block: string, all: readonly Piece[]): Allowance[] {
  return all.flatMap(({ link, picture }) => [
    ...(link === undefined || link.startsWith('#') ? [] : linkStyle(file)),
    ...(picture ? addingPart(file.source, partOf(file, block), picturePart(file, picture)) : []),
  ]);
}

export function insertParagraph(file: WordFile, operation: InsertParagraph): Allowance[] {
  const { block, like, kind, level, comment } = operation;
  const model = like && blockOf(file.document, like.block);
  const isInList = model?.type === 'paragraph' && model.style.look.numbering !== undefined;
  return [
    ...pieces(file, block, operation.pieces),
    ...(kind === 'heading' && !like ? style(file, `heading ${level}`) : []),
    ...(kind === 'list_item' && !isInList ? growingOrNew(file, 'numbering', elementPattern('abstractNum|num')) : []),
    ...(comment === undefined ? [] : newComment(file)),
  ];
}

export function insertNote(file: WordFile, operation: InsertNote): Allowance[] {
  return [
    ...renumbering(file, 'footnote'),
    ...growingOrNew(file, 'footnotes', elementPattern('footnote')),
    ...['footnote text', 'footnote reference'].flatMap((name) => style(file, name)),
    ...pieces(file, operation.block, operation.pieces),
  ];
}

/** The notes of a copy are new blocks, which need no allowance of their own. */
export function copyBlock(file: WordFile, { block, source, splices }: CopyBlock): Allowance[] {
  return [...renumberingFor(file, source), ...splices.flatMap((splice) => pieces(file, block, splice.pieces))];
}

/** For a block whose notes come to stand elsewhere among the others. */
export function renumberingFor(file: WordFile, block: string): Allowance[] {
  const kinds = new Set(notesIn([blockOf(file.document, block)]).map(({ kind }) => kind));
  return [...kinds].flatMap((kind) => renumbering(file, kind));
}

/** Notes and their marks may get other ids. The model says which words each mark must lead to. */
function renumbering({ source, main }: WordFile, kind: string): Allowance[] {
  const idOf = (name: string): string => String.raw`\s${ANY_PREFIX}id=["']\d+["'](?<=${tagPattern(name)})`;
  const [part] = source.related(main, `${kind}s`);
  return part ? [...ignoringIn(main, idOf(`${kind}Reference`)), ...ignoringIn(part, idOf(kind))] : [];
}
