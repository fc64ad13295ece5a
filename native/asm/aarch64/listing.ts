/** Writes AArch64 assembly for lanes of one width. */
import type { Width } from './round.ts';

export class Listing {
  readonly lines: string[] = [];
  readonly width: Width;

  constructor(width: Width) {
    this.width = width;
  }

  /** A register's name, at the width of a lane. */
  lane(register: number | undefined): string {
    if (register === undefined) throw new Error('A value has no register.');
    return `${this.width === 64 ? 'x' : 'w'}${register}`;
  }

  op(mnemonic: string, operands = '', comment?: string): void {
    const code = `        ${mnemonic.padEnd(7)} ${operands}`;
    this.lines.push(comment ? `${code.padEnd(47)} // ${comment}` : code.trimEnd());
  }

  label(name: string): void {
    this.lines.push(`${local(name)}:`);
  }

  comment(...lines: string[]): void {
    this.lines.push('', ...lines.map((line) => `// ${line}`));
  }
}

export function local(label: string): string {
  return `LOCAL(${label})`;
}
