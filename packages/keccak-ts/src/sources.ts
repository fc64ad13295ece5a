/** The wiring of the step mappings: which bits feed a given bit. */
import type { Step } from '@keccak-lab/framing';
import { rhoOffset } from './constants.ts';
import { mod } from './state.ts';

/** The place of one bit in the state array. */
export interface BitPosition {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/**
 * The bits before `step` that decide the given bit after it, in the order of the step's formula.
 * θ gives eleven: the bit itself, column (x − 1, z), then column (x + 1, z − 1). χ gives three, the others one.
 */
export function bitSources(step: Step, { x, y, z }: BitPosition, w: number): BitPosition[] {
  const at = (x: number, y: number, z: number): BitPosition => ({ x: mod(x, 5), y: mod(y, 5), z: mod(z, w) });
  const column = (x: number, z: number): BitPosition[] => [0, 1, 2, 3, 4].map((y) => at(x, y, z));
  switch (step) {
    case 'theta':
      return [at(x, y, z), ...column(x - 1, z), ...column(x + 1, z - 1)];
    case 'rho':
      return [at(x, y, z - rhoOffset(x, y, w))];
    case 'pi':
      return [at(x + 3 * y, x, z)];
    case 'chi':
      return [at(x, y, z), at(x + 1, y, z), at(x + 2, y, z)];
    case 'iota':
      return [at(x, y, z)];
  }
}

/** Where `step` puts the given bit. Only ρ and π move bits; the other steps change them in place. */
export function bitDestination(step: Step, { x, y, z }: BitPosition, w: number): BitPosition {
  if (step === 'rho') return { x, y, z: (z + rhoOffset(x, y, w)) % w };
  if (step === 'pi') return { x: y, y: (2 * x + 3 * y) % 5, z };
  return { x, y, z };
}
