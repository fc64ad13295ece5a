/** Where things are in the state. Lane (x, y) is number x + 5y. */
import { rhoOffset } from '@keccak-lab/keccak-ts';
import { range } from '../numbers.ts';

export const EIGHT = range(8);
export const LANES = range(25);

export function mod(value: number, modulus: number): number {
  return ((value % modulus) + modulus) % modulus;
}

export function laneName(lane: number): string {
  return `(${lane % 5}, ${Math.floor(lane / 5)})`;
}

export function rotationOf(lane: number): number {
  return rhoOffset(lane % 5, Math.floor(lane / 5), 64);
}

/** The lane that π moves to this one (FIPS 202 §3.2.3). */
export function sourceOf(lane: number): number {
  const x = lane % 5;
  return ((x + 3 * Math.floor(lane / 5)) % 5) + 5 * x;
}
