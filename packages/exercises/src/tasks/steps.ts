/** The five step mappings, on states small enough to work by hand. */
import {
  bitDestination,
  bytesToHex,
  chi,
  inverseChi,
  inverseIota,
  inversePi,
  inverseRho,
  inverseTheta,
  iota,
  lanesToBytes,
  pi,
  rho,
  rhoOffset,
  roundConstant,
  type State,
  theta,
  tracePermutation,
} from '@keccak-lab/keccak-ts';
import type { Dice } from '../dice.ts';
import { bitOf, bitsOf, bitsPart, type Exercise, type Given, numberPart, range, type Task } from '../task.ts';

const XS = range(5).map((x) => `${x}`);

/** A state of 25 bits, which is one slice. */
const slice = (dice: Dice): State => range(25).map(() => BigInt(dice.between(0, 1)));

const rowOf = (a: State, y: number): string => a.slice(5 * y, 5 * y + 5).join('');

function showSlice(label: string, a: State): Given {
  return { label, columns: ['x', ...XS], rows: range(5).map((y) => [`y = ${y}`, rowOf(a, y)]) };
}

function showLanes(label: string, w: number, lanes: Readonly<Record<string, bigint>>): Given {
  return {
    label,
    columns: ['z', ...range(w).map(String)],
    rows: Object.entries(lanes).map(([name, lane]) => [name, bitsOf(lane, w)]),
  };
}

const withLane = (at: number, lane: bigint): State => range(25).map((i) => (i === at ? lane : 0n));

const linkTo = (a: State, w: number, fields: string): string =>
  `/permutation?state=${bytesToHex(lanesToBytes(a, 25 * w))}&width=${25 * w}&${fields}`;

/** The input that gives `a` just before each step of round 0. */
const beforeRho = (a: State, w: number): State => inverseTheta(a, w);
const beforePi = (a: State, w: number): State => beforeRho(inverseRho(a, w), w);
const beforeChi = (a: State, w: number): State => beforePi(inversePi(a), w);

/** The input that gives `a` just before ι of a round. */
function beforeIota(a: State, w: number, round: number): State {
  const start = beforeChi(inverseChi(a), w);
  return round === 0 ? start : beforeIota(inverseIota(start, w, round - 1), w, round - 1);
}

const firstRound = (a: State, w: number) =>
  tracePermutation(lanesToBytes(a, 25 * w), { width: 25 * w, rounds: 1 }).rounds[0];

export const columnParity: Exercise = {
  id: 'column-parity',
  title: 'Column parities',
  make(dice) {
    const a = slice(dice);
    const { parity } = firstRound(a, 1);
    const explain = (x: number): string =>
      `Column x = ${x} is ${range(5)
        .map((y) => a[x + 5 * y])
        .join(' ⊕ ')} = ${parity[x]}.`;
    const alongRows = range(5)
      .map((y) => [...rowOf(a, y)].filter((bit) => bit === '1').length % 2)
      .join('');
    return {
      question: 'Work out the parity C[x] of each column of this slice.',
      given: [showSlice('A slice', a)],
      parts: [
        bitsPart('C[0] to C[4]', parity.join(''), explain, {
          [alongRows]: 'Those are the parities of the rows. A column runs along y.',
        }),
      ],
      link: linkTo(a, 1, 'round=0&step=theta&t=0.3'),
    };
  },
};

