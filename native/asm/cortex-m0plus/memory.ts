/** Where the words lie during a call. Every address is in bytes from the start of the state. */
import type { Layout } from '@keccak-lab/emulators';
import { FIVE } from '../numbers.ts';

/** Half 0 of a lane is its even bits, and half 1 its odd bits. */
export type Half = 0 | 1;
export const HALVES: readonly Half[] = [0, 1];
export const HALF_NAMES = ['even', 'odd'];

/** A half-plane is five words, which one `stm` writes. */
const HALF_PLANE_BYTES = 20;

/** A buffer is the five even half-planes, a gap of five words for θ, and the five odd half-planes. */
export const BUFFER_BYTES = 11 * HALF_PLANE_BYTES;
export const GAP = 5 * HALF_PLANE_BYTES;
export const BUFFERS = { a: BUFFER_BYTES, b: 0 };

export function wordAt(buffer: number, x: number, y: number, half: Half): number {
  return buffer + HALF_PLANE_BYTES * (6 * half + y) + 4 * x;
}

/** Where a word lies between calls. */
export function restingAt(x: number, y: number, half: Half): number {
  return 8 * (x + 5 * y) + 4 * half;
}

export function layoutOf(buffer: number): Layout {
  const bytesOf = (word: number) => [word, word + 1, word + 2, word + 3];
  return {
    interleaved: true,
    offsets: FIVE.flatMap((y) =>
      FIVE.flatMap((x) => HALVES.flatMap((half) => bytesOf(wordAt(buffer, x, y, half)))),
    ),
  };
}
