/** Bytes go into the state, or come out of it, in the wrong places. */
import { type Faults, type Form, form } from '../fault.ts';
import { type ByteOrder, byLane, laneAt } from '../habits.ts';

type Reorder = (order: ByteOrder) => ByteOrder;

function moving(move: (place: number) => number): Reorder {
  return (order) => ({ ...order, places: order.places.map(move) });
}

function movingLanes(destination: (x: number, y: number) => number): Reorder {
  const lanes = byLane(destination);
  return moving((place) => 8 * lanes[place >> 3] + (place & 7));
}

/** A program may be wrong on the way in, on the way out, or both; and may set the padding's bits directly. */
function formsOf(what: string, reorder: Reorder, padsLanes = [false]): Form[] {
  return [
    ...padsLanes.flatMap((direct) => {
      const input = direct ? 'the message, though not the padding,' : 'the input';
      return [
        form(`${what}, both for ${input} and for the output.`, ({ loading, loadingPadding, storing }) => ({
          loading: reorder(loading),
          storing: reorder(storing),
          loadingPadding: direct ? loadingPadding : reorder(loadingPadding),
        })),
        form(
          `${what} for ${input.replace(/,$/, '')}. The output was read rightly.`,
          ({ loading, loadingPadding }) => ({
            loading: reorder(loading),
            loadingPadding: direct ? loadingPadding : reorder(loadingPadding),
          }),
        ),
      ];
    }),
    form(`${what} for the output. All before that was right.`, ({ storing }) => ({
      storing: reorder(storing),
    })),
  ];
}

export const layoutFaults: Faults = () => [
  {
    id: 'big-endian',
    title: 'Lanes are big-endian',
    place: 'layout',
    fix: 'A lane’s first byte is its least significant. Load and store little-endian, and print bytes and not lanes.',
    forms: formsOf(
      'The eight bytes of each lane were reversed',
      moving((place) => place ^ 7),
      [false, true],
    ),
  },
  {
    id: 'reversed-bits',
    title: 'Bits are reversed in each byte',
    place: 'layout',
    fix: 'FIPS 202 takes the least significant bit of a byte first (appendix B.1).',
    forms: formsOf(
      'Each byte was taken from its most significant bit',
      (order) => ({ ...order, reversesBits: true }),
      [true, false],
    ),
  },
  {
    id: 'transposed',
    title: 'x and y are swapped',
    place: 'layout',
    fix: 'Lane number i is at x = i mod 5 and y = ⌊i / 5⌋. In A[x][y], the first index changes fastest.',
    forms: formsOf(
      'Lanes were counted down the columns and not along the rows',
      movingLanes((x, y) => laneAt(y, x)),
    ),
  },
  {
    id: 'centred',
    title: 'Lanes are indexed as in the drawings',
    place: 'layout',
    fix: 'The order 3, 4, 0, 1, 2 is only how FIPS 202 draws the state. The message starts at x = 0 and y = 0.',
    forms: [2, 3].flatMap((shift) =>
      formsOf(
        `Lanes were counted from x = y = ${shift}`,
        movingLanes((x, y) => laneAt(x + shift, y + shift)),
      ),
    ),
  },
];
