/** Writes 32-bit ARM assembly, and the parts of a file that an ELF linker wants. */

export class Listing {
  readonly lines: string[] = [];

  op(mnemonic: string, operands: string, comment?: string): void {
    const code = `        ${mnemonic.padEnd(9)} ${operands}`;
    this.lines.push(comment ? `${code.padEnd(43)} @ ${comment}` : code);
  }

  label(name: string): void {
    this.lines.push(`${name}:`);
  }

  comment(...lines: string[]): void {
    this.lines.push('', ...lines.map((line) => `@ ${line}`));
  }

  /** The type lets the linker join ARM and Thumb callers to it. */
  beginFunction(name: string): void {
    this.lines.push('');
    this.op('.global', name);
    this.op('.type', `${name}, %function`);
    this.label(name);
  }

  endFunction(name: string): void {
    this.op('.size', `${name}, . - ${name}`);
    this.lines.push('');
    this.op('.section', '.note.GNU-stack, "", %progbits');
  }

  text(header: string): string {
    return [header, ...this.lines, ''].join('\n');
  }
}

export function hex(value: number | bigint, digits: number): string {
  return `0x${value.toString(16).padStart(digits, '0')}`;
}
