/** Weighs the ways to read a dump by how much of it each explains. */
import type { State } from '@keccak-lab/keccak-ts';
import { explainState } from '../digest/explain-state.ts';
import { READINGS, type Reading } from './diagnosis.ts';
import { isStep } from './labels.ts';
import { type Guess, type Placed, placeStates, type Survey, survey } from './placing.ts';
import type { Contents, Printed } from './printed.ts';
import { type Place, positionOf, type RightRun, sameState, ZERO } from './right-run.ts';

export interface Source {
  readonly numbers: Reading['numbers'];
  readonly contents: Contents;
  /** Those of one example. */
  readonly states: readonly Printed[];
}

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

function likelyPattern({ steps, namesSteps, highestRound }: Survey): Reading['states'] {
  if (!namesSteps) return highestRound >= 0 ? 'rounds' : steps.has('output') ? 'calls' : 'steps';
  if (steps.has('rho')) return 'steps';
  if (steps.has('chi')) return 'merged';
  return steps.has('theta') || steps.has('pi') ? 'merged-twice' : 'rounds';
}

/** Every guess that the user's choices leave open. The plainest come first, and so win ties. */
function guessesFor(
  { numbers, states }: Source,
  dump: Survey,
  run: RightRun,
  set: Partial<Reading>,
): Guess[] {
  const rounds = states.flatMap(({ label }) => label.round ?? []);
  const skipped = 24 - run.fn.rounds;
  const starts = [0, 1, skipped, skipped + 1].filter((start) => start <= rounds[0] + 1);
  const bare = states.some(({ label }) => isStep(label.step) && !label.when);
  const unlabelled = ({ label }: Printed) => !label.step && label.round === undefined;
  const below = states.length > 1 && unlabelled(states[0]) && !unlabelled(states[1]);
  const repeats = states.slice(1, SAMPLE).some(({ lanes }, i) => sameState(lanes, states[i].lanes));
  const options: { [Key in Exclude<keyof Guess, 'numbers'>]: Guess[Key][] } = {
    order: ['x', 'y'],
    bytes: dump.form === 'lanes' ? ['number', 'memory'] : ['memory', 'number'],
    labels: ['after', ...(bare ? (['before'] as const) : []), ...(below ? (['below'] as const) : [])],
    repeats: repeats ? ['kept', 'skipped'] : ['kept'],
    firstRound: [...starts.filter((start) => start === rounds[0]), ...starts, 0],
    states: [likelyPattern(dump), ...(Object.keys(READINGS.states) as Reading['states'][])],
    input: dump.steps.has('input') ? ['printed', 'absent'] : ['absent', 'printed'],
  };
  let guesses: Partial<Guess>[] = [{ numbers }];
  for (const [key, values] of Object.entries(options)) {
    const chosen = set[key as keyof Reading];
    const open = chosen ? [chosen] : [...new Set<string | number>(values)];
    guesses = guesses.flatMap((guess) => open.map((value) => ({ ...guess, [key]: value })));
  }
  return guesses as Guess[];
}

/** From 0 to 1. Zero lanes agree too easily to count for much. */
function likeness(a: State, b: State): number {
  if (sameState(a, b)) return 1;
  return a.reduce((sum, lane, i) => sum + (lane !== b[i] ? 0 : lane === 0n ? 0.01 : 0.03), 0);
}

/** Whether a whole run, printed this way, has as many states as the dump. */
function fitsCount({ states, input }: Guess, count: number, run: RightRun): boolean {
  const each = { steps: 5, merged: 4, 'merged-twice': 3, rounds: 1, calls: 0 }[states] * run.fn.rounds || 1;
  const perCall = each + (input === 'printed' ? 1 : 0);
  return count === perCall * run.absorbingCalls || (each > 1 && count % perCall === 0);
}

function weigh(source: Source, run: RightRun, set: Partial<Reading>): Weighed[] {
  const dump = survey(source.states);
  const sample = source.states.slice(0, SAMPLE);
  const count = source.states.filter(({ lanes }) => !sameState(lanes, ZERO)).length;
  const known = new Map<string, number>();
  const key = ({ call, slot }: Place) => `${call}.${slot}`;

  return guessesFor(source, dump, run, set).map((guess) => {
    const { placed } = placeStates(sample, guess, dump, run, SAMPLE);
    let evidence = 0;
    placed.forEach(({ right, jumped, theirs, place, printed }, i) => {
      const before = placed[i - 1];
      if (right) evidence += jumped ? 0.9 : 1.05;
      else if (!before || before.right) evidence += likeness(theirs, run.at(place));
      else {
        const id = [guess.order, guess.bytes, sample.indexOf(before.printed), sample.indexOf(printed)];
        const pair = [...id, key(before.place), key(place)].join();
        if (!known.has(pair))
          known.set(pair, likeness(theirs, run.advance(before.theirs, before.place, place)));
        evidence += known.get(pair) ?? 0;
      }
    });
    const fits = !dump.namesSteps && fitsCount(guess, count, run);
    const unusual = guess.labels === 'after' ? 0 : 0.5;
    return { source, dump, guess, placed, evidence, score: evidence + (fits ? 0.2 : 0) - unusual };
  });
}

/** The best reading first. Where the states say little, a known fault that gives one of them decides. */
export function rank(
  sources: readonly Source[],
  run: RightRun,
  message: Uint8Array,
  set: Partial<Reading>,
): Weighed[] {
  const byScore = (all: Weighed[]) => all.sort((a, b) => Math.round(1000 * (b.score - a.score)));
  const ranked = byScore(
    sources.flatMap((source) => weigh(source, run, set)).filter(({ placed }) => placed.length > 0),
  );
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
