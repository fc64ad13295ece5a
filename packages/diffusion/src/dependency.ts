/** What the wiring alone allows. It ignores values and cancellation, so it bounds every actual difference. */
import { type BitPosition, bitSources, type Step } from '@keccak-lab/keccak-ts';
import { SCHEDULE } from './run.ts';
import { BITS, indexOf, positions, W } from './state.ts';

export interface Dependency {
  /** At each stop, how many bits have a path from a flipped one. */
  readonly reached: readonly number[];
  /** For each place in the state, the first round whose output has such a path to it. */
  readonly firstRound: readonly (number | undefined)[];
}

const wirings = new Map<Step, number[][]>();

function wiringOf(step: Step): number[][] {
  const wiring =
    wirings.get(step) ?? positions().map((bit) => bitSources(step, bit, W).map((source) => indexOf(source)));
  wirings.set(step, wiring);
  return wiring;
}

export function traceDependency(flips: readonly BitPosition[], off: readonly Step[] = []): Dependency {
  let depends = new Array<boolean>(BITS).fill(false);
  for (const bit of flips) depends[indexOf(bit)] = true;
  let firstRound = new Array<number | undefined>(BITS).fill(undefined);
  const reached = [depends.filter(Boolean).length];
  for (const { round, step } of SCHEDULE) {
    const before = depends;
    if (!off.includes(step)) depends = wiringOf(step).map((sources) => sources.some((i) => before[i]));
    reached.push(depends.filter(Boolean).length);
    if (step === 'iota') firstRound = firstRound.map((first, i) => first ?? (depends[i] ? round : undefined));
  }
  return { reached, firstRound };
}
