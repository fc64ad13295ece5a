/** Keyak at the edges of the windows, where the C stops and takes up its work again. */
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { toHex } from '../../../tests/support/bytes.ts';
import * as library from './index.ts';

const WINDOW_BYTES = 16_384;

const noise = (length, seed) => createHash('shake128', { outputLength: length }).update(seed).digest();

// The last tag vouches for the whole session. These are from the TypeScript reference, which has no windows.
test.each([
  ['riverKeyak', 'dccaf82bf09cab5e4267d1f66ebec86b'],
  ['lakeKeyak', '3c606108530575f6b5dfbf8c39d0f5ba'],
  ['seaKeyak', 'ba28ac78c8472d649c4c0c8343b20999'],
  ['oceanKeyak', '88ec7e05c2674ebc524cff738bba677d'],
  ['lunarKeyak', '59dddea0a6f05d50ec44144b54945024'],
])('%s takes inputs around the size of a window', (name, lastTag) => {
  const options = { key: noise(32, 'key'), nonce: noise(WINDOW_BYTES + 1, 'nonce') };
  const [sender, receiver] = [library[name](options), library[name](options)];
  const tags = [
    [WINDOW_BYTES, WINDOW_BYTES],
    [WINDOW_BYTES + 1, 0],
    [5, WINDOW_BYTES + 1],
    [WINDOW_BYTES + 700, 2 * WINDOW_BYTES + 1],
  ].map(([plaintextBytes, metadataBytes]) => {
    const [plaintext, metadata] = [noise(plaintextBytes, 'text'), noise(metadataBytes, 'metadata')];
    const wrapped = sender.wrap({ plaintext, metadata });
    expect(toHex(receiver.unwrap({ ...wrapped, metadata }))).toBe(toHex(plaintext));
    return toHex(wrapped.tag);
  });
  expect(tags.at(-1)).toBe(lastTag);
});
