import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, isTest, ROOT } from '../workspace.ts';

const SOURCE_FOLDERS = ['apps', 'packages', 'scripts/build'];
const SETTINGS = ['LICENSE', 'package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.ts'];
const MARK = '.fingerprint';

/** A hash of all that a build reads. Unlike file times, it notices a deleted file or a restored old one. */
export function fingerprintSources(): string {
  const sources = SOURCE_FOLDERS.flatMap((folder) => filesUnder(folder)).filter((file) => !isTest(file));
  const hash = createHash('sha256');
  for (const file of [...SETTINGS, ...sources]) {
    const content = readFileSync(join(ROOT, file));
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}

export function isBuiltFrom(outDir: string, fingerprint: string): boolean {
  const mark = join(outDir, MARK);
  return existsSync(mark) && readFileSync(mark, 'utf8') === fingerprint;
}

export function markBuiltFrom(outDir: string, fingerprint: string): void {
  writeFileSync(join(outDir, MARK), fingerprint);
}
