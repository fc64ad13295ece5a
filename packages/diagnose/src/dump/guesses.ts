/** The ways to read a dump that its labels and the user's choices leave open. The plainest come first, and so win ties. */
import { READINGS, type Reading } from './diagnosis.ts';
import { isStep } from './labels.ts';
import type { Layout } from './layout.ts';
import type { Guess, Survey } from './placing.ts';
import type { Printed } from './printed.ts';
import { type RightRun, sameState } from './right-run.ts';

/** What the states are, however each is laid out. */
export type Sequence = Omit<Guess, keyof Layout | 'numbers'>;

function combinations<T>(options: { [Key in keyof T]: T[Key][] }, set: Partial<Reading>): T[] {
  let all: object[] = [{}];
  for (const [key, values] of Object.entries<unknown[]>(options)) {
    const chosen = set[key as keyof Reading];
    const open = chosen ? [chosen] : [...new Set(values)];
    all = all.flatMap((one) => open.map((value) => ({ ...one, [key]: value })));
  }
  return all as T[];
}

export function layoutsFor({ form }: Survey, set: Partial<Reading>): Layout[] {
  return combinations<Layout>(
    {
      complement: ['none', 'six'],
      // The memory of an interleaved state may be printed in any form.
      words: [
        ...(form === 'words' ? (['low-first', 'high-first'] as const) : (['whole'] as const)),
        'even-first',
        'odd-first',
      ],
      order: ['x', 'y'],
      bytes: form === 'bytes' ? ['memory', 'number'] : ['number', 'memory'],
    },
    set,
  );
}

function likelyPattern({ steps, namesSteps, highestRound }: Survey): Reading['states'] {
  if (!namesSteps) return highestRound >= 0 ? 'rounds' : steps.has('output') ? 'calls' : 'steps';
  if (steps.has('rho')) return 'steps';
  if (steps.has('chi')) return 'merged';
  return steps.has('theta') || steps.has('pi') ? 'merged-twice' : 'rounds';
}

export function sequencesFor(
  states: readonly Printed[],
  sample: readonly Printed[],
  dump: Survey,
  run: RightRun,
  set: Partial<Reading>,
): Sequence[] {
  const rounds = states.flatMap(({ label }) => label.round ?? []);
  const skipped = 24 - run.fn.rounds;
  const starts = [0, 1, skipped, skipped + 1].filter((start) => start <= rounds[0] + 1);
  const bare = states.some(({ label }) => isStep(label.step) && !label.when);
  const unlabelled = ({ label }: Printed) => !label.step && label.round === undefined;
  const below = states.length > 1 && unlabelled(states[0]) && !unlabelled(states[1]);
  const repeats = sample.slice(1).some(({ lanes }, i) => sameState(lanes, sample[i].lanes));
  return combinations<Sequence>(
    {
      labels: ['after', ...(bare ? (['before'] as const) : []), ...(below ? (['below'] as const) : [])],
      repeats: repeats ? ['kept', 'skipped'] : ['kept'],
      firstRound: [...starts.filter((start) => start === rounds[0]), ...starts, 0],
      states: [likelyPattern(dump), ...(Object.keys(READINGS.states) as Reading['states'][])],
      input: dump.steps.has('input') ? ['printed', 'absent'] : ['absent', 'printed'],
    },
    set,
  );
}
