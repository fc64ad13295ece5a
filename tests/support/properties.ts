/** Seeded property tests, and the values that they draw. */
import fc from 'fast-check';
import { firstBits } from './bytes.ts';

/** Checks a property on the same draws at every run. */
export function check<T>(property: fc.IProperty<T>, numRuns = 50): void {
  fc.assert(property, { seed: 202, numRuns });
}

/** A bit string of exactly this length. */
export function bitString(bits: number): fc.Arbitrary<Uint8Array<ArrayBuffer>> {
  const length = Math.ceil(bits / 8);
  return fc.uint8Array({ minLength: length, maxLength: length }).map((bytes) => firstBits(bytes, bits));
}

/** A state as 25 lanes of w bits. */
export function stateArray(w: number): fc.Arbitrary<bigint[]> {
  return fc.array(fc.bigInt(0n, 2n ** BigInt(w) - 1n), { minLength: 25, maxLength: 25 });
}

/** A message of up to a few blocks. */
export const messages = fc.uint8Array({ maxLength: 600, size: 'max' });
