import { createHash } from 'node:crypto';
import { traceKeyak } from '@keccak-lab/keccak-ts';
import { describe, expect, test } from 'vitest';
import { fromHex, pattern, toHex } from '../support/bytes.ts';
import { LIBRARIES } from '../support/libraries.ts';
import { NO_VECTORS, nonEmpty, readJson } from './files.ts';

const NAMES = ['river', 'lake', 'sea', 'ocean', 'lunar'];

const sessionsOf = (file) => nonEmpty(readJson(`keyak/${file}.json`).sessions, file);

/** Hex, or `length` bytes that count up from `seed` modulo 251. */
function bytesOf(value) {
  if (typeof value === 'string') return fromHex(value);
  return Buffer.alloc(value.seed + value.length, pattern(251)).subarray(value.seed);
}

function optionsOf({ key, nonce, forgetFlag, tagFlag }) {
  return { key: bytesOf(key), nonce: bytesOf(nonce), forget: forgetFlag, startTag: tagFlag };
}

const flipped = (tag) => tag.map((byte, i) => (i === 15 ? byte ^ 0x80 : byte));

/** Runs a session both ways. A receiver that is given a wrong tag for the last message must fail. */
function expectSession(keyak, session, tamper = true) {
  const options = optionsOf(session);
  const sender = keyak(options);
  expect(toHex(sender.startTag ?? new Uint8Array())).toBe(session.startTag);
  const [receiver, victim] = [0, 1].map(() => keyak({ ...options, startTag: sender.startTag }));
  if (sender.startTag)
    expect(() => keyak({ ...options, startTag: flipped(sender.startTag) })).toThrow(/^startTag is wrong/);

  session.messages.forEach((message, i) => {
    const plaintext = bytesOf(message.plaintext);
    const rest = { metadata: bytesOf(message.metadata), forget: message.forgetFlag };
    const wrapped = sender.wrap({ plaintext, ...rest });
    expect(toHex(wrapped.tag)).toBe(message.tag);
    if (message.ciphertextSha3_256) {
      expect(createHash('sha3-256').update(wrapped.ciphertext).digest('hex')).toBe(
        message.ciphertextSha3_256,
      );
    } else {
      expect(toHex(wrapped.ciphertext)).toBe(message.ciphertext);
    }
    expect(Buffer.compare(receiver.unwrap({ ...wrapped, ...rest }), plaintext)).toBe(0);
    if (!tamper) return;
    if (i < session.messages.length - 1) victim.unwrap({ ...wrapped, ...rest });
    else
      expect(() => victim.unwrap({ ...wrapped, ...rest, tag: flipped(wrapped.tag) })).toThrow(
        /^tag is wrong/,
      );
  });
}

describe.skipIf(NO_VECTORS).each(LIBRARIES)('Keyak v2: $name', ({ library }) => {
  test.each(NAMES)('%s sessions', (name) => {
    for (const session of sessionsOf(name)) expectSession(library[`${name}Keyak`], session);
  });

  test.each(['caesar', 'traces', 'long'])('%s.json', (file) => {
    for (const session of sessionsOf(file)) {
      expectSession(library[`${session.instance.toLowerCase()}Keyak`], session, file !== 'long');
    }
  });
});

test.skipIf(NO_VECTORS)("traceKeyak reports the designers' state before and after every permutation", () => {
  for (const session of sessionsOf('traces')) {
    const calls = [];
    const traced = traceKeyak(
      session.instance.toLowerCase(),
      optionsOf(session),
      ({ piston, permuted, state }) => {
        if (permuted) calls.push({ piston, before: toHex(permuted), after: toHex(state) });
      },
    );
    expect(calls.splice(0)).toEqual(session.permutations);
    for (const { plaintext, metadata, forgetFlag, permutations } of session.messages) {
      traced.wrap({ plaintext: fromHex(plaintext), metadata: fromHex(metadata), forget: forgetFlag });
      expect(calls.splice(0)).toEqual(permutations);
    }
  }
});
