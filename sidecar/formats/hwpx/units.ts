/** HWPUNIT is 1/7200 inch. */
const PER_POINT = 100;

export function toPoints(units: number | undefined): number {
  // Hancom writes some negative lengths as unsigned 32-bit numbers.
  return ((units ?? 0) | 0) / PER_POINT;
}

export function toUnits(points: number): number {
  return Math.round(points * PER_POINT);
}

/** `#RRGGBB` in upper case; undefined for `none`, and for a colour with its transparency byte set. */
export function colorOf(value: string | undefined): string | undefined {
  return value && /^#[0-9a-f]{6}$/i.test(value) ? value.toUpperCase() : undefined;
}

export function isOn(value: string | undefined): boolean {
  return value === '1' || value === 'true';
}
