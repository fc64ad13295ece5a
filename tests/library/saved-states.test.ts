/** Stored states keep opening, and bad ones are refused. Expected outputs are noble's, on the unbroken message. */
import { readFileSync } from 'node:fs';
import { hmac as nobleHmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import * as nobleSha3 from '@noble/hashes/sha3.js';
import * as nobleAddons from '@noble/hashes/sha3-addons.js';
import { describe, expect, test } from 'vitest';
import { fromHex, pattern, toHex } from '../support/bytes.ts';
import { LIBRARIES } from '../support/libraries.ts';
import { SCENARIOS } from './fixtures/scenarios.ts';

const noble = { ...nobleSha3, ...nobleAddons, hmac: nobleHmac };
const VERSION_1 = JSON.parse(readFileSync(new URL('fixtures/saved-states-v1.json', import.meta.url), 'utf8'));
const REST = pattern(9000);
const DAMAGED = 'saved is truncated, corrupt or not a saved state';

function replay(library, { name, hash, args = [], message, squeezed }) {
  const hasher = library[name].create(...(hash ? [library[hash]] : []), ...args).update(message);
  if (squeezed) hasher.xof(squeezed);
  return hasher;
}

const carryOn = (hasher, { squeezed }) => toHex(squeezed ? hasher.xof(400) : hasher.update(REST).digest());

/** A fixture, edited and given the checksum that docs/saved-states.md describes. */
function edited(title, edit) {
  const bytes = [...fromHex(VERSION_1[title])].slice(0, -4);
  edit(bytes, 2 + bytes[1]);
  const sum = bytes.reduce((h, byte) => BigInt.asUintN(32, (h ^ BigInt(byte)) * 16_777_619n), 2_166_136_261n);
  return Uint8Array.of(...bytes, ...fromHex(sum.toString(16).padStart(8, '0')));
}

/** An edit that overwrites part of the body. */
const put =
  (offset, ...values) =>
  (bytes, body) =>
    bytes.splice(body + offset, values.length, ...values);

describe.each(LIBRARIES)('$name', ({ library }) => {
  const restorers = Object.keys(library).filter((name) => library[name].restore);

  describe.each(Object.entries(SCENARIOS))('%s', (title, scenario) => {
    const { restore } = library[scenario.name];
    const stored = () => fromHex(VERSION_1[title]);
    const expected = carryOn(replay(noble, scenario), scenario);

    test('carries on from version 1, and neither keeps nor changes the bytes', () => {
      const saved = Buffer.from([0, ...stored()]).subarray(1);
      expect(carryOn(restore(saved), scenario)).toBe(expected);
      const again = restore(saved);
      saved.fill(0);
      expect(carryOn(again, scenario)).toBe(expected);
    });

    test('saves those same bytes, and stays usable', () => {
      const hasher = replay(library, scenario);
      expect(toHex(hasher.save())).toBe(VERSION_1[title]);
      expect(carryOn(hasher, scenario)).toBe(expected);
    });

    test('is refused by every other function', () => {
      for (const name of restorers.filter((other) => other !== scenario.name)) {
        expect(() => library[name].restore(stored())).toThrow(/^saved is a state of [\w-]+, not of /);
      }
    });

    test('is refused when cut short or with a bit flipped, anywhere', () => {
      const saved = stored();
      for (let i = 0; i < saved.length; i++) {
        expect(() => restore(saved.subarray(0, i))).toThrow(DAMAGED);
        expect(() => restore(saved.with(i, saved[i] ^ (1 << (i % 8))))).toThrow(DAMAGED);
      }
    });

    test('is refused in a newer version', () => {
      expect(() => restore(edited(title, (bytes) => bytes.fill(2, 0, 1)))).toThrow(
        /^saved has format version 2/,
      );
    });
  });

  test.each([
    ['SHA-3', 'squeezing', put(0, 1)],
    ['SHA-3', 'a position at the rate', put(1, 136)],
    ['SHA-3', "Keccak's suffix", put(2, 0x01)],
    ['SHA-3', 'another output length', put(6, 31)],
    ['SHA-3', 'a byte too many', (bytes) => bytes.push(0)],
    ['SHA-3', 'a byte too few', (bytes) => bytes.pop()],
    ['SHAKE', 'an unknown phase', put(0, 2)],
    ['SHAKE', 'an output past the limit', put(3, 0x80)],
    ['SHAKE, squeezing', 'a position past the rate', put(1, 137)],
    ['KMAC', "SHAKE's suffix", put(2, 0x1f)],
    ['TurboSHAKE', 'a D of 0x80', put(2, 0x80)],
    ['ParallelHash, inside a block', 'blocks of no bytes', put(413, 0, 0)],
    ['ParallelHash, inside a block', 'a length past 2^53', put(415, 1)],
    ['ParallelHash, inside a block', 'no tree', (bytes) => bytes.splice(-216)],
    ['KT, inside a leaf', 'another chunk size', put(413, 0x10)],
    ['KT, inside a leaf', 'a customization that belies its length', put(428, 4)],
    ['HMAC', 'half of its body', (bytes) => bytes.splice(-221)],
  ])('%s with a right checksum and %s is refused', (title, _, edit) => {
    const { restore } = library[SCENARIOS[title].name];
    expect(toHex(restore(edited(title, () => {})).save())).toBe(VERSION_1[title]);
    expect(() => restore(edited(title, edit))).toThrow(DAMAGED);
  });

  test('every function with a hasher restores, and takes only bytes', () => {
    expect(restorers).toEqual(Object.keys(library).filter((name) => library[name].create));
    expect(() => library.sha3_256.restore(VERSION_1['SHA-3'])).toThrow(/^saved must be bytes/);
  });

  test('a block of a terabyte takes no more room than a short one', () => {
    const options = { blockLen: 2 ** 40 };
    const saved = library.parallelhash128.create(options).update(REST).save();
    expect(saved.length).toBe(library.parallelhash128.create().save().length);
    // SP 800-185 §6.3 by hand: left_encode(2^40), the one block's hash, right_encode(1), right_encode(128).
    const framed = Uint8Array.of(6, 1, 0, 0, 0, 0, 0, ...noble.shake128(REST, { dkLen: 32 }), 1, 1, 128, 1);
    expect(library.parallelhash128.restore(saved).digest()).toEqual(
      noble.cshake128(framed, { NISTfn: 'ParallelHash' }),
    );
  });

  test.each([
    ["noble's SHA-256", sha256, sha256],
    ['KT128', library.kt128, noble.kt128],
  ])('HMAC over %s works, but says that it cannot be saved', (_, hash, theirs) => {
    const key = pattern(200);
    const hasher = library.hmac.create(hash, key).update(REST);
    expect(() => hasher.save()).toThrow(/^save needs an HMAC over one of this library's fixed-length hashes/);
    expect(hasher.digest()).toEqual(nobleHmac(theirs, key, REST));
    expect(library.hmac(hash, key, key)).toEqual(nobleHmac(theirs, key, key));
  });
});
