/** Turns a moment and a time into boxes and labels. No WebGL and no DOM, so it can be tested and timed alone. */
import type { BitPosition } from '@keccak-lab/keccak-ts';
import { type Display, isFaded } from '../display.ts';
import { isFlipped, type Moment, positionOf } from '../moment.ts';
import type { Stage } from '../stages.ts';
import { changeTone, regionOf } from '../tone.ts';
import { absorb } from './acts/absorb.ts';
import type { ActMaker, Pose } from './acts/act.ts';
import { chi } from './acts/chi.ts';
import { iota } from './acts/iota.ts';
import { pi } from './acts/pi.ts';
import { rho } from './acts/rho.ts';
import { theta } from './acts/theta.ts';
import type { Boxes } from './boxes.ts';
import { Grid } from './grid.ts';
import { lerp, mix, phase, type Vector } from './motion.ts';
import type { Palette, Token } from './palette.ts';

const ACTS: Readonly<Record<Stage, ActMaker>> = { absorb, theta, rho, pi, chi, iota };

/** Ones are large and strong, zeros small and pale, so that the inside of the state shows. */
const SIDE = { zero: 0.3, one: 0.8 };
const ZERO_FADE = 0.5;
const RAIL_FADE = 0.8;
const OUTSIDE_HIGHLIGHT_FADE = 0.85;
const UNCHANGED_FADE = 0.62;

export interface Label {
  readonly at: Vector;
  readonly outwards: Vector;
  readonly text: string;
  readonly tone: Token;
  /** A minor label is left out where there is no room for it. */
  readonly minor: boolean;
}

export interface Scene {
  readonly moment: Moment;
  readonly display: Display;
  readonly t: number;
  readonly grid: Grid;
  /** One for each bit of the state, by its index after the step. */
  readonly poses: readonly Pose[];
  readonly labels: readonly Label[];
  readonly narration: string;
}

/** Fills `boxes`, and returns what the overlay needs. */
export function composeScene(
  moment: Moment,
  display: Display,
  t: number,
  palette: Palette,
  boxes: Boxes,
): Scene {
  const grid = new Grid(moment.w, display);
  const act = ACTS[moment.stage](moment, grid, t);
  const faded = (colour: Vector, fade: number): Vector => mix(colour, palette.stage, fade);
  const poses: Pose[] = [];
  const labels: Label[] = [];

  function addStateBit(bit: BitPosition, index: number, pose: Pose): void {
    const { at, value, glow = 0, fade = 0, journey } = pose;
    let colour = palette[regionOf(moment, index)];
    if (journey) colour = mix(palette[regionOf(moment, journey[0])], colour, journey[1]);
    let side = lerp(SIDE.zero, SIDE.one, value);
    let strength = glow;
    if (display.colour === 'change') {
      colour = faded(palette.capacity, UNCHANGED_FADE);
      const arrived = journey ? phase(t, 0.92, 1) : Math.abs(value - moment.before[index]);
      const changed = isFlipped(moment, index) ? arrived : 0;
      strength = Math.max(glow, changed);
      side = lerp(side * 0.8, Math.max(side, 0.48), changed);
    }
    colour = faded(colour, ZERO_FADE * (1 - value));
    if (strength > 0) colour = mix(colour, palette[changeTone(moment, index)], strength);
    const dimming = isFaded(display, bit) ? OUTSIDE_HIGHLIGHT_FADE : fade;
    boxes.cube(at, side * (1 - 0.45 * dimming), faded(colour, dimming));
  }

  boxes.clear();
  for (let index = 0; index < moment.after.length; index++) {
    const bit = positionOf(index, moment.w);
    poses.push(act.pose(bit, index));
    addStateBit(bit, index, poses[index]);
    if (bit.z === 0) {
      const railEnd = grid.at({ ...bit, z: moment.w - 1 });
      boxes.bar(grid.at(bit), railEnd, 0.06, faded(palette.capacity, RAIL_FADE));
    }
  }

  const propFade = display.highlight ? 0.6 : 0;
  act.addProps({
    bit(at, value, tone, presence = 1) {
      const colour = faded(palette[tone], Math.max(ZERO_FADE * (1 - value), propFade));
      boxes.cube(at, presence * lerp(SIDE.zero, SIDE.one, value), colour);
    },
    bar(from, to, thickness, tone, fade = 0) {
      boxes.bar(from, to, thickness, faded(palette[tone], Math.max(fade, propFade)));
    },
    label(at, outwards, text, tone, minor = false) {
      labels.push({ at, outwards, text, tone, minor });
    },
  });

  return { moment, display, t, grid, poses, labels, narration: t < 1 ? act.narration : '' };
}
