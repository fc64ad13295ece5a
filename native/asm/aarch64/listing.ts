/** Writes AArch64 assembly for lanes of one width. */

import { Listing } from '../listing.ts';
import type { Width } from './round.ts';

export class A64Listing extends Listing {
  readonly width: Width;

  constructor(width: Width) {
    super({ commentMark: '//', mnemonicWidth: 7, codeWidth: 47 });
    this.width = width;
  }

  /** A register's name, at the width of a lane. */
  lane(register: number | undefined): string {
    if (register === undefined) throw new Error('A value has no register.');
    return `${this.width === 64 ? 'x' : 'w'}${register}`;
  }

  override label(name: string): void {
    super.label(local(name));
  }
}

export function local(label: string): string {
  return `LOCAL(${label})`;
}
