import { buffer } from 'node:stream/consumers';
import type { Font } from 'fontkit';
import PDFDocument from 'pdfkit';
import drawSvg from 'svg-to-pdfkit';
import { Losses } from '../convert/runs';
import type { XmlNode } from '../xml/node';
import { parseXml } from '../xml/scanner';
import { SystemFonts } from './fonts';
import { pictureToPng } from './raster';
import type { Printed } from './types';

const POINTS_PER_PIXEL = 0.75;
const SERIF = /(?<!sans-)serif\s*$|명조|바탕/;
const DATA_ADDRESS = /^data:(image\/[\w+.-]+);base64,/;
const MIDDLE_DOT = /^[·‧∙•・･⋅ㆍ]$/;
const UNDRAWN = 'pictures that could not be drawn';

/** Pages of the HWP engine as a PDF, with text that can be searched and copied. */
export async function svgToPdf({ pages, title }: { pages: string[]; title?: string }): Promise<Printed> {
  // With no font to begin with, PDFKit does not look for the metrics of Helvetica.
  const pdf = new PDFDocument({ autoFirstPage: false, font: '', info: title ? { Title: title } : {} });
  const written = buffer(pdf);
  const [fonts, losses] = [new SystemFonts(), new Losses()];
  for (const svg of pages) {
    const root = parseXml(svg, 'A page');
    const texts = root.descendants('text');
    texts.forEach((text, index) => centreInRoom(text, texts[index + 1], setFont(pdf, fonts, text, losses)));
    const pictures = await picturesIn(root);
    if (root.descendants('filter').length > 0) losses.add('the brightness and colour effects of pictures');
    pdf.addPage({ size: ['width', 'height'].map((side) => (root.number(side) ?? 0) * POINTS_PER_PIXEL), margin: 0 });
    drawSvg(pdf, root.toString(), 0, 0, {
      fontCallback(family, bold, italic, faux) {
        Object.assign(faux, { fauxBold: bold, fauxItalic: italic });
        return family;
      },
      imageCallback: (index) => pictures[Number(index)] ?? Buffer.alloc(0),
      warningCallback: (warning) => (warning.startsWith('SVGElemImage') ? losses.add(UNDRAWN, 1) : undefined),
    });
  }
  pdf.end();
  return { pdf: await written, dropped: losses.list() };
}

/** The engine places each letter by itself, so each can have the font that has it. */
function setFont(pdf: PDFKit.PDFDocument, fonts: SystemFonts, text: XmlNode, losses: Losses): Font {
  const isSerif = SERIF.test(text.attribute('font-family') ?? '');
  const wantsBold = /^(bold|[6-9]00)$/.test(text.attribute('font-weight') ?? '');
  const { font, isBold, hasAllGlyphs } = fonts.choose(text.text(), { isSerif, isBold: wantsBold });
  if (!hasAllGlyphs) losses.add('characters that no font here has', 1);
  const name = font.postscriptName ?? '';
  pdf.registerFont(name, font as unknown as Buffer);
  text.setAttribute('font-family', name).setAttribute('font-weight', wantsBold && !isBold ? 'bold' : 'normal');
  return font;
}

/** A middle dot is narrow in Hancom's fonts and as wide as a syllable in others, where it would lie on the next letter. */
function centreInRoom(text: XmlNode, next: XmlNode | undefined, font: Font): void {
  const [x, nextX, sign] = [text.number('x'), next?.number('x'), text.text()];
  if (x === undefined || nextX === undefined || next?.attribute('y') !== text.attribute('y')) return;
  if (!MIDDLE_DOT.test(sign) || text.attribute('textLength')) return;
  const width =
    (font.glyphForCodePoint(sign.charCodeAt(0)).advanceWidth / font.unitsPerEm) * (text.number('font-size') ?? 0);
  if (nextX > x && nextX - x < width) text.setAttribute('x', (x + nextX - width) / 2);
}

/** Takes the pictures out, as PNG or JPEG, and leaves their indexes. No other address is ever opened. */
async function picturesIn(root: XmlNode): Promise<(Buffer | undefined)[]> {
  const pictures: (Buffer | undefined)[] = [];
  for (const image of root.descendants('image')) {
    const address = image.attribute('href') ?? '';
    const [prefix, mediaType] = DATA_ADDRESS.exec(address) ?? [];
    image.setAttribute('xlink:href', undefined).setAttribute('href', pictures.length);
    const bytes = prefix === undefined ? undefined : Buffer.from(address.slice(prefix.length), 'base64');
    const isUsable = mediaType === 'image/png' || mediaType === 'image/jpeg';
    const usable = isUsable || !bytes || !mediaType ? bytes : (await pictureToPng({ bytes, mediaType }))?.bytes;
    pictures.push(usable && Buffer.from(usable));
  }
  return pictures;
}
