import type { Paragraph } from '../document';
import { isBullet } from '../reading/clauses';

/** Numbered, and not with a bullet. */
export function isClause({ style: { look } }: Pick<Paragraph, 'style'>): boolean {
  return look.numbering !== undefined && !isBullet(look.numbering);
}
