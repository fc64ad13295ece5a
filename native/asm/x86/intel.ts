/** Writes x86 assembly, in Intel's syntax. */

export class Intel {
  readonly lines: string[] = [];

  op(mnemonic: string, operands = '', comment?: string): void {
    const code = `        ${mnemonic.padEnd(7)} ${operands}`;
    this.lines.push(comment ? `${code.padEnd(47)} // ${comment}` : code.trimEnd());
  }

  label(name: string): void {
    this.lines.push(`${name}:`);
  }

  comment(...lines: string[]): void {
    this.lines.push('', ...lines.map((line) => `// ${line}`));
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
  return `0x${bits.toString(16).padStart(2, '0')}`;
}