export const thetaEffect: Exercise = {
  id: 'theta-effect',
  title: 'From parities to θ’s effect',
  make(dice) {
    const w = 4;
    // With only its bottom plane set, a state is its own parity.
    const a = range(25).map((lane) => (lane < 5 ? dice.lane(w) : 0n));
    const { parity, effect } = firstRound(a, w);
    const x = dice.between(0, 4);
    const [left, right] = [(x + 4) % 5, (x + 1) % 5];
    const explain = (z: number): string =>
      `D[${x}, ${z}] = C[${left}, ${z}] ⊕ C[${right}, ${(z + w - 1) % w}] = ${bitOf(parity[left], z)} ⊕ ${bitOf(parity[right], (z + w - 1) % w)}.`;
    return {
      question: `These are the column parities of a state with lanes of ${w} bits. D[x, z] = C[x − 1, z] ⊕ C[x + 1, z − 1], and indices wrap round. Work out D[x, z] at every z, for x = ${x}.`,
      given: [showLanes('Parities C', w, Object.fromEntries(parity.map((lane, i) => [`x = ${i}`, lane])))],
      parts: [
        bitsPart(`D[${x}, 0] to D[${x}, ${w - 1}]`, bitsOf(effect[x], w), explain, {
          [bitsOf(parity[left] ^ parity[right], w)]:
            `You took both parities from the same z. That of column ${right} comes from z − 1.`,
        }),
      ],
      link: linkTo(a, w, 'round=0&step=theta&t=0.6'),
    };
  },
};

export const rhoLane: Exercise = {
  id: 'rho-lane',
  title: 'Rotate a lane',
  make(dice) {
    const w = 8;
    const at = dice.pick(range(25).filter((i) => rhoOffset(i % 5, Math.floor(i / 5), w) % 4 !== 0));
    const [x, y, lane] = [at % 5, Math.floor(at / 5), dice.lane(w)];
    const [offset, before] = [rhoOffset(x, y, w), bitsOf(lane, w)];
    const explain = (z: number): string =>
      `Taken mod ${w}, the offset is ${offset}. So bit ${z} comes from bit ${(z + w - offset) % w}.`;
    return {
      question: `ρ moves each bit of lane (${x}, ${y}) from z to z + ${rhoOffset(x, y, 64)}, mod w. Apply it to this lane, where w = ${w}.`,
      given: [showLanes('Before ρ', w, { lane })],
      parts: [
        bitsPart('After ρ, from z = 0', bitsOf(rho(withLane(at, lane), w)[at], w), explain, {
          [before.slice(offset) + before.slice(0, offset)]:
            'You rotated the wrong way. Bits move to higher z, which is to the right here.',
        }),
      ],
      link: linkTo(beforeRho(withLane(at, lane), w), w, `round=0&step=rho&bit=${x},${y},0&highlight=lane`),
    };
  },
};

export const piDestination: Exercise = {
  id: 'pi-destination',
  title: 'Move a lane',
  make(dice) {
    const [x, y] = [dice.between(1, 4), dice.between(0, 4)];
    const to = bitDestination('pi', { x, y, z: 0 }, 1);
    const backwards = 'That is where the lane which lands here comes from. You ran π backwards.';
    return {
      question: `π takes the lane at (x, y) to (y, 2x + 3y), mod 5. Where does lane (${x}, ${y}) go?`,
      given: [],
      parts: [
        numberPart('New x', to.x, 'The new x is the old y.', { [(x + 3 * y) % 5]: backwards }),
        numberPart('New y', to.y, `2 × ${x} + 3 × ${y} = ${2 * x + 3 * y}, and then take that mod 5.`, {
          [x]: backwards,
        }),
      ],
      link: linkTo(
        beforePi(withLane(x + 5 * y, 1n), 1),
        1,
        `round=0&step=pi&camera=front&bit=${to.x},${to.y},0`,
      ),
    };
  },
};

export const chiRow: Exercise = {
  id: 'chi-row',
  title: 'Apply χ to a row',
  make(dice) {
    const row = [...bitsOf(dice.lane(5), 5)].map(Number);
    const before = range(25).map((lane) => BigInt(row[lane] ?? 0));
    const after = chi(before);
    const explain = (x: number): string =>
      `Bit ${x} is ${row[x]} ⊕ (NOT ${row[(x + 1) % 5]} AND ${row[(x + 2) % 5]}) = ${after[x]}.`;
    const inPlace = [...row];
    for (const x of range(5)) inPlace[x] ^= (inPlace[(x + 1) % 5] ^ 1) & inPlace[(x + 2) % 5];
    return {
      question: 'χ flips a bit if the next two, wrapping round, are 0 and then 1. Apply it to this row.',
      given: [{ label: 'Before χ', columns: ['x', ...XS], rows: [['row', row.join('')]] }],
      parts: [
        bitsPart('After χ', rowOf(after, 0), explain, {
          [inPlace.join('')]:
            'For the last two bits, you used bits that you had already changed. All five look at the row as it was.',
        }),
      ],
      link: linkTo(beforeChi(before, 1), 1, 'round=0&step=chi&camera=front&bit=0,0,0&highlight=row'),
    };
  },
};

