/** What the generators share: lines of assembly in columns. */

export interface Style {
  readonly commentMark: string;
  readonly mnemonicWidth: number;
  /** The width of an instruction that has a comment after it. */
  readonly codeWidth: number;
}

export class Listing {
  readonly lines: string[] = [];
  private readonly style: Style;

  constructor(style: Style) {
    this.style = style;
  }

  op(mnemonic: string, operands = '', comment?: string): void {
    const { commentMark, mnemonicWidth, codeWidth } = this.style;
    const code = `        ${mnemonic.padEnd(mnemonicWidth)} ${operands}`;
    this.lines.push(comment ? `${code.padEnd(codeWidth)} ${commentMark} ${comment}` : code.trimEnd());
  }

  label(name: string): void {
    this.lines.push(`${name}:`);
  }

  comment(...lines: string[]): void {
    this.lines.push('', ...lines.map((line) => `${this.style.commentMark} ${line}`));
  }
}
