import { describe, test } from 'vitest';
import { firstBitsFromHigh } from '../support/bytes.ts';
import { LEGACY_KECCAK } from '../support/functions.ts';
import { LIBRARIES } from '../support/libraries.ts';
import { expectCases, expectChain, legacyChain } from './cases.ts';
import { NO_VECTORS } from './files.ts';
import { readRecords } from './records.ts';

describe.skipIf(NO_VECTORS).each(LIBRARIES)(
  'SHA-3 competition, round 3: $name',
  ({ library, monteCarloRecords }) => {
    describe.each(LEGACY_KECCAK)('$name', (fn) => {
      const read = (kind: string) => readRecords(`legacy-keccak/${kind}_${fn.size}.txt`, 'MD');

      test.each(['ShortMsgKAT', 'LongMsgKAT'])('%s', (kind) => {
        const cases = read(kind).map((record) => ({
          message: firstBitsFromHigh(record.bytes('Msg'), record.number('Len')),
          messageBits: record.number('Len'),
          outputBits: fn.size,
          expected: record.text('MD'),
        }));
        expectCases(library, fn, cases);
      });

      test('MonteCarlo', () => {
        const records = read('MonteCarlo').slice(0, monteCarloRecords);
        expectChain(
          legacyChain(library[fn.name], records[0].bytes('Seed')),
          records.map((record) => record.text('MD')),
        );
      });
    });
  },
);
