import type { StoredImage } from '../model/edits';
import { Refusal } from '../model/refusal';

const SCREEN_DPI = 96;
const POINTS_PER_INCH = 72;

export function pictureTypeOf(bytes: Buffer): StoredImage['media_type'] | undefined {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === '89504e47') return 'image/png';
  return signature.startsWith('ffd8ff') ? 'image/jpeg' : undefined;
}

/** The size at which a word processor would insert it. Throws a refusal for what would not show as it should. */
export async function measurePicture(bytes: Buffer, name: string): Promise<Omit<StoredImage, 'sha256'>> {
  const type = pictureTypeOf(bytes);
  if (!type) throw new Refusal('unsupported_format', `${name} is no PNG or JPEG picture.`, { hint: 'Save it as one.' });
  const size = await import('image-size').then(({ imageSize }) => imageSize(bytes)).catch(() => undefined);
  const hasEnd = type === 'image/png' ? bytes.includes('IEND') : bytes.includes(Buffer.from([0xff, 0xd9]));
  if (!size?.width || !size.height || !hasEnd)
    throw new Refusal('damaged_document', `The picture ${name} is cut short or damaged.`, { hint: 'Save it again.' });
  if ((size.orientation ?? 1) > 1) {
    throw new Refusal('unsupported_format', `${name} is stored on its side, and not every program would turn it.`, {
      hint: 'Open it in a picture editor, and save it upright or as a PNG.',
    });
  }
  const scale = POINTS_PER_INCH / Math.max(SCREEN_DPI, type === 'image/png' ? pngDpi(bytes) : jpegDpi(bytes));
  return { media_type: type, width_pt: size.width * scale, height_pt: size.height * scale };
}

/** From the pHYs chunk, where its unit is the metre. Else 0. */
function pngDpi(bytes: Buffer): number {
  const at = bytes.subarray(0, bytes.indexOf('IDAT')).indexOf('pHYs');
  return at > 0 && bytes[at + 12] === 1 ? Math.round(bytes.readUInt32BE(at + 4) * 0.0254) : 0;
}

/** From the JFIF header, whose unit 1 is the inch and 2 the centimetre. Else 0. */
function jpegDpi(bytes: Buffer): number {
  if (bytes.toString('latin1', 6, 10) !== 'JFIF') return 0;
  return bytes.readUInt16BE(14) * ([0, 1, 2.54][bytes.readUInt8(13)] ?? 0);
}
