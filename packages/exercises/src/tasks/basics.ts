/** What a hash promises, and how the state is laid out. */
import { bytesToHex, bytesToLanes } from '@keccak-lab/keccak-ts';
import { type Exercise, hexByte, hexPart, numberPart, spaced } from '../task.ts';

const PROMISES = {
  'Preimage resistance': 'is about an attacker who has only a digest, and wants any message that gives it',
  'Second-preimage resistance':
    'is about an attacker who is handed one message, and wants another with its digest',
  'Collision resistance': 'is about an attacker who may choose both messages',
};

const ATTACKS: readonly (readonly [story: string, promise: keyof typeof PROMISES])[] = [
  [
    'A server keeps only the digest of a long random token. A thief reads the digest, and wants to log in.',
    'Preimage resistance',
  ],
  [
    'A player publishes the digest of a random secret before the game. The opponent wants to learn the secret early.',
    'Preimage resistance',
  ],
  [
    'A project publishes a release and its digest. A mirror wants to serve a changed file that still checks.',
    'Second-preimage resistance',
  ],
  [
    'An archive holds the digests of last year’s records. An intruder wants to swap one record unnoticed.',
    'Second-preimage resistance',
  ],
  [
    'A seller drafts a fair contract and an unfair one, and wants your signature on the first to fit the second too.',
    'Collision resistance',
  ],
  [
    'A bidder commits to a bid by its digest, and wants to be able to reveal either of two bids later.',
    'Collision resistance',
  ],
];

export const whichPromise: Exercise = {
  id: 'which-promise',
  title: 'Which promise?',
  make(dice) {
    const [story, answer] = dice.pick(ATTACKS);
    const choices = Object.fromEntries(
      Object.entries(PROMISES).map(([name, about]) => [name, `${name} ${about}.`]),
    );
    return {
      question: `${story} Which promise of the hash stands in the way?`,
      given: [],
      parts: [{ kind: 'choice', label: 'Promise', answer, choices }],
    };
  },
};

export const realInput: Exercise = {
  id: 'real-input',
  title: 'What really goes in?',
  make(dice) {
    const word = dice.word(3);
    const bytes = new TextEncoder().encode(`${word}\n`);
    const explain = (i: number): string =>
      i < word.length
        ? `“${word[i]}” is letter ${bytes[i] - 0x60} of the alphabet, so it is ${hexByte(bytes[i])}.`
        : 'echo ends its line with a line feed, 0a, and that is hashed too.';
    return {
      question: 'Which bytes does this command hash? In ASCII, “a” is 61 in hex, “b” is 62, and so on.',
      given: [{ label: 'Command', value: `echo ${word} | keccak-lab sum` }],
      parts: [hexPart('Bytes, in hex', bytes, explain)],
      link: `/permutation?text=${word}%0A&view=bytes`,
    };
  },
};

export const bitPosition: Exercise = {
  id: 'bit-position',
  title: 'Find a bit',
  make(dice) {
    const w = dice.pick([4, 8, 16, 64]);
    const [x, y, z] = [dice.between(0, 4), dice.between(1, 4), dice.between(0, w - 1)];
    const lane = x + 5 * y;
    const inLane = `${w * lane + z} is ${w} × ${lane} + ${z}, so the bit is in lane number ${lane}.`;
    const swapped = 'You have swapped x and y. Lane number x + 5y counts along x first.';
    return {
      question: `A state has ${25 * w} bits, so its lanes have w = ${w}. Where is bit number ${w * lane + z}, counting from 0?`,
      given: [],
      parts: [
        numberPart('x', x, `${inLane} x is that mod 5.`, { [y]: swapped }),
        numberPart('y', y, `${inLane} y is that divided by 5, rounded down.`, { [x]: swapped }),
        numberPart('z', z, `z is the place within the lane: ${w * lane + z} mod ${w}.`),
      ],
      link: `/permutation?state=&width=${25 * w}&bit=${x},${y},${z}&highlight=lane`,
    };
  },
};

export const laneValue: Exercise = {
  id: 'lane-value',
  title: 'From bytes to a lane',
  make(dice) {
    const state = new Uint8Array(100);
    state.set(dice.bytes(8));
    const lane = Number(bytesToLanes(state, 800)[1]);
    const digits = [24, 16, 8, 0].map((shift) => (lane >>> shift) & 0xff);
    return {
      question:
        'A state of 800 bits has lanes of 4 bytes, and begins with these. Write lane (1, 0) as a number in hex.',
      given: [{ label: 'Bytes', value: spaced(state.subarray(0, 8)) }],
      parts: [
        hexPart(
          'Lane (1, 0)',
          digits,
          () => 'The lane is bytes 4 to 7. Byte 4 is its lowest, so the number begins with byte 7.',
          {
            [spaced(state.subarray(4, 8))]:
              'Those are its bytes as they lie in memory. A lane is little-endian, so as a number they read backwards.',
          },
        ),
      ],
      link: `/permutation?state=${bytesToHex(state)}&width=800&view=lanes&bit=1,0,0`,
    };
  },
};
