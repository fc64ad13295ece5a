/** Undoes the lane complementing transform, which keeps six lanes inverted to spare χ most of its NOTs. */
import { pi, type State, theta } from '@keccak-lab/keccak-ts';
import { positionOf, ZERO } from './right-run.ts';

export const COMPLEMENTED_LANES = [1, 2, 8, 12, 17, 20];
export const ONES = 2n ** 64n - 1n;

// The linear steps carry the pattern along, and the rewritten χ brings it back.
const BETWEEN_ROUNDS = ZERO.map((_, i) => (COMPLEMENTED_LANES.includes(i) ? ONES : 0n));
const AFTER_THETA = theta(BETWEEN_ROUNDS, 64);
const AFTER_PI = pi(AFTER_THETA);
const MASKS = {
  absorb: BETWEEN_ROUNDS,
  theta: AFTER_THETA,
  rho: AFTER_THETA,
  pi: AFTER_PI,
  chi: BETWEEN_ROUNDS,
  iota: BETWEEN_ROUNDS,
};

/** What a stored state may stand for. A program may print it before the transform is applied, or after it is undone. */
export function restorations(stored: State, slot: number): State[] {
  const masks = new Set([MASKS[positionOf({ call: 0, slot }).step], ZERO, BETWEEN_ROUNDS]);
  return [...masks].map((mask) => stored.map((lane, i) => lane ^ mask[i]));
}

/** The restoration closest to the state expected, or the usual one for its slot if none is closer. */
export function restored(stored: State, slot: number, expected: State): State {
  const shared = (state: State) => state.filter((lane, i) => lane === expected[i]).length;
  return restorations(stored, slot).reduce((best, state) => (shared(state) > shared(best) ? state : best));
}
