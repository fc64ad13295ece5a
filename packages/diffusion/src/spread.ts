import {
  type BitPosition,
  lanesToBytes,
  type RoundTrace,
  type State,
  type Step,
  tracePermutation,
} from '@keccak-lab/keccak-ts';
import { runForwards, SCHEDULE } from './run.ts';
import { BITS, flip, weight, xor } from './state.ts';

export interface Difference {
  /** The XOR of the two runs. */
  readonly lanes: State;
  readonly weight: number;
  /** After θ, which is linear: the parities of the difference that went in, and their effect. */
  readonly theta?: RoundTrace;
}

/** Runs a state beside a copy with some bits flipped, and gives their difference at every stop. */
export function traceDifference(
  input: State,
  flips: readonly BitPosition[],
  off: readonly Step[] = [],
): Difference[] {
  const twin = runForwards(flip(input, flips), off);
  const differences = runForwards(input, off).map((state, stop) => xor(state, twin[stop]));
  return differences.map((lanes, stop) => ({
    lanes,
    weight: weight(lanes),
    theta:
      SCHEDULE[stop - 1]?.step === 'theta' && !off.includes('theta')
        ? tracePermutation(lanesToBytes(differences[stop - 1], BITS), { width: BITS, rounds: 1 }).rounds[0]
        : undefined,
  }));
}
