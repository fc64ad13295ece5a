/** Keccak-p (FIPS 202 §3.3) on a state array, forwards and backwards, at any of the seven widths. */
import type { State } from '@keccak-lab/framing';
import { inverseChi, inverseIota, inversePi, inverseRho, inverseTheta } from './inverse-steps.ts';
import { chi, iota, pi, rho, theta } from './steps.ts';

/** The indices i_r of Algorithm 7. They always end at 12 + 2ℓ − 1, so they may start below zero. */
export function roundIndices(w: number, rounds: number): number[] {
  const first = 12 + 2 * Math.log2(w) - rounds;
  return Array.from({ length: rounds }, (_, i) => first + i);
}

/** Rnd(A, i_r). */
export function round(a: State, w: number, roundIndex: number): State {
  return iota(chi(pi(rho(theta(a, w), w))), w, roundIndex);
}

/** Undoes Rnd(A, i_r). */
export function inverseRound(a: State, w: number, roundIndex: number): State {
  return inverseTheta(inverseRho(inversePi(inverseChi(inverseIota(a, w, roundIndex))), w), w);
}

/** Keccak-p[25w, rounds] (Algorithm 7). */
export function permuteLanes(a: State, w: number, rounds: number): State {
  return roundIndices(w, rounds).reduce((state, index) => round(state, w, index), a);
}

/** Undoes Keccak-p[25w, rounds]. */
export function inversePermuteLanes(a: State, w: number, rounds: number): State {
  return roundIndices(w, rounds).reduceRight((state, index) => inverseRound(state, w, index), a);
}
