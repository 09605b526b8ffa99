import { ANY, type Inline, type MarkerInline, type TextStyle } from '../document';
import type { Picture, Piece } from '../operations';
import { groupPieces } from '../operations/pieces';
import type { Prediction } from './prediction';
import { anyStyle, inherited, restyleText, withLinkLook } from './styles';

/** `copied` takes the place of every model, where a style has just given all text its formatting. */
export function piecesToInlines(
  pieces: readonly Piece[],
  style: TextStyle,
  prediction: Prediction,
  copied?: TextStyle,
): Inline[] {
  const inlineOf = ({ text, format, like, link, picture }: Piece): Inline => {
    if (picture) return pictureObject(picture, prediction.newId('i'));
    const base = inherited(copied ?? like?.style ?? style);
    const linked = link === undefined || link.startsWith('#') ? base : withLinkLook(base, true);
    return { type: 'text', text, style: format ? restyleText(linked, format, prediction.traits) : linked };
  };
  return groupPieces(pieces).flatMap((group) => {
    const target = targetOf(group[0]);
    const inlines = group.map(inlineOf);
    return target === undefined ? inlines : [newLinkMarker('start', target), ...inlines, newLinkMarker('end')];
  });
}

function targetOf({ link, reference }: Piece): string | undefined {
  if (!reference) return link;
  return reference.shows === 'page' ? ANY : `#${reference.bookmark}`;
}

function pictureObject({ sha256, width, height, description }: Picture, id: string): Inline {
  const image = { id, media: sha256, format: { width_pt: width, height_pt: height } };
  return { type: 'object', kind: 'image', content: ANY, caption: description, style: anyStyle({}), image };
}

export function commentMarker(id: string, edge: 'start' | 'end'): MarkerInline {
  return { type: 'marker', kind: 'comment', edge, content: id };
}

/** A writer may spell it as a link or as a field, which `equivalence/` takes to be the same. */
export function newLinkMarker(edge: 'start' | 'end', target = ''): MarkerInline {
  return { type: 'marker', kind: 'link', edge, content: target, style: anyStyle({}) };
}
