/** From an inner collision to two messages with one output. */
import * as reference from '@keccak-lab/keccak-ts';
import * as wasm from '@keccak-lab/keccak-wasm';
import { candidate, search } from './search.ts';
import { TOY_WIDTH } from './toy-permutation.ts';

export const TOY_OUTPUT_BITS = 200;

export interface CollisionJob {
  /** In bits: a multiple of 8, up to 40. */
  readonly capacity: number;
  readonly seed: number;
}

export interface Side {
  readonly firstBlock: Uint8Array;
  readonly permuted: Uint8Array;
  readonly secondBlock: Uint8Array;
  /** The state once the second block is added. */
  readonly merged: Uint8Array;
  /** The two blocks. The padding takes a third. */
  readonly message: Uint8Array;
  /** From the library's sponge, which knows nothing of the search. */
  readonly output: Uint8Array;
}

export interface Collision {
  readonly tries: number;
  readonly sides: readonly Side[];
  /** Whether both libraries give both messages one output. */
  readonly confirmed: boolean;
}

export function findCollision(
  { capacity, seed }: CollisionJob,
  onProgress?: (share: number) => void,
): Collision {
  if (capacity % 8 !== 0) throw new RangeError(`capacity must be a multiple of 8, not ${capacity}`);
  const rate = TOY_WIDTH - capacity;
  const options = { width: TOY_WIDTH, rate, outputBits: TOY_OUTPUT_BITS };
  const numbers = search(capacity, `${seed}`, onProgress);
  const inputs = numbers.map((n) => candidate(`${seed}`, n));
  const outputs = inputs.map((state) => reference.keccakP(state, { width: TOY_WIDTH }));

  const sides = outputs.map((permuted, n): Side => {
    const firstBlock = inputs[n].slice(0, rate / 8);
    // Steers the rate to the first side's, which therefore adds zeros.
    const secondBlock = firstBlock.map((_, i) => permuted[i] ^ outputs[0][i]);
    const merged = permuted.map((byte, i) => byte ^ (secondBlock[i] ?? 0));
    const message = Uint8Array.of(...firstBlock, ...secondBlock);
    return { firstBlock, permuted, secondBlock, merged, message, output: reference.sponge(message, options) };
  });
  const confirmed = sides.every(({ message, output }) =>
    [output, wasm.sponge(message, options)].every((one) => reference.equalBytes(one, sides[0].output)),
  );
  return { tries: numbers[1] + 1, sides, confirmed };
}
