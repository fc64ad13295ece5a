/** The ρ offsets and the round constants, derived as FIPS 202 derives them. */
import { mod } from './state.ts';

/** One stop on the walk that defines ρ. */
export interface WalkStop {
  readonly x: number;
  readonly y: number;
  /** Before reduction modulo w. */
  readonly offset: number;
}

/** The walk of Algorithm 2 over the 24 lanes other than (0, 0). Each move is also where π sends that lane. */
export function laneWalk(): WalkStop[] {
  const stops: WalkStop[] = [];
  let [x, y] = [1, 0];
  for (let t = 0; t < 24; t++) {
    stops.push({ x, y, offset: ((t + 1) * (t + 2)) / 2 });
    [x, y] = [y, (2 * x + 3 * y) % 5];
  }
  return stops;
}

const WALK = /* @__PURE__ */ laneWalk();

/** How far ρ rotates lane (x, y) in a state with w-bit lanes. */
export function rhoOffset(x: number, y: number, w: number): number {
  return (WALK.find((stop) => stop.x === x && stop.y === y)?.offset ?? 0) % w;
}

/** The register of Algorithm 5's LFSR, x⁸ + x⁶ + x⁵ + x⁴ + 1, after t steps. */
export function lfsr(t: number): number {
  let register = 1;
  for (let i = mod(t, 255); i > 0; i--) {
    register <<= 1;
    if (register & 0x100) register ^= 0b1_0111_0001;
  }
  return register;
}

/** rc(t) of Algorithm 5. */
export function rc(t: number): number {
  return lfsr(t) & 1;
}

/** RC of Algorithm 6. Only the bits at z = 2^j − 1 can be set. */
export function roundConstant(roundIndex: number, w: number): bigint {
  let constant = 0n;
  for (let j = 0; 2 ** j <= w; j++) {
    constant |= BigInt(rc(j + 7 * roundIndex)) << BigInt(2 ** j - 1);
  }
  return constant;
}
