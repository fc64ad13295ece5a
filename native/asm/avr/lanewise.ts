/**
 * All that `stepwise` and `fused` have in common. They differ only in how often a lane is stored and loaded again
 * between θ, ρ and π: every other instruction of one is also in the other.
 */

import { FIVE, range } from '../numbers.ts';
import { EIGHT, mod, sourceOf } from './geometry.ts';
import { load, type Registers, rotate, store, xorFrom } from './lane.ts';
import { COMPARE_WITH_LAST_ROUND, writeRoutine } from './routine.ts';
import { block, type Lines, nameRegisters, note, op } from './text.ts';

export const WORK: Registers = EIGHT.map((i) => `a${i}`);
export const HELD: Registers = EIGHT.map((i) => `held${i}`);

export const laneAt = (lane: number): string => `LANE(${lane % 5}, ${Math.floor(lane / 5)})`;
export const effectOn = (lane: number): string => `EFFECT(${lane % 5})`;

/**
 * π moves 24 lanes along one cycle. Here it is backwards: each lane takes the place of the one before it, and the
 * first, which must be held meanwhile, takes the place of the last.
 */
export const PI_CYCLE: readonly number[] = range(24).map((steps) => range(steps).reduce(sourceOf, 1));

function parities(): Lines {
  return FIVE.flatMap((x) =>
    block(
      x === 0 ? 'theta' : `theta.parity_${x}`,
      `θ: C[${x}] is the XOR of the five lanes with x = ${x}.`,
      load(WORK, laneAt(x)),
      ...range(4, 1).map((y) => xorFrom(WORK, laneAt(x + 5 * y))),
      store(WORK, `PARITY(${x})`),
    ),
  );
}

function effects(): Lines {
  return FIVE.flatMap((x) => {
    const [left, right] = [mod(x - 1, 5), mod(x + 1, 5)];
    const { code, result } = rotate(WORK, 1);
    return block(
      `theta.effect_${x}`,
      `θ: D[${x}] = C[${left}] XOR (C[${right}] rotated by 1).`,
      load(WORK, `PARITY(${right})`),
      code,
      xorFrom(result, `PARITY(${left})`),
      store(result, effectOn(x)),
    );
  });
}

function chi(): Lines {
  const rows = (i: number): Lines => [
    note(`Byte ${i} of the five lanes.`),
    ...FIVE.map((x) => op('ldd', WORK[x], `Y+${8 * x + i}`)),
    ...FIVE.flatMap((x) => [
      op('mov', 'temp', WORK[(x + 1) % 5]),
      op('com', 'temp'),
      op('and', 'temp', WORK[(x + 2) % 5]),
      op('eor', 'temp', WORK[x]),
      op('std', `Y+${8 * x + i}`, 'temp'),
    ]),
  ];
  return block(
    'chi',
    'χ: a[x] XOR (NOT a[x + 1] AND a[x + 2]), for one plane after another.',
    [op('ldi', 'r28', `lo8(${laneAt(0)})`), op('ldi', 'r29', `hi8(${laneAt(0)})`), op('ldi', 'planes', 5)],
    ['.Lplane:', ...EIGHT.flatMap(rows)],
    [op('adiw', 'r28', 40), op('dec', 'planes'), op('breq', 'iota'), op('rjmp', '.Lplane')],
  );
}

function iota(): Lines {
  return block(
    'iota',
    'ι: XOR the round constant, from flash, into lane (0, 0).',
    load(WORK, laneAt(0)),
    WORK.flatMap((register) => [op('lpm', 'temp', 'Z+'), op('eor', register, 'temp')]),
    store(WORK, laneAt(0)),
  );
}

/** `middle` applies θ's effect D, then ρ and π. */
export function writeLanewise(name: string, about: Lines, middle: Lines): string {
  const backend = `kl_avr_${name}`;
  return writeRoutine({
    backend,
    generator: `${name}.ts`,
    about: [
      ...about,
      '',
      'a0 to a7        the lane at work. A rotation by whole bytes only changes the order of storing them',
      'held0 to held7  the lane that waits while π moves the others',
      'temp            a byte on its way',
      'Y, planes       the plane that χ is at, and how many are left',
      'Z               the next round constant',
    ],
    definitions: [
      ...nameRegisters(0, ['temp']),
      ...nameRegisters(8, HELD),
      ...nameRegisters(18, [...WORK, 'planes']),
      '',
      '// The fields of kl_avr_lanewise_state.',
      `#define LANE(x, y) ${backend}_memory + 8 * (x + 5 * y)`,
      `#define PARITY(x) ${backend}_memory + 200 + 8 * x`,
      `#define EFFECT(x) ${backend}_memory + 240 + 8 * x`,
    ],
    saved: [...range(8, 8), 28, 29],
    constantBytes: (constant) => EIGHT.map((i) => Number((constant >> BigInt(8 * i)) & 0xffn)),
    body: [
      ...parities(),
      ...effects(),
      ...middle,
      ...chi(),
      ...iota(),
      ...block('next_round', 'Go on until the constants are used up.', [
        COMPARE_WITH_LAST_ROUND,
        op('breq', 'finish'),
        op('jmp', 'theta'),
      ]),
    ],
  });
}
