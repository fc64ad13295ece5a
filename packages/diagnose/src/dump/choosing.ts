/** Weighs the ways to read a dump by how much of it each explains. */
import type { State } from '@keccak-lab/keccak-ts';
import { explainState } from '../digest/explain-state.ts';
import type { Reading } from './diagnosis.ts';
import { faultySteps, isOneRound } from './faulty-round.ts';
import { layoutsFor, sequencesFor } from './guesses.ts';
import type { Layout } from './layout.ts';
import { type Guess, type Placed, placeStates, type Survey, survey } from './placing.ts';
import type { Printed } from './printed.ts';
import { type Place, positionOf, type RightRun, sameState, ZERO } from './right-run.ts';
import type { Source } from './sources.ts';

export interface Weighed {
  readonly source: Source;
  readonly dump: Survey;
  readonly guess: Guess;
  readonly placed: readonly Placed[];
  /** About one for each state that is right, or that follows rightly from the one before. */
  readonly evidence: number;
  readonly score: number;
}

/** Enough for three rounds of every step. */
const SAMPLE = 18;
/** Enough for a rare layout to show itself. */
const GLANCE = 4;
/** The most that the zero lanes of one state can earn. */
const ALL_ZEROS = 0.25;
/** What a round with one wrong step earns: less than one with a single wrong lane. */
const FAULTY_ROUND = 0.7;

/** From 0 to 1. Zero lanes agree too easily to count for much. */
function likeness(a: State, b: State): number {
  if (sameState(a, b)) return 1;
  return a.reduce((sum, lane, i) => sum + (lane !== b[i] ? 0 : lane === 0n ? 0.01 : 0.03), 0);
}

/** How well a wrong state follows from the one before it, or from the right input if it is the first. */
function gainOfWrong({ theirs, place }: Placed, before: Placed | undefined, run: RightRun): number {
  const expected = !before || before.right ? run.at(place) : run.advance(before.theirs, before.place, place);
  const alike = likeness(theirs, expected);
  const from = before?.place ?? { call: 0, slot: 0 };
  if (alike >= FAULTY_ROUND || !isOneRound(from, place)) return alike;
  return faultySteps(before?.theirs ?? run.at(from), theirs, place.slot, run).length > 0
    ? FAULTY_ROUND
    : alike;
}

/** Whether a whole run, printed this way, has as many states as the dump. */
function fitsCount({ states, input }: Guess, count: number, run: RightRun): boolean {
  const each = { steps: 5, merged: 4, 'merged-twice': 3, rounds: 1, calls: 0 }[states] * run.fn.rounds || 1;
  const perCall = each + (input === 'printed' ? 1 : 0);
  return count === perCall * run.absorbingCalls || (each > 1 && count % perCall === 0);
}

/** What a reading gains or loses before any state is compared. It decides only where the states say little. */
function prior({ labels, words, complement }: Guess, { contents }: Source, { form }: Survey): number {
  const unusual = (labels === 'after' ? 0 : 0.5) + (complement === 'none' ? 0 : 0.3);
  // Real lanes do not all fit in 32 bits, and their halves' zeros must not pass for evidence.
  if (form === 'words') return (contents.overflow ? 0 : 0.3) - unusual;
  return (words === 'whole' ? 0 : -0.3) - unusual;
}

/** So much of the sample is explained that values of another size cannot do better. */
function convinces({ evidence, source }: Weighed): boolean {
  return evidence > Math.max(2.5, 0.8 * Math.min(SAMPLE, source.states.length));
}

