/** Keccak-p[1600] with somebody's habits. Lane i is words 2i, the low half, and 2i + 1. */
import type { Step } from '@keccak-lab/keccak-ts';
import type { Habits, Halves } from './habits.ts';

export type StepListener = (round: number, step: Step, state: Int32Array) => void;

const parity = new Int32Array(10);
const moved = new Int32Array(50);
const lane: Halves = [0, 0];

function theta(
  a: Int32Array,
  { keepParity, turnParity, keepEffect, leftColumns, rightColumns }: Habits,
): void {
  for (let i = 0; i < 10; i += 2) {
    lane[0] = a[i] ^ a[i + 10] ^ a[i + 20] ^ a[i + 30] ^ a[i + 40];
    lane[1] = a[i + 1] ^ a[i + 11] ^ a[i + 21] ^ a[i + 31] ^ a[i + 41];
    keepParity(lane);
    parity[i] = lane[0];
    parity[i + 1] = lane[1];
  }
  for (let x = 0; x < 5; x++) {
    const right = 2 * rightColumns[x];
    const left = leftColumns[x];
    lane[0] = parity[right];
    lane[1] = parity[right + 1];
    turnParity(lane);
    if (left !== undefined) {
      lane[0] ^= parity[2 * left];
      lane[1] ^= parity[2 * left + 1];
    }
    keepEffect(lane);
    for (let i = 2 * x; i < 50; i += 10) {
      a[i] ^= lane[0];
      a[i + 1] ^= lane[1];
    }
  }
}

function rho(a: Int32Array, { offsets, wrapsAround }: Habits): void {
  const wrap = wrapsAround ? -1 : 0;
  for (let i = 0; i < 50; i += 2) {
    const offset = offsets[i >> 1];
    const swapped = offset >= 32;
    const low = swapped ? a[i + 1] & wrap : a[i];
    const high = swapped ? a[i] : a[i + 1];
    // In two shifts, because one by 32 would shift by nothing.
    a[i] = (low << offset) | (((high & wrap) >>> 1) >>> (31 - offset));
    a[i + 1] = (high << offset) | ((low >>> 1) >>> (31 - offset));
  }
}

function pi(a: Int32Array, { destinations }: Habits): void {
  for (let i = 0; i < 25; i++) {
    moved[2 * destinations[i]] = a[2 * i];
    moved[2 * destinations[i] + 1] = a[2 * i + 1];
  }
  a.set(moved);
}

/** C's ! gives 1 for a lane of zeros and 0 for any other, so only bit 0 can change. */
function chiWithLogicalNot(a: Int32Array, b: Int32Array): void {
  for (let row = 0; row < 50; row += 10) {
    for (let i = 0; i < 10; i += 2) {
      const next = row + ((i + 2) % 10);
      if ((b[next] | b[next + 1]) === 0) a[row + i] ^= b[row + ((i + 4) % 10)] & 1;
    }
  }
}

/** Follows π, whose copy of the state it reads. */
function chi(a: Int32Array, { chiInPlace, chiNot }: Habits): void {
  const b = chiInPlace ? a : moved;
  if (chiNot === 'logical') {
    chiWithLogicalNot(a, b);
    return;
  }
  const not = chiNot === 'bitwise' ? -1 : 0;
  for (let row = 0; row < 50; row += 10) {
    for (let i = row; i < row + 2; i++) {
      a[i] ^= (b[i + 2] ^ not) & b[i + 4];
      a[i + 2] ^= (b[i + 4] ^ not) & b[i + 6];
      a[i + 4] ^= (b[i + 6] ^ not) & b[i + 8];
      a[i + 6] ^= (b[i + 8] ^ not) & b[i];
      a[i + 8] ^= (b[i] ^ not) & b[i + 2];
    }
  }
}

export function permute(a: Int32Array, habits: Habits, onStep?: StepListener): void {
  for (let round = 0; round < habits.rounds.length; round++) {
    theta(a, habits);
    onStep?.(round, 'theta', a);
    rho(a, habits);
    onStep?.(round, 'rho', a);
    pi(a, habits);
    onStep?.(round, 'pi', a);
    chi(a, habits);
    onStep?.(round, 'chi', a);
    const constant = habits.constant(habits.rounds[round]);
    a[0] ^= constant[0];
    a[1] ^= constant[1];
    onStep?.(round, 'iota', a);
  }
}
