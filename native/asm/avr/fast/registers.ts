/** All 32 registers have a job: these 29, the zero register and Z. */

import { FIVE, range } from '../../numbers.ts';
import { type Lines, nameRegisters } from '../text.ts';

export const ROW = FIVE.map((x) => `b${x}`);
export const COPIES = ['copy1', 'copy2'];
/** Free whenever χ is not at work. */
export const TEMP = COPIES[0];
export const CACHE = range(12).map((i) => `d${i}`);

const EVEN = FIVE.map((x) => `even${x}`);
const ODD = FIVE.map((x) => `odd${x}`);

/** The registers that gather byte j of the five parities. Those of byte j - 1 are still needed then. */
export function parityRegisters(j: number): readonly string[] {
  return j % 2 === 0 ? EVEN : ODD;
}

/** b1 and b2, and their copies, are pairs that movw can take. */
export const DEFINITIONS: Lines = [
  ...nameRegisters(0, ROW.slice(0, 1)),
  ...nameRegisters(2, [...ROW.slice(1), ...COPIES, ...EVEN, ...ODD, ...CACHE]),
];

export const SAVED = [...range(16, 2), 28, 29];
