import * as wasm from '@keccak-lab/keccak-wasm';
import { describe, expect, test } from 'vitest';
import { fromHex, toHex } from '../support/bytes.ts';
import { LEGACY_KECCAK, type NamedFunction, SHA3 } from '../support/functions.ts';
import type { Library } from '../support/libraries.ts';
import { type LargeTest, readAcvp } from './acvp.ts';
import { NO_VECTORS } from './files.ts';
import { readRecords } from './records.ts';

const library: Library = wasm;

const CHUNK_BYTES = 2 ** 20;

/** Streams `content`, repeated up to `totalBytes`. */
function hashRepeated(fn: NamedFunction, content: Uint8Array, totalBytes: number): string {
  const chunk = Buffer.alloc(CHUNK_BYTES - (CHUNK_BYTES % content.length), content);
  const hasher = library[fn.name].create();
  for (let left = totalBytes; left > 0; left -= chunk.length) hasher.update(chunk.subarray(0, left));
  return toHex(hasher.digest());
}

describe.skipIf(NO_VECTORS)('messages of 1 GiB: WebAssembly', () => {
  test.each(SHA3)('NIST ACVP LDT: $name', (fn) => {
    for (const { largeMsg, md } of readAcvp<LargeTest>(`SHA3-${fn.size}-2.0`, 'LDT')) {
      expect(hashRepeated(fn, fromHex(largeMsg.content), largeMsg.fullLength / 8)).toBe(md.toLowerCase());
    }
  });

  test.each(LEGACY_KECCAK)('ExtremelyLongMsgKAT: $name', (fn) => {
    for (const record of readRecords(`legacy-keccak/ExtremelyLongMsgKAT_${fn.size}.txt`, 'MD')) {
      const text = Buffer.from(record.text('Text'));
      expect(hashRepeated(fn, text, text.length * record.number('Repeat'))).toBe(
        record.text('MD').toLowerCase(),
      );
    }
  });
});
