import { createPrivateKey, createPublicKey, generateKeyPairSync, sign, verify } from 'node:crypto';
import { join } from 'node:path';
import * as z from 'zod';
import { Refusal } from '../../model/refusal';
import { hexOf } from '../digest';
import { createWhole, readIfPresent } from './files';

const keyFileSchema = z.object({ version: z.literal(1), private_key: z.string() });

export interface Signer {
  /** `ed25519:HEX`. */
  publicKey: string;
  /** The signature, in hex. */
  sign(message: string): string;
}

/** The key of a home store, made on first use. Of two processes that both make one, both use the first. */
export async function signerOf(home: string): Promise<Signer> {
  const path = join(home, 'signing-key.json');
  let stored = await readIfPresent(path);
  if (!stored) {
    const pem = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
    await createWhole(path, `${JSON.stringify({ version: 1, private_key: pem })}\n`, 'private');
    stored = await readIfPresent(path);
  }
  try {
    const key = createPrivateKey(keyFileSchema.parse(JSON.parse(String(stored))).private_key);
    const { x = '' } = createPublicKey(key).export({ format: 'jwk' });
    return {
      publicKey: `ed25519:${Buffer.from(x, 'base64url').toString('hex')}`,
      sign: (message) => sign(null, Buffer.from(message), key).toString('hex'),
    };
  } catch {
    throw new Refusal('file_error', `The signing key ${path} is damaged.`, {
      hint: 'Restore it from a backup, or move it away to have a new one made. Old receipts stay valid.',
    });
  }
}

export function isSignedBy(publicKey: string, message: string, signature: string): boolean {
  try {
    const x = Buffer.from(hexOf(publicKey), 'hex').toString('base64url');
    const key = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x }, format: 'jwk' });
    return verify(null, Buffer.from(message), key, Buffer.from(signature, 'hex'));
  } catch {
    return false;
  }
}
