import { PNG as Encoder } from 'pngjs';
import { sha256 } from '../hash';

const pixels = new Encoder({ width: 40, height: 20 });
pixels.data.fill(Buffer.from([192, 32, 32, 255]));

export const PNG = Encoder.sync.write(pixels);

/** An edit's `image`, which a TestFile can save. */
export const IMAGE = { sha256: sha256(PNG), media_type: 'image/png', width_pt: 30, height_pt: 15 } as const;
