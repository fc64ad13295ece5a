import { createHash, createHmac, hkdfSync, pbkdf2Sync } from 'node:crypto';
import { hkdf } from '@noble/hashes/hkdf.js';
import { hmac } from '@noble/hashes/hmac.js';
import { pbkdf2 } from '@noble/hashes/pbkdf2.js';
import { keccakP } from '@noble/hashes/sha3.js';
import { describe, expect, test } from 'vitest';
import type { SpongeEngine } from './engine.ts';
import { defineHash, defineXof } from './functions.ts';
import { SHA3_256, SHA3_512, SHAKE256 } from './variants.ts';

/** The least that an engine must do, on noble's permutation. */
const engine: SpongeEngine = {
  absorb({ rateBytes }, state, position, data) {
    for (const byte of data) {
      state[position] ^= byte;
      position = (position + 1) % rateBytes;
      if (position === 0) keccakP(new Uint32Array(state.buffer));
    }
    return position;
  },
  squeeze({ rateBytes }, state, position, output) {
    for (let i = 0; i < output.length; i++) {
      if (position === rateBytes) keccakP(new Uint32Array(state.buffer));
      position %= rateBytes;
      output[i] = state[position++];
    }
    return position;
  },
};

const sha3_256 = defineHash(engine, SHA3_256);
const sha3_512 = defineHash(engine, SHA3_512);
const shake256 = defineXof(engine, SHAKE256);

const expected = (name, text, outputLength?) =>
  new Uint8Array(createHash(name, { outputLength }).update(text).digest());
const ABC = expected('sha3-256', 'abc');

describe('a hasher', () => {
  test('is unchanged by a call that throws', () => {
    const hasher = sha3_256.create().update('a');
    expect(() => hasher.update('b\ud83d')).toThrow(/^data /);
    expect(() => hasher.update(null)).toThrow(/^data /);
    expect(() => hasher.digestInto(new Uint8Array(31))).toThrow('output must be at least 32 bytes, got 31');
    expect(() => hasher.xof(1)).toThrow(/^xof needs an extendable-output function/);
    expect(hasher.update('bc').digest()).toEqual(ABC);
  });

  test.each(['digest', 'destroy'])('refuses everything after %s', (end) => {
    const hasher = shake256.create();
    hasher[end]();
    expect(() => hasher.update('')).toThrow('update cannot follow digest or destroy');
    expect(() => hasher.digest()).toThrow(/^digest cannot follow/);
    expect(() => hasher.xof(1)).toThrow(/^xof cannot follow/);
    expect(() => hasher.clone()).toThrow(/^clone cannot follow/);
  });

  test('only squeezes once it has begun to, and so does its clone', () => {
    const hasher = shake256.create();
    const start = hasher.xof(135);
    expect(() => hasher.update('a')).toThrow('update cannot follow xof');
    expect(() => hasher.digest()).toThrow('digest cannot follow xof');
    expect(() => hasher.xof(-1)).toThrow(/^length /);
    for (const reader of [hasher.clone(), hasher]) {
      const rest = reader.xofInto(new Uint8Array(5));
      expect(Uint8Array.of(...start, ...rest)).toEqual(expected('shake256', '', 140));
    }
  });

  test('writes only the digest into a longer array', () => {
    const output = new Uint8Array(34).fill(7);
    sha3_256.create().update('abc').digestInto(output.subarray(1));
    expect(output).toEqual(Uint8Array.of(7, ...ABC, 7));
  });

  test('clones into a destroyed hasher of its own function, and leaves any other alone', () => {
    const source = sha3_256.create().update('abc');
    const spent = sha3_256.create();
    spent.destroy();
    expect(source._cloneInto(spent)).toBe(spent);
    expect(spent.digest()).toEqual(ABC);

    const other = sha3_512.create();
    expect(source._cloneInto(other).digest()).toEqual(ABC);
    expect(other.digest()).toEqual(expected('sha3-512', ''));
  });

  test('wipes its state at the end', () => {
    let seen: Uint8Array;
    const spy = {
      ...engine,
      absorb: (...args) => {
        seen = args[1];
        return engine.absorb(...args);
      },
    };
    defineHash(spy, SHA3_256)('secret');
    expect(seen).toEqual(new Uint8Array(200));
  });
});

describe('options', () => {
  test('an XOF takes dkLen, and nothing else', () => {
    expect(shake256('', { dkLen: 3 })).toEqual(expected('shake256', '', 3));
    expect(shake256.create({ dkLen: undefined }).digest()).toEqual(expected('shake256', '', 32));
    expect(() => shake256('', { dklen: 3 })).toThrow(/^dklen is not an option/);
    expect(() => shake256('', 64)).toThrow(/^options must be an object/);
    for (const dkLen of [-1, 1.5, 2 ** 40, '8', null])
      expect(() => shake256.create({ dkLen })).toThrow(/^dkLen /);
  });

  test('a fixed-length hash takes none, yet can be given to map', () => {
    expect(() => sha3_256('', { dkLen: 16 })).toThrow(/^dkLen is not an option/);
    expect(() => sha3_256('a', 'b')).toThrow(/^options /);
    expect(['abc', 'abc'].map(sha3_256)).toEqual([ABC, ABC]);
  });
});

test("a function works inside noble's hmac, hkdf and pbkdf2", () => {
  const [key, salt, info] = [200, 20, 5].map((length) => new Uint8Array(length).fill(length));
  expect(hmac(sha3_256, key, salt)).toEqual(
    new Uint8Array(createHmac('sha3-256', key).update(salt).digest()),
  );
  expect(hkdf(sha3_256, key, salt, info, 100)).toEqual(
    new Uint8Array(hkdfSync('sha3-256', key, salt, info, 100)),
  );
  expect(pbkdf2(sha3_256, key, salt, { c: 3, dkLen: 70 })).toEqual(
    new Uint8Array(pbkdf2Sync(key, salt, 3, 70, 'sha3-256')),
  );
});
