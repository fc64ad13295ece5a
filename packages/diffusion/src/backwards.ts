/** Undoing the one permutation call of SHA3-256, from all of its output or from a part. */
import { bytesToLanes, lanesToBytes } from '@keccak-lab/keccak-ts';
import { BLOCK_BYTES, DIGEST_BYTES, firstState, messageIn } from './block.ts';
import { seededBytes } from './random.ts';
import { runBackwards, runForwards } from './run.ts';
import { BITS, weight } from './state.ts';

/** How many of the final state's first bytes are given. */
export const KNOWN_BYTES = { state: BITS / 8, rate: BLOCK_BYTES, digest: DIGEST_BYTES };

export type Knowledge = keyof typeof KNOWN_BYTES;

export interface Reversal {
  /** The state at every stop, from the input on, as the inverse steps gave it. */
  readonly states: readonly Uint8Array[];
  /** The states that the hash really went through. */
  readonly truth: readonly Uint8Array[];
  /** The ones in the capacity of the input that was reached. A real input has none. */
  readonly capacityOnes: number;
  /** The message in that input, if it is a valid one. */
  readonly recovered?: Uint8Array;
}

/** Hashes the message, replaces what is not known of the final state by a guess, and runs back from there. */
export function reverse(message: Uint8Array, known: Knowledge, seed: number): Reversal {
  const truth = runForwards(firstState(message)).map((lanes) => lanesToBytes(lanes, BITS));
  const guess = seededBytes(`guess ${seed}`, BITS / 8);
  guess.set(truth[truth.length - 1].subarray(0, KNOWN_BYTES[known]));
  const stops = runBackwards(bytesToLanes(guess, BITS));
  const states = stops.map((lanes) => lanesToBytes(lanes, BITS));
  return {
    states,
    truth,
    capacityOnes: weight(stops[0].slice(BLOCK_BYTES / 8)),
    recovered: messageIn(states[0]),
  };
}
