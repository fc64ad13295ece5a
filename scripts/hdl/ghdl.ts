import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** In the order in which they must be analysed. */
const SOURCES = [
  'keccak_pkg',
  'round_core',
  'stage',
  'absorber',
  'control_unit',
  'sha3_pipeline',
  'test_bench',
];

export function isInstalled(program: string): boolean {
  return spawnSync(program, ['--version']).error === undefined;
}

/** Runs a GHDL command in a work folder, and returns what it prints. */
export function ghdl(folder: string, command: string, args: readonly string[], input = ''): string {
  return execFileSync('ghdl', [command, '--std=08', ...args], {
    cwd: folder,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
}

/** Analyses native/hdl into a new temporary folder, which the caller removes. */
export function analyse(): string {
  const folder = mkdtempSync(join(tmpdir(), 'keccak-lab-hdl-'));
  ghdl(
    folder,
    '-a',
    SOURCES.map((name) => fileURLToPath(new URL(`../../native/hdl/${name}.vhd`, import.meta.url))),
  );
  return folder;
}
