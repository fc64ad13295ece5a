import type { BitPosition } from '@keccak-lab/keccak-ts';
import { type Display, slotOf } from '../display.ts';
import type { Vector } from './motion.ts';

/** Heights, counted in planes from the lowest. θ's two planes and ι's constant stand under the state. */
export const LEVEL = { parity: -1.1, effect: -2.1, constant: -1.1, top: 4 } as const;

/** Where things stand in the scene: x to the right, y up and z away from the viewer, as in FIPS 202. */
export class Grid {
  readonly pitchX: number;
  readonly pitchY: number;
  readonly centred: boolean;

  constructor(
    readonly w: number,
    { centred, packed }: Pick<Display, 'centred' | 'packed'>,
  ) {
    this.centred = centred;
    // A longer state can afford wider gaps. At w = 64 they are wide enough for no bit to hide another.
    this.pitchX = packed ? 1 : 1.25 + w / 56;
    this.pitchY = packed ? 1 : 1.25 + Math.sqrt(w - 1) / 2.35;
  }

  /** A point by drawing order: `slot` and `level` run from 0 to 4 across the state. */
  point(slot: number, level: number, z: number): Vector {
    return [(slot - 2) * this.pitchX, (level - 2) * this.pitchY, (this.w - 1) / 2 - z];
  }

  slot(coordinate: number): number {
    return slotOf(coordinate, this.centred);
  }

  /** A point in sheet x, at any height. */
  inSheet(x: number, level: number, z: number): Vector {
    return this.point(this.slot(x), level, z);
  }

  at({ x, y, z }: BitPosition): Vector {
    return this.inSheet(x, this.slot(y), z);
  }

  /** The corners of all that any step draws, so that the camera need not move between steps. */
  corners(): Vector[] {
    const [dx, dy] = [0.6 / this.pitchX, 0.6 / this.pitchY];
    return [-dx, 4 + dx].flatMap((slot) =>
      [LEVEL.effect - dy, LEVEL.top + dy].flatMap((level) =>
        [-0.6, this.w - 0.4].map((z) => this.point(slot, level, z)),
      ),
    );
  }
}
