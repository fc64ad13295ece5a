import type { Vector } from './motion.ts';

/** The busiest picture, χ or θ at 1600 bits, needs under 3,500. */
const MOST_BOXES = 4096;

/** Numbers per box: its centre, its size and its colour. */
export const BOX_STRIDE = 9;

/** Everything solid in the scene is a box, so that one instanced call draws it all. */
export class Boxes {
  readonly data = new Float32Array(MOST_BOXES * BOX_STRIDE);
  count = 0;

  clear(): void {
    this.count = 0;
  }

  cube(at: Vector, side: number, colour: Vector): void {
    if (side > 0.01) this.add(at, side, side, side, colour);
  }

  /** A bar between two points that differ along one axis. */
  bar(from: Vector, to: Vector, thickness: number, colour: Vector): void {
    const extent = (axis: number): number => Math.abs(to[axis] - from[axis]) + thickness;
    const centre: Vector = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2, (from[2] + to[2]) / 2];
    if (thickness > 0.01) this.add(centre, extent(0), extent(1), extent(2), colour);
  }

  private add(at: Vector, width: number, height: number, depth: number, colour: Vector): void {
    const { data } = this;
    const i = BOX_STRIDE * this.count++;
    for (let axis = 0; axis < 3; axis++) {
      data[i + axis] = at[axis];
      data[i + 6 + axis] = colour[axis];
    }
    data[i + 3] = width;
    data[i + 4] = height;
    data[i + 5] = depth;
  }
}
