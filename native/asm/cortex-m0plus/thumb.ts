/** Writes Thumb assembly, and follows where its two pointers point. */
import { Listing } from '../listing.ts';

/** The farthest that `ldr` and `str` reach past their pointer. */
export const REACH_BYTES = 124;
const LARGEST_IMMEDIATE = 255;

/** The low registers that hold words. The other two are the pointers. */
export const WORDS = ['r0', 'r1', 'r2', 'r3', 'r4'];
export const SPARE = 'r5';
export type Pointer = 'from' | 'to';

export class Thumb extends Listing {
  /** In bytes from the start of the state. */
  readonly at: Record<Pointer, number> = { from: 0, to: 0 };

  constructor() {
    super({ commentMark: '@', mnemonicWidth: 7, codeWidth: 39 });
  }

  point(pointer: Pointer, address: number): void {
    while (this.at[pointer] !== address) {
      const distance = address - this.at[pointer];
      const stride = Math.min(Math.abs(distance), LARGEST_IMMEDIATE);
      this.op(distance > 0 ? 'adds' : 'subs', `${pointer}, #${stride}`);
      this.at[pointer] += Math.sign(distance) * stride;
    }
  }

  /** Sets a pointer whose register held something else, from the other pointer. */
  restore(pointer: Pointer, address: number): void {
    const other = pointer === 'from' ? 'to' : 'from';
    this.op('movs', `${pointer}, ${other}`);
    this.at[pointer] = this.at[other];
    this.point(pointer, address);
  }

  reaches(pointer: Pointer, address: number): boolean {
    return address >= this.at[pointer] && address <= this.at[pointer] + REACH_BYTES;
  }

  single(
    mnemonic: 'ldr' | 'str',
    register: string,
    pointer: Pointer,
    address: number,
    comment?: string,
  ): void {
    if (!this.reaches(pointer, address)) throw new RangeError(`"${pointer}" does not reach byte ${address}.`);
    this.op(mnemonic, `${register}, [${pointer}, #${address - this.at[pointer]}]`, comment);
  }

  multiple(
    mnemonic: 'ldm' | 'stm',
    pointer: Pointer,
    address: number,
    registers: readonly string[],
    comment?: string,
  ): void {
    this.point(pointer, address);
    this.op(mnemonic, `${pointer}!, {${registers.join(', ')}}`, comment);
    this.at[pointer] += 4 * registers.length;
  }
}
