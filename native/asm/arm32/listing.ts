/** Writes 32-bit ARM assembly, and the parts of a file that an ELF linker wants. */
import { Listing } from '../listing.ts';

export class Arm32Listing extends Listing {
  constructor() {
    super({ commentMark: '@', mnemonicWidth: 9, codeWidth: 43 });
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
