/** The state array of FIPS 202 §3.1, held as 25 lanes of w bits. */
import type { State } from '@keccak-lab/framing';

/** The remainder in 0..n−1. JavaScript's % is negative for a negative number. */
export function mod(value: number, n: number): number {
  return ((value % n) + n) % n;
}

/** Lane (x, y), with both coordinates taken modulo 5. */
export function lane(a: State, x: number, y: number): bigint {
  return a[mod(x, 5) + 5 * mod(y, 5)];
}

/** A state whose lane (x, y) is `laneAt(x, y)`. */
export function mapLanes(laneAt: (x: number, y: number) => bigint): State {
  const lanes: bigint[] = [];
  for (let y = 0; y < 5; y++) {
    for (let x = 0; x < 5; x++) lanes.push(laneAt(x, y));
  }
  return lanes;
}

/** A plane whose lane x is `laneAt(x)`. */
export function mapPlane(laneAt: (x: number) => bigint): bigint[] {
  return [0, 1, 2, 3, 4].map((x) => laneAt(x));
}

/** Moves bit z of a w-bit lane to (z + offset) mod w. */
export function rotate(value: bigint, offset: number, w: number): bigint {
  const n = mod(offset, w);
  return BigInt.asUintN(w, value << BigInt(n)) | (value >> BigInt(w - n));
}
