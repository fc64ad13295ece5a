/** The straightforward permutation: a pass over memory for each step mapping. */
import { LANES, laneName, rotationOf } from './geometry.ts';
import { load, rotate, store, xorFrom } from './lane.ts';
import { effectOn, HELD, laneAt, PI_CYCLE, WORK, writeLanewise } from './lanewise.ts';
import { block, type Lines } from './text.ts';

function theta(lane: number): Lines {
  return block(
    `theta.lane_${lane}`,
    `θ: XOR D[${lane % 5}] into lane ${laneName(lane)}.`,
    load(WORK, laneAt(lane)),
    xorFrom(WORK, effectOn(lane)),
    store(WORK, laneAt(lane)),
  );
}

function rho(lane: number): Lines {
  const { code, result } = rotate(WORK, rotationOf(lane));
  return block(
    lane === 1 ? 'rho' : `rho.lane_${lane}`,
    `ρ: rotate lane ${laneName(lane)} by ${rotationOf(lane)}.`,
    load(WORK, laneAt(lane)),
    code,
    store(result, laneAt(lane)),
  );
}

function pi(): Lines {
  const [first, ...rest] = PI_CYCLE;
  const last = PI_CYCLE[rest.length];
  return [
    ...block('pi', `π: hold lane ${laneName(first)}, to free its place.`, load(HELD, laneAt(first))),
    ...rest.flatMap((lane, i) =>
      block(
        `pi.lane_${lane}`,
        `π: move lane ${laneName(lane)} to ${laneName(PI_CYCLE[i])}.`,
        load(WORK, laneAt(lane)),
        store(WORK, laneAt(PI_CYCLE[i])),
      ),
    ),
    ...block('pi.held', `π: the held lane goes to ${laneName(last)}.`, store(HELD, laneAt(last))),
  ];
}

export function writeStepwise(): string {
  return writeLanewise(
    'stepwise',
    ['Each step mapping loads the lanes, changes them and stores them, before the next step begins.'],
    [...LANES.flatMap(theta), ...LANES.slice(1).flatMap(rho), ...pi()],
  );
}
