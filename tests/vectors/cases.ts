/** The checks that the vector suites share: plain cases, and the three Monte Carlo procedures. */
import { expect } from 'vitest';
import { toHex } from '../support/bytes.ts';
import { hashBytes, type NamedFunction } from '../support/functions.ts';
import type { Library } from '../support/libraries.ts';

export interface HashCase {
  readonly message: Uint8Array;
  readonly messageBits: number;
  readonly outputBits: number;
  /** Hex, in either case. */
  readonly expected: string;
}

/** Checks every case through `sponge`, and those of whole bytes through the named function too. */
export function expectCases(library: Library, fn: NamedFunction, cases: readonly HashCase[]): void {
  for (const { message, messageBits, outputBits, expected } of cases) {
    const label = `${messageBits} bits in, ${outputBits} bits out`;
    const options = { width: 1600, rate: fn.rate, suffix: fn.suffix, messageBits, outputBits };
    expect(toHex(library.sponge(message, options)), label).toBe(expected.toLowerCase());
    if (messageBits % 8 === 0 && outputBits % 8 === 0) {
      expect(toHex(hashBytes(library, fn, message, outputBits / 8)), label).toBe(expected.toLowerCase());
    }
  }
}

/** Takes one step of a Monte Carlo chain, and returns that step's output. */
export type Chain = () => Uint8Array;

/** Checks the output after each further thousand steps. */
export function expectChain(step: Chain, expected: readonly string[]): void {
  expect(expected).not.toHaveLength(0);
  for (const [record, hex] of expected.entries()) {
    for (let i = 1; i < 1000; i++) step();
    expect(toHex(step()), `record ${record}`).toBe(hex.toLowerCase());
  }
}

/** NIST's chain for SHA-3: each digest is the next message. */
export function sha3Chain(hash: (message: Uint8Array) => Uint8Array, seed: Uint8Array): Chain {
  let message = seed;
  return () => {
    message = hash(message);
    return message;
  };
}

/** NIST's chain for SHAKE: an output's first 16 bytes are the next message, and its last two set the next length. */
export function shakeChain(
  shake: (message: Uint8Array, options: { dkLen: number }) => Uint8Array,
  seed: Uint8Array,
  limits: { minBytes: number; maxBytes: number },
): Chain {
  const message = Uint8Array.from(seed);
  let dkLen = limits.maxBytes;
  return () => {
    const output = shake(message, { dkLen });
    for (let i = 0; i < 16; i++) message[i] = output[i] ?? 0;
    const tail = (output[dkLen - 2] << 8) | output[dkLen - 1];
    dkLen = limits.minBytes + (tail % (limits.maxBytes - limits.minBytes + 1));
    return output;
  };
}

/** The SHA-3 competition's chain: each digest is pushed into the front of the message. */
export function legacyChain(hash: (message: Uint8Array) => Uint8Array, seed: Uint8Array): Chain {
  const message = Uint8Array.from(seed);
  return () => {
    const digest = hash(message);
    message.copyWithin(digest.length, 0).set(digest);
    return digest;
  };
}
