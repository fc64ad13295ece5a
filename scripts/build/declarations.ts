import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { ROOT } from '../workspace.ts';

/** Writes the types of packages/<name> as one file that imports nothing, for `import` and for `require`. */
export function bundleDeclarations(name: string, outDir: string): void {
  const emitted = mkdtempSync(join(tmpdir(), 'keccak-lab-types-'));
  try {
    emitDeclarations(emitted);
    rollUp(emitted, name, join(outDir, 'index.d.ts'));
    copyFileSync(join(outDir, 'index.d.ts'), join(outDir, 'index.d.cts'));
  } finally {
    rmSync(emitted, { recursive: true });
  }
}

/** Checking the types is left to `npm run check`. */
function emitDeclarations(outDir: string): void {
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const flags = ['--noCheck', '--noEmit', 'false', '--declaration', '--emitDeclarationOnly'];
  execFileSync(process.execPath, [tsc, '--project', join(ROOT, 'packages'), '--outDir', outDir, ...flags], {
    stdio: ['ignore', 2, 2],
  });
}

function rollUp(emitted: string, name: string, outFile: string): void {
  const entry = join(emitted, name, 'src/index.d.ts');
  const compilerOptions = {
    target: 'ES2022',
    module: 'preserve',
    moduleResolution: 'bundler',
    lib: ['ES2024', 'WebWorker'],
    types: [],
    strict: true,
    paths: { '@keccak-lab/*': [join(emitted, '*/src/index.d.ts')] },
  };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(ROOT, 'package.json'),
    configObject: {
      projectFolder: emitted,
      mainEntryPointFilePath: entry,
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      dtsRollup: { enabled: true, untrimmedFilePath: outFile },
      newlineKind: 'lf',
      messages: { compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } } },
    },
  });
  const { succeeded } = Extractor.invoke(config, {
    messageCallback: (message) => {
      message.handled = message.logLevel !== ExtractorLogLevel.Error;
    },
  });
  if (!succeeded) throw new Error(`Could not bundle the declarations of ${name}.`);
}
