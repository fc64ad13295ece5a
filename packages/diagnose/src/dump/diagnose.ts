/** Finds the first wrong state in a dump. */
import { explainState } from '../digest/explain-state.ts';
import { DiagnosisError, type Target } from '../functions.ts';
import { rank, type Weighed } from './choosing.ts';
import { restorations } from './complement.ts';
import { describeReading } from './describe.ts';
import type { Difference, DumpDiagnosis, DumpedState, Reading } from './diagnosis.ts';
import { lanesOf } from './layout.ts';
import { type Placed, type Placing, placeStates } from './placing.ts';
import { onDifference, onOmissions, onReading, onRightDump } from './remarks.ts';
import { isAfter, positionOf, RightRun, sameState } from './right-run.ts';
import { sourcesOf } from './sources.ts';

const STATES_BEFORE = 290;
const STATES_BEYOND = 10;

/** A state past the end that is one more round, and not the start of one more call, is a fault. */
function extraRound(
  { placed, surplus }: Placing,
  { source, guess, dump }: Weighed,
  run: RightRun,
): Placed | undefined {
  const last = placed[placed.length - 1];
  if (!surplus || !last.right || last.place.slot !== run.lastSlot) return undefined;
  const { call } = last.place;
  const start = source.states.indexOf(surplus);
  const further = [1, 2, 3, 4, 5].map((step) =>
    run.advance(last.theirs, last.place, { call, slot: run.lastSlot + step }),
  );
  const following = source.states.slice(start, start + 5).map((printed, i) => {
    const stored = lanesOf(printed, guess, dump.form);
    if (guess.complement === 'none') return stored;
    const meanings = restorations(stored, i + 1);
    return (
      meanings.find((state) => further.some((next) => state[1] === next[1] && state[5] === next[5])) ??
      meanings[0]
    );
  });
  const restarted = run.step(further[3], 5);
  // A table of constants read past its end may give anything, so lane 0 proves only what it is not.
  const butLane0 = following.filter((state) => state.every((lane, i) => i === 0 || lane === further[4][i]));
  const ended = butLane0.at(-1);
  if (!ended || sameState(ended, restarted) || sameState(ended, further[3])) return undefined;
  const step = further.findIndex((state) => sameState(state, following[0]));
  const place = { call, slot: run.lastSlot + (step < 0 ? 5 : step + 1) };
  return { printed: surplus, place, theirs: following[0], right: false, jumped: false };
}

function differenceAt(
  state: DumpedState,
  wrong: Placed,
  before: Placed | undefined,
  run: RightRun,
): Difference {
  const suspects = new Set<Difference['suspects'][number]>();
  let place = before?.place ?? { call: -1, slot: run.lastSlot };
  while (isAfter(wrong.place, place)) {
    const ended = place.slot >= run.lastSlot && place.call < wrong.place.call;
    place = ended ? { call: place.call + 1, slot: 0 } : { call: place.call, slot: place.slot + 1 };
    suspects.add(positionOf(place).step);
  }
  return {
    ...state,
    lanes: state.theirs.flatMap((lane, i) => (lane === state.ours[i] ? [] : i)),
    lastRight: before && positionOf(before.place),
    suspects: suspects.size > 0 ? [...suspects] : [state.position.step],
  };
}

/** Whatever `reading` leaves open is worked out from the dump. Throws a DiagnosisError that names the line. */
export function diagnoseDump(
  fn: Target,
  message: Uint8Array,
  text: string,
  reading: Partial<Reading> = {},
): DumpDiagnosis {
  const run = new RightRun(fn, message);
  const sources = sourcesOf(text, reading);
  const ranked = rank(sources, run, message, reading);
  if (ranked.length === 0) {
    throw new DiagnosisError(
      `Line ${sources[0].states[0].line}: the dump has only the zero state. Print the state after absorbing, and after each step.`,
    );
  }
  const [best] = ranked;
  const { source, guess, dump } = best;
  const placing = placeStates(source.states, guess, dump, run, STATES_BEYOND);
  const { placed } = placing;
  const extra = extraRound(placing, best, run);
  if (extra) placed.push(extra);

  const index = placed.findIndex(({ right }) => !right);
  const start = Math.max(0, index - STATES_BEFORE);
  const states = placed
    .slice(start, start + STATES_BEFORE + 1 + STATES_BEYOND)
    .map(({ printed, place, theirs, right }) => ({
      line: printed.line,
      position: positionOf(place),
      theirs,
      ours: right ? theirs : run.at(place),
    }));
  const difference =
    index < 0 ? undefined : differenceAt(states[index - start], placed[index], placed[index - 1], run);
  const { numbers, order, bytes, words, complement, input } = guess;
  return {
    correct: !difference,
    reading: { numbers, order, bytes, words, complement, states: guess.states, input },
    description: describeReading(guess, dump, source.states.length, placed),
    remarks: [
      ...(difference ? onDifference(placed, index, run) : onRightDump(placed, run)),
      ...onReading(ranked, run),
      ...onOmissions(best, placing, run),
    ],
    states,
    firstDifference: difference,
    causes: difference ? explainState(fn, message, difference.position, difference.theirs) : [],
  };
}
