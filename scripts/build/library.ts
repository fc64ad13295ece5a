import { join, relative } from 'node:path';
import { type Plugin, type PreRenderedChunk, type RolldownBuild, rolldown } from 'rolldown';
import { ROOT } from '../workspace.ts';
import { bundleDeclarations } from './declarations.ts';
import { importWasmFiles } from './workerd.ts';

const PACKAGES = join(ROOT, 'packages');

/** Builds packages/<name> into a folder that stands alone: ESM, CommonJS and declarations, framing included. */
export async function buildLibrary(name: string, outDir: string): Promise<void> {
  const bundle = await readSources(name);
  await writeModules(bundle, outDir);
  await bundle.write({ file: join(outDir, 'index.cjs'), format: 'cjs' });
  await bundle.close();

  if (name === 'keccak-wasm') {
    const forWorkerd = await readSources(name, [importWasmFiles]);
    await writeModules(forWorkerd, join(outDir, 'workerd'));
    await forWorkerd.close();
  }
  bundleDeclarations(name, outDir);
}

function readSources(name: string, plugins: Plugin[] = []): Promise<RolldownBuild> {
  return rolldown({
    plugins,
    // Our plug-in's import of './scalar.wasm' is already relative to the file that holds it.
    makeAbsoluteExternalsRelative: false,
    cwd: PACKAGES,
    input: `${name}/src/index.ts`,
    platform: 'neutral',
    tsconfig: join(ROOT, 'tsconfig.json'),
    transform: { target: 'es2022' },
    // An unresolved import is only a warning, but here it would ship as a missing dependency.
    onLog: (level, log, report) => report(level === 'warn' ? 'error' : level, log),
  });
}

/** A file per module lets the user's bundler drop whole modules, WebAssembly included. */
async function writeModules(bundle: RolldownBuild, dir: string): Promise<void> {
  await bundle.write({ dir, format: 'esm', preserveModules: true, entryFileNames: moduleFileName });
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
