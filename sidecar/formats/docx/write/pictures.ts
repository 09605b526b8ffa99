import { present } from '../../../model/refusal';
import { escapeAttribute } from '../../xml/escape';
import type { XmlNode } from '../../xml/node';
import { parseMarkup } from '../../xml/scanner';
import { picturePart, type WordPicture } from '../picture-parts';
import { EMU_PER_POINT, standardUri } from '../values';
import type { Session } from './session';

interface Size {
  width: number;
  height: number;
}

function emus(points: number): number {
  return Math.round(points * EMU_PER_POINT);
}

/** A picture in the line of text, as Word writes one. It declares its own namespaces, so the part's root stays as it is. */
export function newDrawing(session: Session, near: XmlNode, part: string, picture: WordPicture): XmlNode {
  const { isStrict } = session.file;
  const relationships = standardUri(isStrict, 'officeDocument', 'relationships');
  const drawing = (name: string): string => standardUri(isStrict, 'drawingml', name);
  const relationship = session.package.addMedia(part, {
    part: picturePart(session.file, picture),
    bytes: present(session.options.pictures?.get(picture.sha256), `picture ${picture.sha256}`),
    contentType: picture.mediaType,
    relationshipType: `${relationships}/image`,
  });
  const id = session.ids.next('drawing');
  const names = `id="${id}" name="Picture ${id}" descr="${escapeAttribute(picture.description)}"`;
  const size = `cx="${emus(picture.width)}" cy="${emus(picture.height)}"`;
  const namespaces = {
    wp: drawing('wordprocessingDrawing'),
    a: drawing('main'),
    pic: drawing('picture'),
    r: relationships,
  };
  const declarations = Object.entries(namespaces).map(([prefix, uri]) => `xmlns:${prefix}="${uri}"`);
  const inline = [
    `<wp:inline distT="0" distB="0" distL="0" distR="0" ${declarations.join(' ')}>`,
    `<wp:extent ${size}/><wp:docPr ${names}/>`,
    '<wp:cNvGraphicFramePr><a:graphicFrameLocks noChangeAspect="1"/></wp:cNvGraphicFramePr>',
    `<a:graphic><a:graphicData uri="${namespaces.pic}"><pic:pic>`,
    `<pic:nvPicPr><pic:cNvPr ${names}/><pic:cNvPicPr/></pic:nvPicPr>`,
    `<pic:blipFill><a:blip r:embed="${escapeAttribute(relationship)}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>`,
    `<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext ${size}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>`,
    '</pic:pic></a:graphicData></a:graphic></wp:inline>',
  ];
  return session.markup(near).element('drawing', {}, ...parseMarkup(inline.join(''), near.tag.scope));
}

export function resizeDrawing(object: XmlNode, { width, height }: Size): void {
  for (const extent of object.descendants('extent', 'ext').filter((each) => each.attribute('cx') !== undefined)) {
    extent.setAttribute('cx', emus(width)).setAttribute('cy', emus(height));
  }
  const [shape] = object.descendants('shape', 'rect');
  const style = shape
    ?.attribute('style')
    ?.replace(
      /(^|;)\s*(width|height):[^;]*/g,
      (_, lead, name) => `${lead}${name}:${name === 'width' ? width : height}pt`,
    );
  shape?.setAttribute('style', style);
}
