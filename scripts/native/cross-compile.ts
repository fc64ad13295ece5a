import { join } from 'node:path';
import { C_FLAGS, CROSS_FLAGS } from './sources.ts';
import type { Toolchain } from './toolchain.ts';

/** Compiles one C or assembly file, and returns the path of its object. */
type Compile = (source: string, ...flags: string[]) => string;

/** A compiler for a bare processor, which leaves its objects in `folder`. Assembly does not get `cFlags`. */
export function crossCompiler(
  toolchain: Toolchain,
  folder: string,
  targetFlags: readonly string[],
  cFlags: readonly string[] = [],
): Compile {
  return (source, ...flags) => {
    const object = join(folder, `${source.replaceAll('/', '-')}.o`);
    const language = source.endsWith('.c') ? [...C_FLAGS, ...cFlags] : [];
    toolchain.run('clang', [
      ...CROSS_FLAGS,
      ...targetFlags,
      ...language,
      ...flags,
      '-c',
      source,
      '-o',
      object,
    ]);
    return object;
  };
}
