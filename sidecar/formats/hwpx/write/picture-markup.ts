import { escapeText } from '../../xml/escape';
import { placementMarkup } from './markup';

const NO_MARGINS = 'left="0" right="0" top="0" bottom="0"';
const IDENTITY = 'e1="1" e2="0" e3="0" e4="0" e5="1" e6="0"';

export interface PictureMarkup {
  id: number;
  zOrder: number;
  /** The id of its item in content.hpf. */
  item: string;
  width: number;
  height: number;
  alt: string;
}

/** A picture set as a character, at its own size. */
export function pictureMarkup({ id, zOrder, item, width, height, alt }: PictureMarkup): string {
  const size = `width="${width}" height="${height}"`;
  const corners = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ].map(([x, y], index) => `<hc:pt${index} x="${x}" y="${y}"/>`);
  return [
    `<hp:pic id="${id}" zOrder="${zOrder}" numberingType="PICTURE" textWrap="TOP_AND_BOTTOM" textFlow="BOTH_SIDES" `,
    `lock="0" dropcapstyle="None" href="" groupLevel="0" instid="${id}" reverse="0">`,
    `<hp:offset x="0" y="0"/><hp:orgSz ${size}/><hp:curSz ${size}/><hp:flip horizontal="0" vertical="0"/>`,
    `<hp:rotationInfo angle="0" centerX="${width >> 1}" centerY="${height >> 1}" rotateimage="1"/>`,
    `<hp:renderingInfo><hc:transMatrix ${IDENTITY}/><hc:scaMatrix ${IDENTITY}/><hc:rotMatrix ${IDENTITY}/></hp:renderingInfo>`,
    `<hp:imgRect>${corners.join('')}</hp:imgRect><hp:imgClip left="0" right="${width}" top="0" bottom="${height}"/>`,
    `<hp:inMargin ${NO_MARGINS}/><hp:imgDim dimwidth="${width}" dimheight="${height}"/>`,
    `<hc:img binaryItemIDRef="${item}" bright="0" contrast="0" effect="REAL_PIC" alpha="0"/><hp:effects/>`,
    `${placementMarkup(width, height, true)}<hp:outMargin ${NO_MARGINS}/>`,
    `<hp:shapeComment>${escapeText(alt)}</hp:shapeComment></hp:pic>`,
  ].join('');
}
