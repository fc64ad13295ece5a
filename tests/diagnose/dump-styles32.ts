/** The ways in which programs print 50 words. */
import { inspect } from 'node:util';
import type { Snapshot } from './dump-program.ts';
import type { WordSnapshot } from './dump-program32.ts';
import { LABELS } from './dump-styles.ts';

type Words = readonly number[];
const bare = (word: number) => (word >>> 0).toString(16);
export const hex8 = (word: number) => bare(word).padStart(8, '0');
const rows = (items: readonly (string | number)[], size: number, gap = ' ') =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
    items.slice(i * size, (i + 1) * size).join(gap),
  );
const grid = (items: readonly (string | number)[], size: number, gap = ' ') =>
  rows(items, size, gap).join('\n');
const byLane = (write: (first: string, second: string, i: number) => string) => (w: Words) =>
  Array.from({ length: 25 }, (_, i) => write(hex8(w[2 * i]), hex8(w[2 * i + 1]), i)).join('\n');

export const WORD_FORMS = {
  'rows of 10': (w) => grid(w.map(hex8), 10),
  'rows of 2': (w) => grid(w.map(hex8), 2),
  'one line': (w) => w.map(hex8).join(' '),
  'unpadded rows of 10': (w) => grid(w.map(bare), 10),
  'unpadded rows of 5': (w) => grid(w.map(bare), 5),
  'unpadded rows of 2': (w) => grid(w.map(bare), 2),
  'signed hex': (w) => w.map((word) => word.toString(16)).join(' '),
  '%#x': (w) => w.map((word) => (word === 0 ? '0' : `0x${bare(word)}`)).join(', '),
  'C array': (w) =>
    `uint32_t s[50] = {\n${grid(
      w.map((word) => `0x${hex8(word).toUpperCase()}U,`),
      10,
    )}\n};`,
  'signed rows of 2': (w) => grid(w, 2),
  'unsigned rows of 10': (w) => grid([...Uint32Array.from(w)], 10, '\t'),
  '%010u': (w) => w.map((word) => `${word >>> 0}`.padStart(10, '0')).join(' '),
  'console.log of Int32Array': (w) => inspect(Int32Array.from(w), { colors: true }),
  'console.log of Uint32Array': (w) => inspect(Uint32Array.from(w)),
  'JSON array': (w) => JSON.stringify(w),
  'JSON of Int32Array': (w) => JSON.stringify(Int32Array.from(w)),
  'indented JSON of Uint32Array': (w) => JSON.stringify(Uint32Array.from(w), null, 2),
  'nested pairs': (w) => `[[${rows(w, 2, ', ').join('], [')}]]`,
  'pairs with colons': (w) => grid(rows(w.map(hex8), 2, ':'), 5),
  's[7] =': (w) => w.map((word, i) => `s[${i}] = ${word}`).join('\n'),
  'lane 7:': byLane((first, second, i) => `lane ${i}: ${first} ${second}`),
  'named halves': byLane((first, second, i) => `A[${i % 5}][${Math.floor(i / 5)}] lo=${first} hi=${second}`),
  'numbered lanes': byLane((first, second, i) => `${i} ${first} ${second}`),
} satisfies Record<string, (w: Words) => string>;

export function printWords(
  states: readonly WordSnapshot[],
  form: (w: Words) => string = WORD_FORMS['rows of 10'],
  label: (s: Snapshot, before?: Snapshot) => string = LABELS.full,
): string {
  const places = states.map((state) => ({ ...state, lanes: [] }));
  return states.map(({ pairs }, i) => `${label(places[i], places[i - 1])}${form(pairs.flat())}\n`).join('');
}

/** For programs that keep the high half, or the odd bits, first. */
export const exchanged = (states: readonly WordSnapshot[]): WordSnapshot[] =>
  states.map((state) => ({ ...state, pairs: state.pairs.map(([first, second]) => [second, first]) }));
