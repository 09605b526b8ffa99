import type { Picture, Piece } from '../../../model/operations';
import { groupPieces } from '../../../model/operations/pieces';
import { toUnits } from '../units';
import type { DocumentDraft } from './document-draft';
import { LINK_LOOK, withTextFormat } from './entries';
import { CORE } from './header-draft';
import type { Entry, InRun, LineDraft, Tracking } from './line-draft';
import { linkMarkup, pageReferenceMarkup } from './markup';
import { pictureMarkup } from './picture-markup';

export interface NewWords {
  pieces: readonly Piece[];
  like: InRun;
  /** Even a piece that has a model of its own inherits from `like`. */
  ignoresModels?: boolean;
  tracking: Tracking;
}

/** The entries of new text, with its links, cross-references and pictures. */
export function entriesOf(
  draft: DocumentDraft,
  line: LineDraft,
  { pieces, like, ignoresModels, tracking }: NewWords,
): Entry[] {
  const entriesOfPiece = (piece: Piece): Entry[] => {
    const inherited = piece.like && !ignoresModels ? draft.saved.formattingAt(piece.like).charPr : like.charPr;
    const isLink = piece.link !== undefined && !piece.link.startsWith('#');
    const linked = withTextFormat(draft.header, inherited, isLink ? LINK_LOOK : undefined);
    const run = { run: like.run, charPr: withTextFormat(draft.header, linked, piece.format) };
    if (!piece.picture) return line.newText(piece.text, run, tracking);
    return [line.newElement('object', newPicture(draft, line, piece.picture), run, tracking)];
  };
  return groupPieces(pieces).flatMap((group) => {
    const entries = group.flatMap(entriesOfPiece);
    const field = fieldAround(draft, group[0]);
    const edge = (markup: string): Entry => line.newElement('marker', markup, like, tracking);
    return field ? [edge(field.begin), ...entries, edge(field.end)] : entries;
  });
}

/** Of a bookmark's paragraph, Hancom can work out only the page. Other references are links to it. */
function fieldAround(
  { additions }: DocumentDraft,
  { link, reference }: Piece,
): { begin: string; end: string } | undefined {
  if (reference?.shows === 'page') return pageReferenceMarkup(additions.nextObjectId(), reference.bookmark);
  const target = reference ? `#${reference.bookmark}` : link;
  return target === undefined ? undefined : linkMarkup(additions.nextObjectId(), target);
}

function newPicture({ additions }: DocumentDraft, line: LineDraft, picture: Picture): string {
  const markup = pictureMarkup({
    id: additions.nextObjectId(),
    zOrder: additions.nextZOrder(),
    item: additions.storePicture(picture),
    width: toUnits(picture.width),
    height: toUnits(picture.height),
    alt: picture.description,
  });
  const hasCorePrefix = line.node.tag.scope.namespaces.get('hc')?.endsWith('/core');
  return hasCorePrefix ? markup : markup.replace('<hp:pic', `$& xmlns:hc="${CORE}"`);
}
