import { describe, test } from 'vitest';
import { firstBits } from '../support/bytes.ts';
import { SHA3, SHAKE } from '../support/functions.ts';
import { LIBRARIES } from '../support/libraries.ts';
import { expectCases, expectChain, sha3Chain, shakeChain } from './cases.ts';
import { NO_VECTORS } from './files.ts';
import { readRecords } from './records.ts';

describe.skipIf(NO_VECTORS).each(LIBRARIES)('NIST CAVP: $name', ({ library, monteCarloRecords }) => {
  describe.each(['byte', 'bit'])('%s-oriented', (orientation) => {
    describe.each(SHA3)('$name', (fn) => {
      const read = (kind: string) => readRecords(`nist-cavp/${orientation}/SHA3_${fn.size}${kind}.rsp`, 'MD');

      test.each(['ShortMsg', 'LongMsg'])('%s', (kind) => {
        const cases = read(kind).map((record) => ({
          message: firstBits(record.bytes('Msg'), record.number('Len')),
          messageBits: record.number('Len'),
          outputBits: record.number('L'),
          expected: record.text('MD'),
        }));
        expectCases(library, fn, cases);
      });

      test('Monte', () => {
        const records = read('Monte').slice(0, monteCarloRecords);
        expectChain(
          sha3Chain(library[fn.name], records[0].bytes('Seed')),
          records.map((record) => record.text('MD')),
        );
      });
    });

    describe.each(SHAKE)('$name', (fn) => {
      const read = (kind: string) =>
        readRecords(`nist-cavp/${orientation}/SHAKE${fn.size}${kind}.rsp`, 'Output');

      test.each([
        ['ShortMsg', 'Len'],
        ['LongMsg', 'Len'],
        ['VariableOut', 'Input Length'],
      ])('%s', (kind, lengthField) => {
        const cases = read(kind).map((record) => ({
          message: firstBits(record.bytes('Msg'), record.number(lengthField)),
          messageBits: record.number(lengthField),
          outputBits: record.number('Outputlen'),
          expected: record.text('Output'),
        }));
        expectCases(library, fn, cases);
      });

      test('Monte', () => {
        const records = read('Monte').slice(0, monteCarloRecords);
        const [first] = records;
        const limits = {
          minBytes: first.number('Minimum Output Length (bits)') / 8,
          maxBytes: first.number('Maximum Output Length (bits)') / 8,
        };
        expectChain(
          shakeChain(library[fn.name], first.bytes('Msg'), limits),
          records.map((record) => record.text('Output')),
        );
      });
    });
  });
});
