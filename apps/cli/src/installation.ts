import { existsSync, readFileSync } from 'node:fs';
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
