/** Indices and constants, as every generator needs them. */

export function range(length: number, first = 0): number[] {
  return Array.from({ length }, (_, i) => first + i);
}

/** The values of x, or of y. */
export const FIVE = range(5);

export function hex(value: number | bigint, digits = 2): string {
  return `0x${value.toString(16).padStart(digits, '0')}`;
}
