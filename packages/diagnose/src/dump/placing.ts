/** Gives each printed state its place in the run, under one guess at how the dump is meant. */
import { STEPS, type State } from '@keccak-lab/keccak-ts';
import { restorations, restored } from './complement.ts';
import type { Reading } from './diagnosis.ts';
import { isStep, type Label } from './labels.ts';
import { lanesOf } from './layout.ts';
import type { Printed } from './printed.ts';
import { isAfter, type Place, type RightRun, sameState, ZERO } from './right-run.ts';

export interface Guess extends Reading {
  /** The number that the labels give to the first round. */
  readonly firstRound: number;
  /** A bare "theta" names the step that has run or the step to come, or stands below its state. */
  readonly labels: 'after' | 'before' | 'below';
  /** Whether a state without a label that equals the one before is a repeat, or a step that did nothing. */
  readonly repeats: 'kept' | 'skipped';
}

export interface Placed {
  readonly printed: Printed;
  readonly place: Place;
  readonly theirs: State;
  readonly right: boolean;
  /** It is a right state, but of a later place than labels and order say. */
  readonly jumped: boolean;
}

export interface Placing {
  readonly placed: Placed[];
  /** States under no known label that belong nowhere. */
  readonly strays: Printed[];
  /** The first state after the end of the run. */
  surplus?: Printed;
}

/** The steps of a round that are printed, numbered from 1. */
const PATTERNS: Record<Reading['states'], readonly number[]> = {
  steps: [1, 2, 3, 4, 5],
  merged: [1, 3, 4, 5],
  'merged-twice': [1, 3, 5],
  rounds: [5],
  calls: [],
};

/** What holds for a whole dump, whatever the guess. */
export interface Survey {
  /** Words if any state is printed so, or else lanes if any is. */
  readonly form: Printed['form'];
  readonly steps: ReadonlySet<Label['step']>;
  readonly namesSteps: boolean;
  readonly highestRound: number;
}

export function survey(states: readonly Printed[]): Survey {
  const steps = new Set(states.map(({ label }) => label.step));
  return {
    form: (['words', 'lanes'] as const).find((main) => states.some(({ form }) => form === main)) ?? 'bytes',
    steps,
    namesSteps: [...steps].some(isStep),
    highestRound: states.reduce((most, { label }) => Math.max(most, label.round ?? -1), -1),
  };
}

/** Where the next state belongs, by its label and otherwise by the guess's pattern. */
function expected(label: Label, last: Place, guess: Guess, dump: Survey, run: RightRun): Place {
  const { lastSlot, fn } = run;
  const pattern = PATTERNS[guess.states];
  const inNextCall = (slot: number) => ({ call: last.call + 1, slot });
  const reach = (slot: number, again = false) =>
    last.call >= 0 && (slot > last.slot || (again && slot === last.slot))
      ? { call: last.call, slot }
      : inNextCall(slot);
  let round = label.round === undefined ? undefined : label.round - guess.firstRound;
  // Some programs count on from one call to the next.
  if (round !== undefined && round > 0 && dump.highestRound >= 2 * fn.rounds - 1 && fn.rounds === 24)
    round %= 24;

  if (label.step === 'input') return reach(0, true);
  if (label.step === 'output') return reach(Math.max(lastSlot, last.slot), true);
  if (label.step) {
    const before = label.when === 'before' || (!label.when && guess.labels === 'before');
    let step = STEPS.indexOf(label.step) + (before ? 0 : 1);
    const merged = (step === 2 || step === 4) && pattern.length > 1 && !pattern.includes(step);
    if (merged && !before && !dump.steps.has(STEPS[step])) step++;
    if (round !== undefined && round >= 0) return reach(5 * round + step, before);
    if (step === 5 && guess.states === 'calls' && !dump.steps.has('chi')) return reach(lastSlot);
    let slot = 5 * Math.floor(Math.max(0, last.slot - 1) / 5) + step;
    if (slot < last.slot || (slot === last.slot && !before)) slot += 5;
    const ended = last.call < 0 || slot > lastSlot || (step === 0 && slot === lastSlot);
    return ended ? inNextCall(step) : { call: last.call, slot };
  }
  if (round !== undefined && round < 0) return reach(0, true);
  if (round !== undefined && label.when) {
    return reach(5 * round + (label.when === 'after' ? 5 : 0), label.when === 'before' || last.slot > 0);
  }

  const ended = last.slot >= lastSlot;
  if (ended && guess.input === 'printed' && !round) return inNextCall(0);
  let slot = ended ? 1 : last.slot + 1;
  while (slot < lastSlot && !pattern.includes(((slot - 1) % 5) + 1)) slot++;
  if (round === undefined || Math.floor((slot - 1) / 5) === round) return reach(slot);
  return reach(5 * round + (pattern[0] ?? 5));
}

