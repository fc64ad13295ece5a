import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { CommandError } from './command.ts';

export interface Installation {
  version: string;
  appFolder: string;
}

/** Looks upward for the `keccak-lab` package, since the source and the bundle lie at different depths. */
export function findInstallation(folder = import.meta.dirname): Installation {
  const manifest = join(folder, 'package.json');
  if (existsSync(manifest)) {
    const { name, version } = JSON.parse(readFileSync(manifest, 'utf8'));
    if (name === 'keccak-lab') return { version, appFolder: join(folder, 'dist', 'app') };
  }
  if (dirname(folder) === folder) throw new CommandError('this program was moved out of its package');
  return findInstallation(dirname(folder));
}

/** The x86 emulator's WebAssembly module: beside the bundle, or in node_modules when the source is run. */
export function findV86(): string {
  const bundled = join(import.meta.dirname, 'v86.wasm');
  return existsSync(bundled) ? bundled : createRequire(import.meta.url).resolve('v86/build/v86.wasm');
}
