/** `npm run check:c`: formatting, clang-tidy, and the C tests under ASan and UBSan. `--write` reformats first. */
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { C_FLAGS, CORE } from './sources.ts';
import { main, openToolchain, ROOT, type Toolchain } from './toolchain.ts';

const SANITIZERS = ['-O1', '-g', '-fsanitize=address,undefined', '-fno-sanitize-recover=all'];

/** Without the system's headers, so that the core cannot come to depend on a C library. */
const FREESTANDING = ['--target=wasm32', '-ffreestanding', '-nostdlibinc'];

function filesIn(folder: string, pattern: RegExp): string[] {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));
}

function runTests(toolchain: Toolchain, tests: readonly string[]): void {
  const folder = mkdtempSync(join(tmpdir(), 'keccak-lab-'));
  try {
    const program = join(folder, 'tests');
    toolchain.run('clang', [...C_FLAGS, ...SANITIZERS, ...CORE, ...tests, '-o', program]);
    toolchain.run(program, []);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

main(() => {
  const { values } = parseArgs({ options: { write: { type: 'boolean' } } });
  const toolchain = openToolchain();
  const tests = filesIn('native/tests', /\.c$/);
  const shipped = filesIn('native', /\.c$/).filter((file) => !tests.includes(file));

  console.log('clang-format');
  const mode = values.write ? ['-i'] : ['--dry-run', '--Werror'];
  toolchain.run('clang-format', [...mode, ...filesIn('native', /\.[ch]$/)]);

  console.log('clang-tidy');
  // The last flag silences the count of findings in system headers.
  const tidy = (file: string, flags: readonly string[]): void =>
    toolchain.run('clang-tidy', ['--quiet', file, '--', ...C_FLAGS, ...flags, '-fno-caret-diagnostics']);
  for (const file of shipped) tidy(file, FREESTANDING);
  for (const file of tests) tidy(file, []);

  console.log('Tests under AddressSanitizer and UndefinedBehaviorSanitizer');
  runTests(toolchain, tests);
});