/** Goes on to `beyond` states past the first wrong one. */
export function placeStates(
  states: readonly Printed[],
  guess: Guess,
  dump: Survey,
  run: RightRun,
  beyond: number,
): Placing {
  const placing: Placing = { placed: [], strays: [] };
  const { placed } = placing;
  let last: Place = { call: -1, slot: run.lastSlot };
  let previous = ZERO;
  let numbered: { label: number; call: number } | undefined;
  let wrongAt = Number.POSITIVE_INFINITY;
  const plain = guess.complement === 'none';
  const read = (stored: State, at: Place) => (plain ? stored : restored(stored, at.slot, run.at(at)));

  for (const [i, printed] of states.entries()) {
    if (placed.length > wrongAt + beyond) break;
    const label = guess.labels === 'below' ? (states[i + 1]?.label ?? {}) : printed.label;
    const stored = lanesOf(printed, guess, dump.form);
    const repeated = sameState(plain ? stored : restored(stored, last.slot, previous), previous);
    const newCall = numbered && label.call !== undefined && label.call > numbered.label;
    const closed = newCall && last.call === numbered?.call;
    let place = expected(label, closed ? { ...last, slot: run.lastSlot } : last, guess, dump, run);
    if (closed && place.call === last.call && !repeated) {
      place = { call: last.call + 1, slot: Math.min(place.slot, run.lastSlot) };
    }
    const isRight = (at: Place) =>
      at.call < run.calls && at.slot <= run.lastSlot && sameState(read(stored, at), run.at(at));
    let right = isRight(place);

    if (repeated) {
      const claims = isStep(label.step) || (label.step === 'output' && last.slot < run.lastSlot);
      const between = last.slot === 0 || last.slot >= run.lastSlot;
      const atEdge = between && (label.step !== 'input' || place.call >= run.absorbingCalls);
      const idle = last.slot === 0 && !label.step && guess.repeats === 'kept' && !dump.namesSteps;
      const repeat =
        !claims && ((atEdge && !idle) || guess.repeats === 'skipped' || (dump.namesSteps && !label.step));
      if (!isAfter(place, last) || (repeat && !right)) continue;
      // The state before a block is added, and then the state after.
      const next = states[i + 1];
      if (
        place.slot === 0 &&
        !right &&
        next &&
        sameState(read(lanesOf(next, guess, dump.form), place), run.at(place))
      )
        continue;
    } else if (!isAfter(place, last) && label.step !== undefined && !isStep(label.step)) {
      // A second input or output in a row is the next call's, unless it is a near copy of the first.
      const copy = read(stored, place).filter((lane, n) => lane === previous[n]).length > 20;
      if (!copy) place = { call: place.call + 1, slot: place.slot };
      right = isRight(place);
    }

    const meanings =
      right || wrongAt < placed.length ? [] : plain ? [stored] : restorations(stored, place.slot);
    const later = meanings.map((state) => run.find(state, place)).find((found) => found !== undefined);
    if (later) place = later;
    right ||= later !== undefined;
    if (place.call >= run.calls) {
      placing.surplus = printed;
      break;
    }
    const unnamed = dump.namesSteps && !label.step && label.round === undefined;
    if (!right && unnamed && place.slot > 0 && i < states.length - 1) {
      placing.strays.push(printed);
      continue;
    }
    if (!right) wrongAt = Math.min(wrongAt, placed.length);
    const theirs = read(stored, place);
    placed.push({ printed, place, theirs, right, jumped: later !== undefined });
    if (label.call !== undefined && label.call !== numbered?.label)
      numbered = { label: label.call, call: place.call };
    last = place;
    previous = theirs;
  }
  return placing;
}
