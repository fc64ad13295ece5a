/** Writes x86 assembly, in Intel's syntax. */
import { Listing } from '../listing.ts';
import { hex } from '../numbers.ts';

export class Intel extends Listing {
  constructor() {
    super({ commentMark: '//', mnemonicWidth: 7, codeWidth: 47 });
  }
}

export function xmm(index: number): string {
  return `xmm${index}`;
}

export function inState(address: number): string {
  return `[eax + ${address}]`;
}

/** The immediate of `pshufd` or `shufps`: for each word of the result, from the lowest, the word that it takes. */
export function picking(...words: [number, number, number, number]): string {
  const bits = words.reduce((sum, word, i) => sum | (word << (2 * i)), 0);
  return hex(bits);
}
