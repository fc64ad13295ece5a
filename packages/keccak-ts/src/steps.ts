/** The five step mappings of FIPS 202 §3.2. Each returns a new state. The app shows this file as it runs. */
import type { State } from '@keccak-lab/framing';
import { rhoOffset, roundConstant } from './constants.ts';
import { lane, mapLanes, mapPlane, mod, rotate } from './state.ts';

/** C: bit z of C[x] is the parity of column (x, z). */
export function columnParity(a: State): bigint[] {
  return mapPlane((x) => lane(a, x, 0) ^ lane(a, x, 1) ^ lane(a, x, 2) ^ lane(a, x, 3) ^ lane(a, x, 4));
}

/** D: the parity of the column at x − 1, plus that of the column at x + 1 one slice nearer. */
export function thetaEffect(c: readonly bigint[], w: number): bigint[] {
  return mapPlane((x) => c[mod(x - 1, 5)] ^ rotate(c[mod(x + 1, 5)], 1, w));
}

/** θ (§3.2.1): every bit takes in the parities of two nearby columns. */
export function theta(a: State, w: number): State {
  const d = thetaEffect(columnParity(a), w);
  return mapLanes((x, y) => lane(a, x, y) ^ d[x]);
}

/** ρ (§3.2.2): every lane rotates by an offset of its own. */
export function rho(a: State, w: number): State {
  return mapLanes((x, y) => rotate(lane(a, x, y), rhoOffset(x, y, w), w));
}

/** π (§3.2.3): the lanes change places. */
export function pi(a: State): State {
  return mapLanes((x, y) => lane(a, x + 3 * y, x));
}

/** χ (§3.2.4): the only non-linear step. Each row is mixed on its own. */
export function chi(a: State): State {
  return mapLanes((x, y) => lane(a, x, y) ^ (~lane(a, x + 1, y) & lane(a, x + 2, y)));
}

/** ι (§3.2.5): lane (0, 0) takes in a constant, so that no two rounds are alike. */
export function iota(a: State, w: number, roundIndex: number): State {
  const [first, ...rest] = a;
  return [first ^ roundConstant(roundIndex, w), ...rest];
}
