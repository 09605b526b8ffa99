import type { TextLook } from '../../sidecar/model/document';
import { color } from './css';

const [BLACK, WHITE] = ['#000000', '#ffffff'];
/** Under this ratio of contrast, text cannot be made out. Pale text above it is drawn as its author chose. */
export const LEAST_CONTRAST = 1.5;
/** Word turns its automatic colour to white on shading about this dark. */
const DARK = 0.18;
const BACKINGS = { dark: '#50555e', light: '#ffffff' };

/** Relative luminance, as WCAG defines it, of #RRGGBB. */
function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((start) => {
    const channel = Number.parseInt(hex.slice(start, start + 2), 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrastOf(one: string, other: string): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a / b, b / a);
}

export function isDark(ground: string | undefined): boolean {
  return ground !== undefined && luminance(ground) < DARK;
}

/**
 * The look with colours that can be read on the ground. Text with no colour of its own turns white on a dark one.
 * Text that has nearly the colour behind it is `faint`: it keeps that colour, and gets a backing.
 */
export function legible(look: TextLook, ground: string | undefined): { look: TextLook; isFaint: boolean } {
  const behind = color(look.highlight) ?? color(look.shading) ?? ground;
  const ink = color(look.color);
  if (!ink) return { look: behind ? { ...look, color: isDark(behind) ? WHITE : BLACK } : look, isFaint: false };
  if (contrastOf(ink, behind ?? WHITE) >= LEAST_CONTRAST) return { look, isFaint: false };
  const backing = contrastOf(ink, BACKINGS.dark) > contrastOf(ink, BACKINGS.light) ? BACKINGS.dark : BACKINGS.light;
  return { look: { ...look, highlight: backing }, isFaint: true };
}
