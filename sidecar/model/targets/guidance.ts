import type { TextLook } from '../document';

/** Grey, blue, italic or highlighted: how forms set prompts and examples apart from their own words. */
export function isGuidanceLook(look: TextLook): boolean {
  return Boolean(look.italic || look.highlight) || isGuidanceColor(look.color);
}

function isGuidanceColor(color: string | undefined): boolean {
  if (!color) return false;
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  const [darkest, lightest] = [Math.min(red, green, blue), Math.max(red, green, blue)];
  const isGrey = lightest - darkest < 0x20 && darkest >= 0x60 && lightest < 0xf0;
  const isBlue = blue >= 0xb0 && blue - red >= 0x60;
  return isGrey || isBlue;
}
