import { describe, test } from 'vitest';
import { firstBitsFromHigh, fromHex } from '../support/bytes.ts';
import { type NamedFunction, SHA3, SHAKE } from '../support/functions.ts';
import { LIBRARIES } from '../support/libraries.ts';
import { type HashTest, type MonteCarloTest, readAcvp } from './acvp.ts';
import { expectCases, expectChain, type HashCase, sha3Chain, shakeChain } from './cases.ts';
import { NO_VECTORS } from './files.ts';

/** A message's partial byte uses its high bits here, though an output's uses its low bits. */
function hashCases(fn: NamedFunction, tests: HashTest[]): HashCase[] {
  return tests.map(({ msg, len, md, outLen }) => ({
    message: firstBitsFromHigh(fromHex(msg), len),
    messageBits: len,
    outputBits: outLen ?? fn.size,
    expected: md,
  }));
}

describe.skipIf(NO_VECTORS).each(LIBRARIES)('NIST ACVP: $name', ({ library, monteCarloRecords }) => {
  const results = ({ resultsArray }: MonteCarloTest) =>
    resultsArray.slice(0, monteCarloRecords).map(({ md }) => md);

  describe.each(SHA3)('$name', (fn) => {
    const file = `SHA3-${fn.size}-2.0`;

    test('AFT', () => expectCases(library, fn, hashCases(fn, readAcvp(file, 'AFT'))));

    test('MCT', () => {
      for (const chain of readAcvp<MonteCarloTest>(file, 'MCT')) {
        expectChain(sha3Chain(library[fn.name], fromHex(chain.msg)), results(chain));
      }
    });
  });

  describe.each(SHAKE)('$name', (fn) => {
    const file = `SHAKE-${fn.size}-1.0`;

    test.each(['AFT', 'VOT'])('%s', (type) => expectCases(library, fn, hashCases(fn, readAcvp(file, type))));

    test('MCT', () => {
      for (const chain of readAcvp<MonteCarloTest>(file, 'MCT')) {
        const limits = { minBytes: chain.minOutLen / 8, maxBytes: chain.maxOutLen / 8 };
        expectChain(shakeChain(library[fn.name], fromHex(chain.msg), limits), results(chain));
      }
    });
  });
});
