import type { Target } from '../../functions.ts';
import { byteHex, range } from '../../numbers.ts';
import { type Faults, form } from '../fault.ts';
import { lastRounds } from '../habits.ts';

const SUFFIXES = new Map([
  [0x01, 'that of the original Keccak, which Ethereum uses and some libraries call “sha3”'],
  [0x06, 'that of SHA-3'],
  [0x1f, 'that of SHAKE'],
  [0x04, 'that of cSHAKE'],
  [0x07, 'that of RawSHAKE and KT'],
  [0x02, 'SHA-3’s two suffix bits without the first 1 of the padding'],
  [0x05, 'SHA-3’s two suffix bits in the wrong order'],
  [0x0f, 'SHAKE’s four suffix bits without the first 1 of the padding'],
]);

function wrongRates({ rateBytes, outputBytes }: Target): Map<number, string> {
  const rates = new Map([
    [144, 'that of SHA3-224'],
    [136, 'that of SHA3-256 and SHAKE256'],
    [104, 'that of SHA3-384'],
    [72, 'that of SHA3-512'],
    [168, 'that of SHAKE128'],
    [128, 'the default of the original Keccak'],
    [200, 'the whole state'],
  ]);
  if (!rates.has(200 - rateBytes)) rates.set(200 - rateBytes, 'the capacity');
  if (!rates.has(200 - outputBytes))
    rates.set(200 - outputBytes, 'what a capacity of one digest, and not two, leaves');
  rates.delete(rateBytes);
  return rates;
}

export const parameterFaults: Faults = (fn) => [
  {
    id: 'suffix',
    title: 'The suffix is wrong',
    place: 'parameters',
    fix: `${fn.label} begins its padding with the byte ${byteHex(fn.suffixByte)}.`,
    forms: [...SUFFIXES]
      .filter(([suffixByte]) => suffixByte !== fn.suffixByte)
      .map(([suffixByte, what]) =>
        form(`The padding began with the byte ${byteHex(suffixByte)}, which is ${what}.`, { suffixByte }),
      ),
  },
  {
    id: 'rate',
    title: 'The rate is wrong',
    place: 'parameters',
    fix: `${fn.label} has a rate of ${fn.rateBytes} bytes, which is ${8 * fn.rateBytes} bits.`,
    forms: [...wrongRates(fn)].map(([rateBytes, what]) =>
      form(`The rate was ${rateBytes} bytes, which is ${what}.`, { rateBytes }),
    ),
  },
  {
    id: 'round-count',
    title: 'The number of rounds is wrong',
    place: 'parameters',
    fix: `${fn.label} runs ${fn.rounds} rounds, with the constants ${24 - fn.rounds} to 23.`,
    forms: range(25)
      .map((i) => i + 1)
      .filter((count) => count !== fn.rounds)
      .flatMap((count) =>
        [range(count), ...(count < 24 ? [lastRounds(count)] : [])].map((rounds) =>
          form(
            count === 1
              ? `One round ran, with the constant ${rounds[0]}.`
              : `${count} rounds ran, with the constants ${rounds[0]} to ${rounds.at(-1)}.`,
            { rounds },
          ),
        ),
      ),
  },
  {
    id: 'first-constants',
    title: 'The first round constants were used',
    place: 'parameters',
    fix: `Fewer rounds keep the last constants. Count the rounds from ${24 - fn.rounds} to 23.`,
    forms:
      fn.rounds < 24
        ? [
            form(`The ${fn.rounds} rounds took the constants 0 to ${fn.rounds - 1}.`, {
              rounds: range(fn.rounds),
            }),
          ]
        : [],
  },
];
