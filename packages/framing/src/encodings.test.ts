import { expect, test } from 'vitest';
import { bytepad, encode_string, left_encode, length_encode, right_encode } from './encodings.ts';

const hex = (bytes) => Buffer.from(bytes).toString('hex');

test('the examples of SP 800-185 §2.3 and RFC 9861 §3.3', () => {
  expect([left_encode(0), right_encode(0), encode_string(new Uint8Array(0))].map(hex)).toEqual([
    '0100',
    '0001',
    '0100',
  ]);
  expect([0, 12, 65_538].map(length_encode).map(hex)).toEqual(['00', '0c01', '01000203']);
});

test('a length is not cut to 32 bits', () => {
  expect(hex(left_encode(2 ** 35 + 8))).toBe('050800000008');
  expect(hex(right_encode(2 ** 53 - 1))).toBe('1fffffffffffff07');
});

test('bytepad adds no zeros to a string that already ends on a block', () => {
  expect(hex(bytepad(Uint8Array.of(7, 7), 4))).toBe('01040707');
  expect(hex(bytepad(Uint8Array.of(7, 7, 7), 4))).toBe('0104070707000000');
});
