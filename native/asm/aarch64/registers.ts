/** Gives every value a register, so that a round leaves each lane where it found it, without a single move. */
import { INPUTS, type Operation, OUTPUTS } from './round.ts';

/** x18 belongs to the platform, and x30 points to the round constant. */
export const SPARE = [0, 1, 2, 3];
export const HOMES = INPUTS.map((_, lane) => (lane < 14 ? lane + 4 : lane + 5));

export type Allocation = ReadonlyMap<string, number>;

/** The operations that first write a value, and last read it. */
interface Life {
  readonly value: string;
  readonly from: number;
  readonly to: number;
}

/** The time for which a register can be lent: from the last use of what it holds, until its lane comes home. */
interface Vacancy {
  readonly register: number;
  from: number;
  readonly to: number;
}

export function allocate(operations: readonly Operation[]): Allocation {
  const written = (value: string): number => operations.findIndex(({ result }) => result === value);
  const lastRead = (value: string): number =>
    operations.map(({ first, second }) => first.value === value || second.value === value).lastIndexOf(true);

  const chosen = new Map(
    [INPUTS, OUTPUTS].flatMap((lanes) => lanes.map((value, i) => [value, HOMES[i]] as const)),
  );
  const lives: Life[] = [...new Set(operations.map(({ result }) => result))]
    .filter((value) => !chosen.has(value))
    .map((value) => ({ value, from: written(value), to: lastRead(value) }));
  const vacancies: Vacancy[] = [
    ...HOMES.map((register, i) => ({ register, from: lastRead(INPUTS[i]), to: written(OUTPUTS[i]) })),
    ...SPARE.map((register) => ({ register, from: 0, to: operations.length })),
  ].sort((one, other) => one.to - other.to);

  // Values are placed as they arise, each in the vacancy that ends soonest. A dead end is undone, and remembered.
  const deadEnds = new Set<string>();
  const place = (index: number): boolean => {
    if (index === lives.length) return true;
    const { value, from, to } = lives[index];
    // Vacancies that end together are interchangeable, hence the sorting.
    const ahead = vacancies.filter((vacancy) => vacancy.to > from);
    const spans = ahead.map((vacancy) => vacancy.to * operations.length + Math.max(vacancy.from, from));
    const situation = `${index}: ${spans.sort((one, other) => one - other)}`;
    if (deadEnds.has(situation)) return false;
    for (const vacancy of vacancies.filter((vacancy) => vacancy.from <= from && to <= vacancy.to)) {
      const before = vacancy.from;
      vacancy.from = to;
      chosen.set(value, vacancy.register);
      if (place(index + 1)) return true;
      vacancy.from = before;
    }
    deadEnds.add(situation);
    return false;
  };

  if (!place(0)) throw new Error('The round does not fit the registers in this order.');
  return chosen;
}
