const ELLIPSIS = '…';

/** The nearest offset at or before `offset` that splits no surrogate pair. */
export function characterStart(text: string, offset: number): number {
  const isInsidePair = offset > 0 && (text.codePointAt(offset - 1) ?? 0) > 0xffff;
  return isInsidePair ? offset - 1 : offset;
}

/** At most `length` units of the text, and an ellipsis if there is more. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : text.slice(0, characterStart(text, length)) + ELLIPSIS;
}

/** A stretch of the text with `margin` units on either side, and an ellipsis where there is more. */
export function excerpt(text: string, start: number, end: number, margin: number): string {
  const from = characterStart(text, Math.max(0, start - margin));
  return (from > 0 ? ELLIPSIS : '') + clip(text.slice(from), end + margin - from);
}
