/** Where the lanes lie during a call. Every address is in bytes from the start of the state. */
import type { Layout } from '@keccak-lab/emulators';
import { FIVE } from '../numbers.ts';

export const VECTOR_BYTES = 16;

/**
 * A vector holds two lanes of a column, as the four 32-bit words (low, high, high, low). Plane 4 has no partner,
 * so its vectors hold one lane twice.
 */
export type Group = readonly [first: number, second: number];
export const GROUPS: readonly Group[] = [
  [4, 4],
  [0, 1],
  [2, 3],
];

const BUFFER_BYTES = 5 * GROUPS.length * VECTOR_BYTES;
const LANES_BYTES = 208;
export const BUFFERS = { a: LANES_BYTES, b: LANES_BYTES + BUFFER_BYTES };
export const SPILLED_D = LANES_BYTES + 2 * BUFFER_BYTES;

/** A lane in memory: its vector, and which of that vector's four words are its halves. */
export interface Place {
  readonly vector: number;
  readonly low: number;
  readonly high: number;
}

export function placeIn(buffer: number, x: number, y: number): Place {
  const vector = buffer + VECTOR_BYTES * (5 * (y >> 1) + x);
  return y % 2 === 0 ? { vector, low: 0, high: 1 } : { vector, low: 3, high: 2 };
}

/** Where a lane lies between calls. */
export function restingPlace(x: number, y: number): Place {
  const lane = x + 5 * y;
  const low = 2 * (lane % 2);
  return { vector: VECTOR_BYTES * (lane >> 1), low, high: low + 1 };
}

export function layoutOf(buffer: number): Layout {
  const bytesOf = ({ vector, low, high }: Place) =>
    [low, high].flatMap((word) => [0, 1, 2, 3].map((byte) => vector + 4 * word + byte));
  return { offsets: FIVE.flatMap((y) => FIVE.flatMap((x) => bytesOf(placeIn(buffer, x, y)))) };
}