export const iotaLane: Exercise = {
  id: 'iota-lane',
  title: 'Add a round constant',
  make(dice) {
    const w = 8;
    // Cut to 8 bits, the constant of round 3 is zero.
    const [round, lane] = [dice.pick(range(16).filter((i) => roundConstant(i, w) !== 0n)), dice.lane(w)];
    const constant = roundConstant(round, w);
    const backwards = range(w).map((z) => bitOf(lane, z) ^ bitOf(constant, w - 1 - z));
    return {
      question: `In round ${round}, the constant for lanes of ${w} bits is ${constant.toString(16).padStart(2, '0')} in hex. Apply ι to lane (0, 0).`,
      given: [showLanes('Before ι', w, { lane })],
      parts: [
        bitsPart(
          'After ι, from z = 0',
          bitsOf(iota(withLane(0, lane), w, round)[0], w),
          (z) =>
            `From z = 0, which is its lowest bit, the constant reads ${bitsOf(constant, w)}. Bit ${z} is ${bitOf(lane, z)} ⊕ ${bitOf(constant, z)}.`,
          {
            [backwards.join('')]:
              'You put the constant’s top bit at z = 0. Its lowest bit goes there, so it reads backwards here.',
          },
        ),
      ],
      link: linkTo(
        beforeIota(withLane(0, lane), w, round),
        w,
        `round=${round}&step=iota&bit=0,0,0&highlight=lane`,
      ),
    };
  },
};

const MAPPINGS = [
  ['θ', (a: State) => theta(a, 1)],
  ['π', pi],
  ['χ', chi],
] as const;

export const plantedBug: Exercise = {
  id: 'planted-bug',
  title: 'Find the planted bug',
  make(dice): Task {
    const states = [slice(dice)];
    const [faulty, lane] = [dice.between(0, MAPPINGS.length - 1), dice.between(0, 24)];
    const [x, y] = [lane % 5, Math.floor(lane / 5)];
    for (const [i, [, apply]] of MAPPINGS.entries()) {
      states.push(apply(states[i]).map((bit, at) => (i === faulty && at === lane ? bit ^ 1n : bit)));
    }
    const [name, apply] = MAPPINGS[faulty];
    const rightRow = `Row y = ${y} after ${name} should be ${rowOf(apply(states[faulty]), y)}.`;
    const verdictOn = (i: number): string =>
      i === faulty
        ? rightRow
        : `${MAPPINGS[i][0]} is right: apply it to the state before it, and you get what is printed.`;
    return {
      question:
        'A program printed these states of 25 bits, where ρ does nothing. One step got one bit wrong, and the steps after it carried on from there. Find it. With one slice, θ XORs the parities of columns x − 1 and x + 1 into column x. π takes (x, y) to (y, 2x + 3y). χ flips a bit if the next two in its row are 0 and then 1.',
      given: states.map((a, i) => showSlice(i === 0 ? 'Input' : `After ${MAPPINGS[i - 1][0]}`, a)),
      parts: [
        {
          kind: 'choice',
          label: 'Step',
          answer: name,
          choices: Object.fromEntries(MAPPINGS.map(([step], i) => [step, verdictOn(i)])),
        },
        numberPart('x of the bit', x, rightRow),
        numberPart('y of the bit', y, `Work ${name} out row by row, and compare.`),
      ],
      link: linkTo(states[0], 1, `view=lanes&round=0&step=${['theta', 'pi', 'chi'][faulty]}`),
    };
  },
};
