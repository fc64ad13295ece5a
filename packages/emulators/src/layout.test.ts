import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deinterleave, interleave, readLanes, rotateInterleaved } from './layout.ts';

test('interleaving parts even bits from odd ones', () => {
  expect(interleave(0x5555555555555555n)).toEqual({ even: 0xffffffff, odd: 0 });
  expect(interleave(0x8000000000000002n)).toEqual({ even: 0, odd: 0x80000001 });
});

test('two rotations of 32 bits make one of 64', () => {
  fc.assert(
    fc.property(fc.bigInt(0n, 2n ** 64n - 1n), fc.nat(63), (lane, offset) => {
      const digits = lane.toString(2).padStart(64, '0');
      const expected = BigInt(`0b${digits.slice(offset)}${digits.slice(0, offset)}`);
      expect(deinterleave(rotateInterleaved(interleave(lane), offset))).toBe(expected);
    }),
    { seed: 1600 },
  );
});

test('a lane is uncomplemented', () => {
  const memory = new Uint8Array(200).fill(0xff, 8, 16).fill(0x7e, 15, 16);
  expect(readLanes(memory, { complemented: [1] })[1]).toBe(0x8100000000000000n);
});
