/** The key belongs to an input method, as when Enter finishes a Hangul syllable. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
