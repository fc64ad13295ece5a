import { type Faults, form } from '../fault.ts';
import { type Halves, leaveAlone } from '../habits.ts';

/** A change of a lane in place, from the new value of each half. */
function setting(low: (low: number, high: number) => number, high: (low: number, high: number) => number) {
  return (lane: Halves): void => {
    const next = high(lane[0], lane[1]);
    lane[0] = low(lane[0], lane[1]);
    lane[1] = next;
  };
}

const rotateWord = (word: number): number => (word << 1) | (word >>> 31);

const CUTS = [
  [
    'an unsigned',
    setting(
      (low) => low,
      () => 0,
    ),
  ],
  [
    'a signed',
    setting(
      (low) => low,
      (low) => low >> 31,
    ),
  ],
] as const;

const ROTATION =
  'D[x] = C[x − 1] ⊕ rotl(C[x + 1], 1), where rotl(c, 1) is (c << 1) | (c >> 63) on unsigned lanes.';

export const thetaFaults: Faults = () => [
  {
    id: 'theta-no-rotation',
    title: 'θ does not rotate',
    place: 'theta',
    fix: ROTATION,
    forms: [form('C[x + 1] was used without its rotation by one bit.', { turnParity: leaveAlone })],
  },
  {
    id: 'theta-reversed',
    title: 'θ rotates the wrong way',
    place: 'theta',
    fix: ROTATION,
    forms: [
      form('C[x + 1] was rotated right by one bit, and not left.', {
        turnParity: setting(
          (low, high) => (low >>> 1) | (high << 31),
          (low, high) => (high >>> 1) | (low << 31),
        ),
      }),
      form('C[x − 1] was rotated, and not C[x + 1].', {
        leftColumns: [1, 2, 3, 4, 0],
        rightColumns: [4, 0, 1, 2, 3],
      }),
    ],
  },
  {
    id: 'theta-shift',
    title: 'θ shifts where it should rotate',
    place: 'theta',
    fix: ROTATION,
    forms: [
      form('C[x + 1] was shifted left, so its top bit was lost.', {
        turnParity: setting(
          (low) => low << 1,
          (low, high) => (high << 1) | (low >>> 31),
        ),
      }),
      form('C[x + 1] was shifted right, so its lowest bit was lost.', {
        turnParity: setting(
          (low, high) => (low >>> 1) | (high << 31),
          (_, high) => high >>> 1,
        ),
      }),
    ],
  },
  {
    id: 'theta-negative-remainder',
    title: 'θ takes the remainder of −1',
    place: 'theta',
    fix: 'In C, Java and JavaScript, (0 − 1) % 5 is not 4. Write (x + 4) % 5.',
    forms: [
      ...(
        [
          [undefined, 'For x = 0, C[x − 1] lay outside the array, and was read as zero.'],
          [0, 'For x = 0, x − 1 wrapped round as an unsigned number, so C[0] stood in for C[4].'],
          [1, 'For x = 0, the remainder −1 lost its sign, so C[1] stood in for C[4].'],
        ] as const
      ).map(([column, explanation]) => form(explanation, { leftColumns: [column, 0, 1, 2, 3] })),
      form('The remainder −1 lost its sign for both x and z, so column 1 stood in for 4, and bit 1 for 63.', {
        leftColumns: [1, 0, 1, 2, 3],
        turnParity: setting(
          (low) => (low << 1) | ((low >>> 1) & 1),
          (low, high) => (high << 1) | (low >>> 31),
        ),
      }),
    ],
  },
  {
    id: 'theta-32-bits',
    title: 'θ works on 32 bits',
    place: 'theta',
    fix: 'C, D and the rotation all need 64 bits: uint64_t, long or BigInt.',
    forms: [
      ...CUTS.flatMap(([kind, cut]) => [
        form(`The parities C were kept in ${kind} 32-bit integer.`, { keepParity: cut }),
        form(`D was kept in ${kind} 32-bit integer.`, { keepEffect: cut }),
        form(`Both C and D were kept in ${kind} 32-bit integer.`, { keepParity: cut, keepEffect: cut }),
        form(`The rotated C[x + 1] was cut to ${kind} 32-bit integer.`, ({ turnParity }) => ({
          turnParity(lane) {
            turnParity(lane);
            cut(lane);
          },
        })),
      ]),
      form('C[x + 1] was cut to 32 bits, and rotated within them.', {
        turnParity: setting(rotateWord, () => 0),
      }),
      form('C was cut to 32 bits, and rotated within them.', {
        keepParity: CUTS[0][1],
        turnParity: setting(rotateWord, () => 0),
      }),
      form('C[x + 1] kept its 64 bits, but was rotated as if it had 32: (c << 1) | (c >> 31).', {
        turnParity: setting(
          (low, high) => rotateWord(low) | (high << 1),
          (low, high) => rotateWord(high) | (low >>> 31),
        ),
      }),
      form('The two halves of C[x + 1] were each rotated on their own.', {
        turnParity: setting(rotateWord, (_, high) => rotateWord(high)),
      }),
    ],
  },
];
