import { createHash } from 'node:crypto';
import { turboshake128 } from '@noble/hashes/sha3-addons.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { firstBits, fromHex, pattern, toHex } from '../support/bytes.ts';
import { LIBRARIES } from '../support/libraries.ts';
import { check, messages } from '../support/properties.ts';

const SHA3_256 = { width: 1600, rate: 1088, suffix: '01', outputBits: 256 };
const SHAKE128 = { width: 1600, rate: 1344, suffix: '1111' };

/** Computed with the Keccak team's KeccakTools. */
const ODD_SPONGES = [
  { width: 25, rate: 1, rounds: 12, messageBits: 0, outputBits: 64, message: '', output: '61d2ea5937d0480a' },
  {
    width: 25,
    rate: 16,
    rounds: 5,
    messageBits: 15,
    outputBits: 64,
    message: '3b65',
    output: '2ebff652e2384616',
  },
  {
    width: 50,
    rate: 18,
    rounds: 14,
    messageBits: 17,
    outputBits: 64,
    message: '049300',
    output: 'e1dd67f193c38c9c',
  },
  {
    width: 200,
    rate: 40,
    rounds: 18,
    messageBits: 39,
    outputBits: 85,
    message: 'bad259c761',
    output: '38031c2a158bc12d96331e',
  },
];

describe.each(LIBRARIES)('$name', ({ library }) => {
  describe('sponge', () => {
    test.each(ODD_SPONGES)('runs at width $width and rate $rate', ({ message, output, ...options }) => {
      expect(toHex(library.sponge(fromHex(message), options))).toBe(output);
    });

    test('takes the low bits of a partial byte, whatever follows them', () => {
      // The five-bit case of NIST's bit-oriented SHA3_256ShortMsg.rsp.
      const digest = '3620b189e194c3ca52f6357aefb4d2473ef4ca23011ca75eccb4cc4cb438d54b';
      for (const message of ['1f', 'ff', 'bfff']) {
        expect(toHex(library.sponge(fromHex(message), { ...SHA3_256, messageBits: 5 }))).toBe(digest);
      }
    });

    test("gives node:crypto's SHAKE128, cut to any number of bits", () => {
      const agree = (message: Uint8Array, outputBits: number) => {
        const expected = createHash('shake128', { outputLength: (outputBits >> 3) + 1 })
          .update(message)
          .digest();
        expect(toHex(library.sponge(message, { ...SHAKE128, outputBits }))).toBe(
          toHex(firstBits(expected, outputBits)),
        );
      };
      check(fc.property(messages, fc.nat(4200), agree));
      agree(pattern(100_003), 400_003);
    });

    test("gives noble's TurboSHAKE128 with twelve rounds", () => {
      const property = fc.property(messages, (message) => {
        const output = library.sponge(message, { ...SHAKE128, rounds: 12, outputBits: 1600 });
        expect(toHex(output)).toBe(toHex(turboshake128(message, { dkLen: 200 })));
      });
      check(property);
    });

    test('treats a suffix of any length as the end of the message, first bit first', () => {
      const property = fc.property(fc.uint8Array({ maxLength: 199, size: 'max' }), fc.nat(), (bytes, cut) => {
        const bits = Array.from(bytes, (byte) =>
          [...byte.toString(2).padStart(8, '0')].reverse().join(''),
        ).join('');
        const messageBits = cut % (bits.length + 1);
        const suffix = `${bits.slice(messageBits)}01`;
        const output = library.sponge(firstBits(bytes, messageBits), { ...SHA3_256, messageBits, suffix });
        expect(toHex(output)).toBe(createHash('sha3-256').update(bytes).digest('hex'));
      });
      check(property);
    });

    test.each([
      ['rate', { rate: 0 }],
      ['rate', { rate: 1600 }],
      ['suffix', { suffix: '06' }],
      ['messageBits', { messageBits: 25 }],
      ['outputBits', { outputBits: 0.5 }],
      ['capacity', { capacity: 512 }],
    ])('names a wrong %s', (name, change) => {
      expect(() => library.sponge('abc', { ...SHA3_256, ...change })).toThrow(new RegExp(`^${name} `));
      expect(() => library.traceSponge('abc', { ...SHA3_256, ...change })).toThrow(new RegExp(`^${name} `));
    });
  });

  describe('traceSponge', () => {
    test('shows the padded block that SHA3-256 absorbs', () => {
      const trace = library.traceSponge('abc', SHA3_256);
      expect(toHex(trace.inputs)).toBe(`61626306${'00'.repeat(131)}80${'00'.repeat(64)}`);
      expect(toHex(trace.output)).toBe(createHash('sha3-256').update('abc').digest('hex'));
    });

    test.each([
      { messageBits: 1084, outputBits: 0, absorbingCalls: 1, calls: 1 },
      { messageBits: 1084, outputBits: 1088, absorbingCalls: 1, calls: 1 },
      { messageBits: 1085, outputBits: 1088, absorbingCalls: 2, calls: 2 },
      { messageBits: 1084, outputBits: 1089, absorbingCalls: 1, calls: 2 },
    ])(
      'makes $calls calls for $messageBits bits in and $outputBits out',
      ({ absorbingCalls, calls, ...sizes }) => {
        const trace = library.traceSponge(pattern(136), { ...SHA3_256, ...sizes });
        expect(trace).toMatchObject({ absorbingCalls, calls });
        expect(trace.inputs).toHaveLength(200 * calls);
      },
    );

    test.each(ODD_SPONGES)(
      'keeps the states that give its output at width $width and rate $rate',
      ({ message, output, ...options }) => {
        const { width, rounds, rate, outputBits } = options;
        const trace = library.traceSponge(fromHex(message), options);
        const size = Math.ceil(width / 8);
        const asNumber = (bytes: Uint8Array) => BigInt(`0x${toHex(bytes.toReversed())}`);
        let squeezed = 0n;
        for (let call = trace.calls - 1; call >= trace.absorbingCalls - 1; call--) {
          const state = library.keccakP(trace.inputs.subarray(call * size, (call + 1) * size), {
            width,
            rounds,
          });
          squeezed = (squeezed << BigInt(rate)) | BigInt.asUintN(rate, asNumber(state));
        }
        expect(BigInt.asUintN(outputBits, squeezed)).toBe(asNumber(fromHex(output)));
        expect(toHex(trace.output)).toBe(output);
      },
    );

    test('follows a 1 MB message to its last call, and reports progress on the way', () => {
      const message = pattern(1_000_000);
      const reports: number[] = [];
      const trace = library.traceSponge(message, SHA3_256, (done, calls) => reports.push(done / calls));
      const last = library.keccakP(trace.inputs.subarray(-200), { width: 1600 });
      expect(toHex(last.subarray(0, 32))).toBe(createHash('sha3-256').update(message).digest('hex'));
      expect(reports.length).toBeGreaterThan(1);
      expect(reports).toEqual(reports.toSorted((a, b) => a - b));
      expect(reports.at(-1)).toBe(1);
    });

    test('is not disturbed by hashing from within a report of progress', () => {
      const message = pattern(300_000);
      const trace = library.traceSponge(message, SHA3_256, () => library.sponge('abc', SHA3_256));
      expect(toHex(trace.output)).toBe(createHash('sha3-256').update(message).digest('hex'));
    });

    test('refuses a run that is too long to keep', () => {
      expect(() => library.traceSponge(pattern(100_000), { ...SHA3_256, rate: 1 })).toThrow(
        /^message is too long/,
      );
    });
  });
});
