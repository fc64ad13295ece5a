/**
 * The transposed lane: byte j holds bits j, j + 8, … j + 56. A rotation of the lane then takes every byte from one
 * other byte, rotated within itself, and no carry passes between bytes.
 */
import { EIGHT, mod } from '../geometry.ts';
import { type Lines, op } from '../text.ts';

/** The two buffers. A round reads one and writes the other. */
export type Buffer = 'A' | 'B';

export const byteAt = (buffer: Buffer, lane: number, j: number): string =>
  `LANE_${buffer}(${lane % 5}, ${Math.floor(lane / 5)}) + ${j}`;

export const effectAt = (buffer: Buffer, x: number, j: number): string => `EFFECT_${buffer}(${x}) + ${j}`;

export function transposedByte(lane: bigint, j: number): number {
  return EIGHT.reduce((byte, i) => byte | (Number((lane >> BigInt(8 * i + j)) & 1n) << i), 0);
}

/** Byte j of a lane rotated by `offset` is its byte `from`, rotated by `bits`. */
export function originOf(j: number, offset: number): { from: number; bits: number } {
  const from = mod(j - offset, 8);
  return { from, bits: Math.floor((from + offset) / 8) % 8 };
}

/** Rotates one register to the left. */
export function rotateByte(register: string, bits: number): Lines {
  const left = [op('lsl', register), op('adc', register, 'zero')];
  const right = [op('bst', register, 0), op('ror', register), op('bld', register, 7)];
  const swap = [op('swap', register)];
  return [[], [left], [left, left], [swap, right], [swap], [swap, left], [swap, left, left], [right]][
    bits
  ].flat();
}
