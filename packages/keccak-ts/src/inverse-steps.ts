/** The inverses of the five step mappings. FIPS 202 never needs them, but they show that no step loses anything. */
import type { State } from '@keccak-lab/framing';
import { rhoOffset } from './constants.ts';
import { lane, mapLanes, mapPlane, rotate } from './state.ts';
import { columnParity, iota, thetaEffect } from './steps.ts';

/**
 * θ⁻¹: finds the column parities from before θ, and with them takes θ's effect out again.
 *
 * θ adds D to all five bits of a column, so it turns the parities C into C ⊕ D. As a polynomial, that map is
 * p = 1 + x + x⁻¹z. Squaring over GF(2) doubles every exponent, so pʷ = 1 + xʷ + x⁻ʷ, whose cube is 1 modulo
 * x⁵ + 1. The parities therefore come back after 3w applications, and θ has made the first.
 */
export function inverseTheta(a: State, w: number): State {
  let c = columnParity(a);
  for (let applied = 1; applied < 3 * w; applied++) {
    const d = thetaEffect(c, w);
    c = mapPlane((x) => c[x] ^ d[x]);
  }
  const d = thetaEffect(c, w);
  return mapLanes((x, y) => lane(a, x, y) ^ d[x]);
}

/** ρ⁻¹: every lane rotates back. */
export function inverseRho(a: State, w: number): State {
  return mapLanes((x, y) => rotate(lane(a, x, y), -rhoOffset(x, y, w), w));
}

/** π⁻¹: every lane returns from where π sent it. */
export function inversePi(a: State): State {
  return mapLanes((x, y) => lane(a, y, 2 * x + 3 * y));
}

/**
 * χ⁻¹, for a row a that χ turned into b. Bit 1 matters to bit 0 only where a₂ = 1, and there χ left it alone.
 * So a₀ = b₀ ⊕ (¬b₁ ∧ a₂), and likewise a₂ = b₂ ⊕ (¬b₃ ∧ a₄). Where b₁ = b₃ = 0, χ left bit 4 alone too.
 */
export function inverseChi(a: State): State {
  return mapLanes((x, y) => {
    const b = (i: number): bigint => lane(a, x + i, y);
    return b(0) ^ (~b(1) & (b(2) ^ (~b(3) & b(4))));
  });
}

/** ι⁻¹: adding the same constant again takes it out. */
export function inverseIota(a: State, w: number, roundIndex: number): State {
  return iota(a, w, roundIndex);
}
