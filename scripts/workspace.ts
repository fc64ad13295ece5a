import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export function isTest(file: string): boolean {
  return /\.test\.tsx?$/.test(file);
}

/** The files under a folder, sorted, with forward slashes from `root`. Hidden, installed and built ones are left out. */
export function filesUnder(folder: string, root = ROOT): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules' && name !== 'dist')
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      return entry.isDirectory() ? filesUnder(path, root) : [path];
    })
    .sort();
}
