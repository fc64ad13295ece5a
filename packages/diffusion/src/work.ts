import { expectedTries, search } from './search.ts';

export interface Work {
  readonly capacity: number;
  /** The blocks that each search tried, at one permutation call apiece. */
  readonly tries: readonly number[];
}

/** Fewer searches where each is long. */
function searchesAt(capacity: number): number {
  return capacity <= 28 ? 16 : capacity <= 32 ? 8 : capacity <= 36 ? 4 : 2;
}

/** Runs several whole searches at each capacity. */
export function measureWork(
  { capacities, seed }: { readonly capacities: readonly number[]; readonly seed: number },
  onProgress: (share: number) => void = () => {},
): Work[] {
  const total = capacities.reduce((sum, capacity) => sum + searchesAt(capacity) * expectedTries(capacity), 0);
  let done = 0;
  return capacities.map((capacity) => ({
    capacity,
    tries: Array.from({ length: searchesAt(capacity) }, (_, n) => {
      const cost = expectedTries(capacity) / total;
      const [, last] = search(capacity, `${seed} ${capacity} ${n}`, (share) =>
        onProgress(done + share * cost),
      );
      done += cost;
      return last + 1;
    }),
  }));
}
