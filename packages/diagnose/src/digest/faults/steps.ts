/** Faults in ρ, π, χ and ι. */

import { range } from '../../numbers.ts';
import { type Faults, type Form, form } from '../fault.ts';
import { byLane, type Habits, type Halves, laneAt } from '../habits.ts';

/** Lane (x, y) takes the offset of another. */
function misreading(explanation: string, lane: (x: number, y: number) => number): Form {
  return form(explanation, ({ offsets }) => ({ offsets: byLane(lane).map((from) => offsets[from]) }));
}

function cutting(explanation: string, cut: (constant: Halves) => Halves): Form {
  return form(explanation, ({ constant }) => ({ constant: (index) => cut(constant(index)) }));
}

const inverse = (destinations: readonly number[]): number[] =>
  range(25).map((lane) => destinations.indexOf(lane));

/** Where ρ and π are merged, an offset belongs to a step of the walk from lane (1, 0), and not to a lane. */
function walkBackwards({ destinations, offsets }: Habits): Partial<Habits> {
  const sources = inverse(destinations);
  const met = [...offsets];
  for (let step = 0, ahead = 1, behind = 1; step < 24; step++) {
    met[behind] = offsets[ahead];
    ahead = destinations[ahead];
    behind = sources[behind];
  }
  return { destinations: sources, offsets: met };
}

/** FIPS 202's table 2 runs through x = 3, 4, 0, 1, 2 across, and y = 2, 1, 0, 4, 3 down. */
const asPrinted = (column: number, row: number): number => laneAt(column + 3, 7 - row);

const ROTATION = 'Bit z moves to z + r mod 64: (lane << r) | (lane >> (64 − r)), on unsigned lanes.';

export const stepFaults: Faults = () => [
  {
    id: 'rho-reversed',
    title: 'ρ rotates the wrong way',
    place: 'rho',
    fix: ROTATION,
    forms: [
      form('Lanes were rotated right, and not left.', ({ offsets }) => ({
        offsets: offsets.map((offset) => -offset & 63),
      })),
    ],
  },
  {
    id: 'rho-shift',
    title: 'ρ shifts where it should rotate',
    place: 'rho',
    fix: ROTATION,
    forms: [
      form('Lanes were shifted left, so the bits that left the top were lost.', { wrapsAround: false }),
    ],
  },
  {
    id: 'rho-transposed',
    title: 'ρ’s table is transposed',
    place: 'rho',
    fix: 'Lane (1, 0) turns by 1, and lane (0, 1) by 36.',
    forms: [misreading('Lane (x, y) was rotated by the offset of lane (y, x).', (x, y) => laneAt(y, x))],
  },
  {
    id: 'rho-centred',
    title: 'ρ’s table was copied as it is printed',
    place: 'rho',
    fix: 'FIPS 202’s table 2 has lane (0, 0) in its middle. The row y = 0 is 0, 1, 62, 28, 27.',
    forms: [
      misreading(
        'The printed table was read as if its rows were y = 0 to 4, and its columns x = 0 to 4.',
        asPrinted,
      ),
      misreading(
        'The printed table was read as if its rows were x = 0 to 4, and its columns y = 0 to 4.',
        (x, y) => asPrinted(y, x),
      ),
      ...[3, 2].map((shift) =>
        misreading(`Lane (x, y) was rotated by the offset of lane (x + ${shift}, y + ${shift}).`, (x, y) =>
          laneAt(x + shift, y + shift),
        ),
      ),
    ],
  },
  {
    id: 'pi-inverted',
    title: 'π runs backwards',
    place: 'pi',
    fix: 'Either B[y][2x + 3y] = A[x][y], or B[x][y] = A[x + 3y][x]. Do not mix the sides of the two.',
    forms: [
      form('Each lane went where it should have come from.', ({ destinations }) => ({
        destinations: inverse(destinations),
      })),
      form(
        'Each lane went where it should have come from, and was rotated by the offset of that place.',
        ({ destinations, offsets }) => ({
          destinations: inverse(destinations),
          offsets: inverse(destinations).map((to) => offsets[to]),
        }),
      ),
      form(
        'The cycle of 24 lanes was walked backwards, with the offsets in their usual order.',
        walkBackwards,
      ),
    ],
  },
  {
    id: 'chi-in-place',
    title: 'χ is done in place',
    place: 'chi',
    fix: 'Copy the five lanes of a plane first, and read only from the copy.',
    forms: [
      form('Lanes x = 3 and x = 4 were made from lanes that χ had already changed.', { chiInPlace: true }),
    ],
  },
  {
    id: 'chi-no-not',
    title: 'χ lacks its NOT',
    place: 'chi',
    fix: 'A[x] = B[x] ^ (~B[x + 1] & B[x + 2]).',
    forms: [
      form('B[x + 1] was not complemented before the AND.', { chiNot: 'missing' }),
      form('B[x + 1] was negated with !, which gives 0 or 1, and not with ~.', { chiNot: 'logical' }),
    ],
  },
  {
    id: 'constants-32-bits',
    title: 'The round constants are cut to 32 bits',
    place: 'iota',
    fix: 'Keep them in 64 bits, with ULL or L on each literal and on the 1 that is shifted. The third is the first to need it.',
    forms: [
      cutting('Each round constant lost its top half.', ([low]) => [low, 0]),
      cutting('Each round constant went through a signed 32-bit integer.', ([low]) => [low, low >> 31]),
      cutting(
        'Bit 63 of each round constant landed on bit 31, as a shift of a 32-bit 1 puts it.',
        ([low, high]) => [low ^ high, (low ^ high) >> 31],
      ),
    ],
  },
];