function weigh(source: Source, run: RightRun, set: Partial<Reading>): Weighed[] {
  const dump = survey(source.states);
  const sample = source.states.slice(0, SAMPLE);
  const count = source.states.filter(({ lanes }) => !sameState(lanes, ZERO)).length;
  const sequences = sequencesFor(source.states, sample, dump, run, set);
  const known = new Map<string, number>();
  const key = ({ call, slot }: Place) => `${call}.${slot}`;

  function evidenceOf(placed: readonly Placed[], layout: Layout): number {
    return placed.reduce((sum, state, i) => {
      if (state.right) return sum + (state.jumped ? 0.9 : 1.05);
      const ends = [placed[i - 1], state].map(
        (end) => end && `${sample.indexOf(end.printed)} ${key(end.place)}`,
      );
      const id = [...Object.values(layout), ...ends].join();
      const gain = known.get(id) ?? gainOfWrong(state, placed[i - 1], run);
      known.set(id, gain);
      return sum + gain;
    }, 0);
  }

  const tryLayout = (layout: Layout, states: readonly Printed[] = sample): Weighed[] =>
    sequences.map((sequence) => {
      const guess = { numbers: source.numbers, ...layout, ...sequence };
      const { placed } = placeStates(states, guess, dump, run, SAMPLE);
      const evidence = evidenceOf(placed, layout);
      const fits = !dump.namesSteps && fitsCount(guess, count, run);
      const score = evidence + (fits ? 0.2 : 0) + prior(guess, source, dump);
      return { source, dump, guess, placed, evidence, score };
    });
  const most = (all: readonly Weighed[]) => Math.max(...all.map(({ evidence }) => evidence));

  // Trying every layout in full would take several times as long, so the rare ones must earn it.
  const layouts = layoutsFor(dump, set);
  const usual = layouts.filter(
    ({ words, complement }) => words === layouts[0].words && complement === layouts[0].complement,
  );
  const weighed = usual.flatMap((layout) => tryLayout(layout));
  const beginsRight = ({ placed }: Weighed) =>
    placed.slice(0, GLANCE).filter(({ right }) => right).length === GLANCE;
  if (weighed.some(beginsRight)) return weighed;
  const glances = layouts.map((layout) => most(tryLayout(layout, sample.slice(0, GLANCE))));
  const enough = Math.max(Math.max(...glances) - 0.5, ALL_ZEROS);
  // Complementing also admits plain states, so it has to do better than the same layout without it.
  const adds = (layout: Layout, i: number) =>
    layout.complement === layouts[0].complement || glances[i] > glances[i - layouts.length / 2];
  const rare = layouts.filter(
    (layout, i) => !usual.includes(layout) && glances[i] > enough && adds(layout, i),
  );
  return [...weighed, ...rare.flatMap((layout) => tryLayout(layout))];
}

/** The best reading first. Where the states say little, a known fault that gives one of them decides. */
export function rank(
  sources: readonly Source[],
  run: RightRun,
  message: Uint8Array,
  set: Partial<Reading>,
): Weighed[] {
  const byScore = (all: Weighed[]) => all.sort((a, b) => Math.round(1000 * (b.score - a.score)));
  const all: Weighed[] = [];
  for (const source of sources) {
    const settled = all.some((weighed) => weighed.dump.form === 'words' && convinces(weighed));
    if (!settled || source.states.some(({ form }) => form === 'words')) all.push(...weigh(source, run, set));
  }
  const ranked = byScore(all.filter(({ placed }) => placed.length > 0));
  if (ranked.length === 0 || ranked[0].evidence > 2.5) return ranked;
  const explained = new Map<string, boolean>();
  return byScore(
    ranked.map((weighed) => {
      const wrong = weighed.placed.find(({ right }) => !right);
      if (!wrong || weighed.score < ranked[0].score - 0.8) return weighed;
      const id = [wrong.place.call, wrong.place.slot, ...wrong.theirs].join();
      if (!explained.has(id) && explained.size < 24) {
        explained.set(id, explainState(run.fn, message, positionOf(wrong.place), wrong.theirs).length > 0);
      }
      if (!explained.get(id)) return weighed;
      // Less than a right state earns, since a right state read in the wrong order is a known fault too.
      const gain = Math.max(0, 0.8 - likeness(wrong.theirs, run.at(wrong.place)));
      return { ...weighed, evidence: weighed.evidence + gain, score: weighed.score + gain };
    }),
  );
}
