import { createHash } from 'node:crypto';
import * as nobleSha3 from '@noble/hashes/sha3.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromHex, pattern, toHex } from '../support/bytes.ts';
import { FUNCTIONS, hashBytes, SHA3, SHAKE } from '../support/functions.ts';
import { LIBRARIES } from '../support/libraries.ts';
import { check, messages } from '../support/properties.ts';

const noble = { ...nobleSha3 };

/** The one-byte case of each ShortMsg file: NIST's CAVP for SHA-3 and SHAKE, the Keccak team's for Keccak. */
const PUBLISHED = [
  ['sha3_224', '01', '488286d9d32716e5881ea1ee51f36d3660d70f0db03b3f612ce9eda4'],
  ['sha3_256', 'e9', 'f0d04dd1e6cfc29a4460d521796852f25d9ef8d28b44ee91ff5b759d72c1e6d6'],
  [
    'sha3_384',
    '80',
    '7541384852e10ff10d5fb6a7213a4a6c15ccc86d8bc1068ac04f69277142944f4ee50d91fdc56553db06b2f5039c8ab7',
  ],
  [
    'sha3_512',
    'e5',
    '150240baf95fb36f8ccb87a19a41767e7aed95125075a2b2dbba6e565e1ce8575f2b042b62e29a04e9440314a821c6224182964d8b557b16a492b3806f4c39c1',
  ],
  ['shake128', '0e', 'fa996dafaa208d72287c23bc4ed4bfd5'],
  ['shake256', '0f', 'aabb07488ff9edd05d6a603b7791b60a16d45093608f1badc0c9cc9a9154f215'],
  ['keccak_224', 'cc', 'a9cab59eb40a10b246290f2d6086e32e3689faf1d26b470c899f2802'],
  ['keccak_256', 'cc', 'eead6dbfc7340a56caedc044696a168870549a6a7f6f56961e84a54bd9970b8a'],
  [
    'keccak_384',
    'cc',
    '1b84e62a46e5a201861754af5dc95c4a1a69caf4a796ae405680161e29572641f5fa1e8641d7958336ee7b11c58f73e9',
  ],
  [
    'keccak_512',
    'cc',
    '8630c13cbd066ea74bbe7fe468fec1dee10edc1254fb4c1b7c5fd69b646e44160b8ce01d05a0908ca790dfb080f4b513bc3b6225ece7a810371441a5ac666eb9',
  ],
] as const;

describe.each(LIBRARIES)('$name', ({ library }) => {
  test.each(PUBLISHED)('%s gives the published digest', (name, message, digest) => {
    expect(toHex(library[name](fromHex(message)))).toBe(digest);
  });

  test.each([...SHA3, ...SHAKE])('$name agrees with node:crypto', (fn) => {
    const agree = (message: Uint8Array, dkLen: number) => {
      const oracle = createHash(fn.name.replace('_', '-'), fn.xof ? { outputLength: dkLen } : {});
      expect(toHex(hashBytes(library, fn, message, dkLen))).toBe(oracle.update(message).digest('hex'));
    };
    check(fc.property(messages, fc.integer({ min: 1, max: 600 }), agree));
    agree(pattern(200_003), 100_003);
  });

  describe.each(FUNCTIONS)('$name', (fn) => {
    const hash = library[fn.name];
    const oracle = noble[fn.name];

    test('agrees with noble at every length across three blocks', () => {
      for (let length = 0; length <= (3 * fn.rate) / 8 + 1; length++) {
        expect(toHex(hash(pattern(length))), `${length} bytes`).toBe(toHex(oracle(pattern(length))));
      }
    });

    test('gives the same digest however the message is split', () => {
      const property = fc.property(fc.array(messages, { maxLength: 5 }), (pieces) => {
        const hasher = hash.create();
        for (const piece of pieces) hasher.update(piece);
        expect(toHex(hasher.digest())).toBe(toHex(oracle(Buffer.concat(pieces))));
      });
      check(property, 20);
    });

    test('reads a view at any offset, and leaves it unchanged', () => {
      const buffer = pattern(400);
      for (let offset = 1; offset <= 8; offset++) {
        const view = buffer.subarray(offset, offset + 350);
        expect(toHex(hash(view))).toBe(toHex(oracle(view.slice())));
      }
      expect(buffer).toEqual(pattern(400));
    });

    test('hashes a string as UTF-8', () => {
      expect(toHex(hash('0x80 θ 🧊'))).toBe(toHex(oracle(Buffer.from('0x80 θ 🧊'))));
    });

    test('a clone goes its own way', () => {
      const hasher = hash.create().update('ab');
      const clone = hasher.clone();
      expect(toHex(hasher.update('c').digest())).toBe(toHex(oracle(Buffer.from('abc'))));
      expect(toHex(clone.update('d').digest())).toBe(toHex(oracle(Buffer.from('abd'))));
    });
  });

  describe.each(SHAKE)('$name', (fn) => {
    const shake = library[fn.name];
    const message = pattern(5);

    test('agrees with noble at every output length across three blocks', () => {
      const expected = toHex(noble[fn.name](message, { dkLen: (3 * fn.rate) / 8 + 1 }));
      for (let dkLen = 0; 2 * dkLen <= expected.length; dkLen++) {
        expect(toHex(shake(message, { dkLen }))).toBe(expected.slice(0, 2 * dkLen));
      }
    });

    test('gives the same output however it is read', () => {
      const property = fc.property(fc.array(fc.nat(400), { minLength: 1, maxLength: 6 }), (lengths) => {
        const hasher = shake.create().update(message);
        const output = Buffer.concat(lengths.map((length) => hasher.xof(length)));
        expect(toHex(output)).toBe(toHex(noble[fn.name](message, { dkLen: output.length })));
      });
      check(property);
    });
  });

  test('bytesToHex and hexToBytes agree with Buffer', () => {
    const property = fc.property(messages, (bytes) => {
      expect(library.bytesToHex(bytes)).toBe(toHex(bytes));
      expect(library.hexToBytes(toHex(bytes))).toEqual(bytes);
      expect(library.hexToBytes(toHex(bytes).toUpperCase())).toEqual(bytes);
    });
    check(property);
  });
});
