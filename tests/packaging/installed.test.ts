import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { build } from 'rolldown';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { CHROMIUM_ARGS, findChromium } from '../../scripts/chromium.ts';
import { specifiersIn } from '../../scripts/imports/scan.ts';
import { filesUnder, ROOT } from '../../scripts/workspace.ts';
import { startServing } from './processes.ts';
import { cloneWorkingTree, createSandbox, installInNewProject, run } from './sandbox.ts';

const sandbox = createSandbox();
const LIBRARIES = ['keccak-lab', 'keccak-lab/reference'];
const SHA3_256_OF_ABC = createHash('sha3-256').update('abc').digest('hex');

const SOURCES = {
  tarball: async (clone: string) => join(clone, (await run('npm', ['pack', '--silent'], clone)).trim()),
  git: async (clone: string) => `git+${pathToFileURL(clone)}`,
};

describe.each(Object.entries(SOURCES))('installed from %s', (name, specOf) => {
  const project = join(sandbox, name);
  const installed = join(project, 'node_modules/keccak-lab');
  const command = join(project, 'node_modules/.bin/keccak-lab');
  const read = (file: string) => readFileSync(join(installed, file), 'utf8');

  beforeAll(async () => {
    const clone = await cloneWorkingTree(join(sandbox, `clone-for-${name}`));
    await installInNewProject(project, await specOf(clone));
    rmSync(clone, { recursive: true });
  });

  test('brings no dependency and no source tree', () => {
    const packages = readdirSync(join(project, 'node_modules')).filter((entry) => !entry.startsWith('.'));
    expect(packages).toEqual(['keccak-lab']);
    expect(readdirSync(installed).sort()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
  });

  test.each(LIBRARIES)('%s hashes, through import and through require', async (library) => {
    const print = "console.log(bytesToHex(sha3_256(Buffer.from('abc'))));";
    const programs = {
      'hash.mjs': `import { bytesToHex, sha3_256 } from '${library}'; ${print}`,
      'hash.cjs': `const { bytesToHex, sha3_256 } = require('${library}'); ${print}`,
    };
    for (const [file, source] of Object.entries(programs)) {
      writeFileSync(join(project, file), source);
      const output = await run(process.execPath, ['--no-experimental-require-module', file], project);
      expect(output).toBe(`${SHA3_256_OF_ABC}\n`);
    }
  });

  test.each(LIBRARIES)('%s has types that stand alone', async (library) => {
    const source = `import { sha3_256 } from '${library}';
      export const digest: Uint8Array = sha3_256.create().update(new Uint8Array(3)).digest();
      // @ts-expect-error: this would pass if the types were lost
      sha3_256(3);`;
    const files = ['types.mts', 'types.cts'];
    for (const file of files) writeFileSync(join(project, file), source);
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    const flags = ['--noEmit', '--strict', '--module', 'node16', '--lib', 'es2022'];
    expect(await run(process.execPath, [tsc, ...flags, ...files], project)).toBe('');
  });

  test('a bundle of one hash holds only the scalar WebAssembly module', async () => {
    writeFileSync(join(project, 'one.mjs'), "export { keccak_256 } from 'keccak-lab';");
    const { output } = await build({ cwd: project, input: 'one.mjs', write: false });
    const kept = Object.entries(output[0].modules).filter(([, module]) => module.renderedLength > 0);
    expect(kept.flatMap(([id]) => id.match(/generated.(\w+)/)?.[1] ?? [])).toEqual(['scalar']);
  });

  test("shipped files import only each other and Node's modules", () => {
    const files = filesUnder('dist', installed).filter((file) => /\.c?[jt]s$/.test(file));
    const specifiers = files.flatMap((file) => specifiersIn(file, read(file)));
    expect(specifiers).toContain('node:http');
    // A worker's URL may be a bare file name, which is no package.
    const packages = specifiers.filter((specifier) => /^@|^[\w-]+(\/|$)/.test(specifier));
    expect(packages.filter((specifier) => !isBuiltin(specifier))).toEqual([]);
  });

  test('the bundled code comes with its licences', () => {
    for (const dependency of ['react', 'three', 'comlink']) {
      expect(read('dist/app/licences.txt')).toMatch(new RegExp(`^${dependency} \\d`, 'm'));
    }
    expect(read('dist/cli/licences.txt')).toMatch(/^sirv \d/m);
  });

  test('the command knows its version', async () => {
    expect(await run(command, ['--version'], project)).toBe(`${manifest.version}\n`);
  });

  test('the command serves an app that hashes', async () => {
    const { url } = await startServing(command, ['--port', '0'], project);
    const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(`${url}#/permutation?fn=sha3-256&text=abc`);
    await expect.poll(() => page.textContent('body'), { timeout: 60_000 }).toContain(SHA3_256_OF_ABC);
  });
});
