/** Turns a correct source and a list of edits into a program that can be run. */
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export type Style = 'grid.js' | 'flat.js' | 'bits.js' | 'plain.c';
export type Edit = [before: string, after: string];

/** Rate in bytes, suffix, output length in bytes, rounds. */
export const FUNCTIONS = {
  'sha3-224': [144, 0x06, 28, 24],
  'sha3-256': [136, 0x06, 32, 24],
  'sha3-512': [72, 0x06, 64, 24],
  shake128: [168, 0x1f, 32, 24],
  shake256: [136, 0x1f, 300, 24],
  turboshake128: [168, 0x1f, 32, 12],
} as const;

export interface Run {
  style: Style;
  edits: Edit[];
  fn: keyof typeof FUNCTIONS;
  message: Uint8Array;
}

export const hasCompiler = spawnSync('cc', ['--version']).status === 0;

function edited({ style, edits }: Run): string {
  let source = readFileSync(new URL(style, import.meta.url), 'utf8');
  for (const [before, after] of edits) {
    if (!source.includes(before)) throw new Error(`${style} does not contain ${before}`);
    source = source.replaceAll(before, after);
  }
  return source;
}

export function runScript(run: Run): Uint8Array {
  const hash = new Function(`${edited(run).replace('export ', '')}; return hash;`)();
  return hash(run.message, ...FUNCTIONS[run.fn]);
}

/** All variants share one executable, because starting the compiler costs more than compiling one. */
export function runCompiled(runs: Run[]): Uint8Array[] {
  const variants = runs.map(
    (run, i) => `#undef ROTL\n${edited(run).replace('void hash(', `void hash${i}(`)}`,
  );
  const calls = runs.map(({ fn, message }, i) => {
    const [rate, suffix, length, rounds] = FUNCTIONS[fn];
    return `{
      uint8_t in[] = {${[...message, 0]}}, out[${length}] = {0};
      hash${i}(in, ${message.length}, ${rate}, ${suffix}, out, ${length}, ${rounds});
      for (int i = 0; i < ${length}; i++) printf("%02x", out[i]);
      puts("");
    }`;
  });
  const directory = mkdtempSync(join(tmpdir(), 'keccak-students-'));
  try {
    const [source, program] = [join(directory, 'all.c'), join(directory, 'all')];
    writeFileSync(
      source,
      `#include <stdio.h>\n${variants.join('\n')}\nint main(void) {${calls.join('\n')}}\n`,
    );
    execFileSync('cc', ['-std=c99', '-O0', '-w', source, '-o', program]);
    const lines = execFileSync(program, { encoding: 'utf8' }).trim().split('\n');
    return lines.map((line) => Uint8Array.from(Buffer.from(line, 'hex')));
  } finally {
    rmSync(directory, { recursive: true });
  }
}
