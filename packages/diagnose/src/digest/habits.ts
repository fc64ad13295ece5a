/** Everything in which one implementation of the sponge may differ from another. A fault changes some of it. */
import { rhoOffset, roundConstant } from '@keccak-lab/keccak-ts';
import type { Target } from '../functions.ts';
import { range } from '../numbers.ts';

/** A lane as its low and its high half. Thousands of hashes are tried, and bigints would be too slow. */
export type Halves = [low: number, high: number];

/** How a block's bytes go into the state, or come out of it. */
export interface ByteOrder {
  /** By byte of the block: its place in the true state. */
  readonly places: readonly number[];
  readonly reversesBits: boolean;
}

export interface Habits {
  /** What is really hashed. Undefined if this cannot happen to the message. */
  readonly encode: (message: Uint8Array) => Uint8Array | undefined;
  readonly rateBytes: number;
  /** The first and the last byte of the padding. */
  readonly suffixByte: number;
  readonly lastByte: number;
  /** When one byte is left for both. */
  readonly sharedByte: 'merged' | 'overwritten' | 'spare-block';
  /** When the message fills its last block. */
  readonly fullBlock: 'padded' | 'unpadded' | 'zero-block' | 'padded-in-place';
  /** These bytes of the padding replace those of the state. */
  readonly assignsSuffix: boolean;
  readonly assignsLastByte: boolean;
  readonly loading: ByteOrder;
  readonly storing: ByteOrder;
  /** Differs from `loading` in a program that sets the padding's bits directly. */
  readonly loadingPadding: ByteOrder;
  readonly absorbing: 'xor' | 'overwrite-block' | 'overwrite-bytes';
  /** The permutations after the last block, and between blocks of output. */
  readonly callsBeforeOutput: number;
  readonly callsBetweenOutput: number;
  /** A block of output is all 200 bytes, and not only the rate. */
  readonly squeezesCapacity: boolean;
  /** How many bytes of a digest are written. Any others stay zero, or are missing. */
  readonly written: (outputBytes: number) => number;

  /** The indices i_r of the rounds. */
  readonly rounds: readonly number[];
  readonly constant: (roundIndex: number) => Halves;
  /** θ: by x, the column that stands for x − 1, or undefined for zeros. */
  readonly leftColumns: readonly (number | undefined)[];
  /** θ: by x, the column that is rotated. */
  readonly rightColumns: readonly number[];
  /** θ: these three change a lane in place. They act on C, on C[x + 1] in place of its rotation, and on D. */
  readonly keepParity: (lane: Halves) => void;
  readonly turnParity: (lane: Halves) => void;
  readonly keepEffect: (lane: Halves) => void;
  /** ρ and π: by lane, its offset and where it goes. */
  readonly offsets: readonly number[];
  readonly wrapsAround: boolean;
  readonly destinations: readonly number[];
  readonly chiInPlace: boolean;
  readonly chiNot: 'bitwise' | 'missing' | 'logical';
}

/** A table over the lanes. */
export const byLane = (value: (x: number, y: number) => number): number[] =>
  range(25).map((lane) => value(lane % 5, Math.floor(lane / 5)));

export const laneAt = (x: number, y: number): number => (x % 5) + 5 * (y % 5);

export const lastRounds = (count: number): number[] => range(count).map((i) => 24 - count + i);

/** One past the last, which a loop that runs too far reaches. */
const CONSTANTS = range(25).map((index): Halves => {
  const constant = roundConstant(index, 64);
  return [Number(BigInt.asIntN(32, constant)), Number(BigInt.asIntN(32, constant >> 32n))];
});

const IN_ORDER: ByteOrder = { places: range(200), reversesBits: false };
const OFFSETS = byLane((x, y) => rhoOffset(x, y, 64));
const DESTINATIONS = byLane((x, y) => laneAt(y, 2 * x + 3 * y));

function rotateByOne(lane: Halves): void {
  const [low, high] = lane;
  lane[0] = (low << 1) | (high >>> 31);
  lane[1] = (high << 1) | (low >>> 31);
}

export function leaveAlone(): void {}

/** The standard's way. */
export function rightHabits({ rateBytes, suffixByte, rounds }: Target): Habits {
  return {
    encode: (message) => message,
    rateBytes,
    suffixByte,
    lastByte: 0x80,
    sharedByte: 'merged',
    fullBlock: 'padded',
    assignsSuffix: false,
    assignsLastByte: false,
    loading: IN_ORDER,
    storing: IN_ORDER,
    loadingPadding: IN_ORDER,
    absorbing: 'xor',
    callsBeforeOutput: 1,
    callsBetweenOutput: 1,
    squeezesCapacity: false,
    written: (outputBytes) => outputBytes,
    rounds: lastRounds(rounds),
    constant: (index) => CONSTANTS[index],
    leftColumns: [4, 0, 1, 2, 3],
    rightColumns: [1, 2, 3, 4, 0],
    keepParity: leaveAlone,
    turnParity: rotateByOne,
    keepEffect: leaveAlone,
    offsets: OFFSETS,
    wrapsAround: true,
    destinations: DESTINATIONS,
    chiInPlace: false,
    chiNot: 'bitwise',
  };
}
