import { expect, test } from 'vitest';
import { MAX_OUTPUT_BITS, MAX_ROUNDS, MAX_SUFFIX_BITS, MAX_TRACE_CALLS } from './limits.ts';
import { checkPermutation, checkSponge, checkSpongeTrace, nominalRounds, WIDTHS } from './parameters.ts';

const SHA3_256 = { width: 1600, rate: 1088, suffix: '01', outputBits: 256 };

test('the nominal rounds are those of Keccak-f', () => {
  expect(WIDTHS.map(nominalRounds)).toEqual([12, 14, 16, 18, 20, 22, 24]);
});

test("checkPermutation copies the state, even a Buffer's, and clears the bits past the width", () => {
  const state = Buffer.from([1, 2, 3, 0xff]);
  expect(checkPermutation(state, { width: 25 })).toEqual({
    state: Uint8Array.of(1, 2, 3, 1),
    width: 25,
    rounds: 12,
  });
  expect(state[3]).toBe(0xff);
  expect(() => checkPermutation(state, { width: 50 })).toThrow('state must be 7 bytes at width 50, got 4');
});

test.each([
  [1084, 256, 1, 1],
  [1085, 256, 2, 2],
  [0, 0, 1, 1],
  [0, 1088, 1, 1],
  [0, 1089, 1, 2],
])(
  '%i bits in and %i out take %i absorbing calls of %i',
  (messageBits, outputBits, absorbingCalls, calls) => {
    const job = checkSponge(new Uint8Array(136), { ...SHA3_256, messageBits, outputBits });
    expect(job).toMatchObject({ absorbingCalls, calls });
  },
);

test.each([
  ['width', [1000, '1600', undefined]],
  ['rate', [0, 1600, 8.5, undefined]],
  ['rounds', [-1, MAX_ROUNDS + 1, null]],
  ['outputBits', [-8, MAX_OUTPUT_BITS + 1, undefined]],
  ['messageBits', [25, -1, null]],
  ['suffix', [6, '06', null, '1'.repeat(MAX_SUFFIX_BITS + 1)]],
  ['capacity', [512]],
])('the error for a bad %s begins with its name', (name, values) => {
  for (const value of values) {
    expect(() => checkSponge('abc', { ...SHA3_256, [name]: value })).toThrow(new RegExp(`^${name} `));
  }
});

test('a trace past its limit blames whichever of input and output is longer', () => {
  const options = { width: 200, rate: 8, outputBits: 8 };
  expect(checkSpongeTrace(new Uint8Array(MAX_TRACE_CALLS - 1), options).calls).toBe(MAX_TRACE_CALLS);
  expect(() => checkSpongeTrace(new Uint8Array(MAX_TRACE_CALLS), options)).toThrow(/^message is too long/);
  expect(() => checkSpongeTrace('', { ...options, outputBits: 2 ** 24 })).toThrow(/^outputBits is too long/);
  expect(() => checkSpongeTrace('', options, {})).toThrow(/^onProgress must be a function/);
});
