import { OBJECT } from '../../sidecar/model/document';
import { codePointName, INVISIBLE } from '../../sidecar/model/wording/flags';

/** Proposed text with nothing left unseen: an invisible character is named, and so cannot reorder the line either. */
export function spellOut(text: string): string {
  return text.replace(INVISIBLE, (character) => `⟨${codePointName(character)}⟩`).replaceAll(OBJECT, '◻');
}
