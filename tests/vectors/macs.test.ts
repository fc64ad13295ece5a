import { describe, expect, test } from 'vitest';
import { fromHex, toHex } from '../support/bytes.ts';
import { SHA3 } from '../support/functions.ts';
import { LIBRARIES } from '../support/libraries.ts';
import { readAcvp } from './acvp.ts';
import { NO_VECTORS, nonEmpty, readJson } from './files.ts';

describe.skipIf(NO_VECTORS).each(LIBRARIES)('$name', ({ library }) => {
  /** Half of Wycheproof's tags are altered, and those must fail. */
  function expectWycheproof(file, mac) {
    const { testGroups } = readJson(`wycheproof/${file}_test.json`);
    const cases = testGroups.flatMap(({ tagSize, tests }) => tests.map((record) => ({ tagSize, ...record })));
    for (const { tcId, key, msg, tag, tagSize, result } of nonEmpty(cases, file)) {
      const ours = mac(fromHex(key), fromHex(msg), tagSize / 8);
      expect(library.equalBytes(ours, fromHex(tag)), `case ${tcId}`).toBe(result === 'valid');
    }
  }

  describe.each(SHA3)('HMAC with $name', ({ name, size }) => {
    const mac = (key, message, length) => library.hmac(library[name], key, message).subarray(0, length);

    test('NIST ACVP', () => {
      for (const { tcId, key, msg, mac: expected, macLen } of readAcvp(`HMAC-SHA3-${size}-2.0`, 'AFT')) {
        expect(toHex(mac(fromHex(key), fromHex(msg), macLen / 8)), `case ${tcId}`).toBe(
          expected.toLowerCase(),
        );
      }
    });

    test('Wycheproof', () => expectWycheproof(`hmac_${name}`, mac));
  });

  test.each(['kmac128', 'kmac256'])('%s: Wycheproof', (name) => {
    expectWycheproof(`${name}_no_customization`, (key, message, dkLen) =>
      library[name](key, message, { dkLen }),
    );
  });
});
