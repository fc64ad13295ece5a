import { expect, test } from 'vitest';
import { assertAgreement } from './measure.ts';
import { summarise } from './report.ts';

test('ratios are paired, so that neither a busy spell nor a single pause moves them', () => {
  const timings = [
    { contender: 'first', samples: [100, 500, 100, 300, 100] },
    { contender: 'second', samples: [200, 1000, 9000, 600, 200] },
  ];
  expect(summarise({ inputBytes: 1, timings })).toEqual([
    { contender: 'first', nanoseconds: 100, ratio: [1, 1, 1] },
    { contender: 'second', nanoseconds: 600, ratio: [2, 2, 2] },
  ]);
});

test('a contender with a different result stops the run', () => {
  const contenders: Parameters<typeof assertAgreement>[0] = [
    ['first', (input) => input],
    ['second', (input) => input.toReversed()],
  ];
  expect(() => assertAgreement(contenders, Uint8Array.of(1, 2))).toThrow(
    'second and first give different results',
  );
});
