import { join, relative } from 'node:path';
import { type PreRenderedChunk, rolldown } from 'rolldown';
import { ROOT } from '../workspace.ts';
import { bundleDeclarations } from './declarations.ts';

const PACKAGES = join(ROOT, 'packages');

/** Builds packages/<name> into a folder that stands alone: ESM, CommonJS and declarations, framing included. */
export async function buildLibrary(name: string, outDir: string): Promise<void> {
  await bundleCode(name, outDir);
  bundleDeclarations(name, outDir);
}

async function bundleCode(name: string, outDir: string): Promise<void> {
  const bundle = await rolldown({
    cwd: PACKAGES,
    input: `${name}/src/index.ts`,
    platform: 'neutral',
    tsconfig: join(ROOT, 'tsconfig.json'),
    transform: { target: 'es2022' },
    // An unresolved import is only a warning, but here it would ship as a missing dependency.
    onLog: (level, log, report) => report(level === 'warn' ? 'error' : level, log),
  });
  // A file per module lets the user's bundler drop whole modules, WebAssembly included.
  await bundle.write({ dir: outDir, format: 'esm', preserveModules: true, entryFileNames: moduleFileName });
  await bundle.write({ file: join(outDir, 'index.cjs'), format: 'cjs' });
  await bundle.close();
}

/** framing/src/lanes.ts becomes framing/lanes.js. */
function moduleFileName({ isEntry, facadeModuleId }: PreRenderedChunk): string {
  if (isEntry) return 'index.js';
  if (!facadeModuleId?.startsWith(PACKAGES)) return '[name].js';
  return relative(PACKAGES, facadeModuleId)
    .replaceAll('\\', '/')
    .replace('/src/', '/')
    .replace(/\.ts$/, '.js');
}
