/** The pinned compilers of environment.yml, installed on first use into the user's cache. */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { ROOT } from '../workspace.ts';

const ENVIRONMENT_FILE = join(ROOT, 'environment.yml');

export interface Toolchain {
  /** Runs a program from the repository's root, with the toolchain first on PATH. Throws if it fails. */
  run(program: string, args: readonly string[]): void;
  /** The same, but returns what the program prints. */
  read(program: string, args: readonly string[]): string;
}

function run(
  program: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv,
  output: 'inherit' | 'pipe' = 'inherit',
): string {
  const { error, status, signal, stdout } = spawnSync(program, args, {
    cwd: ROOT,
    env,
    stdio: ['inherit', output, 'inherit'],
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (error) throw new Error(`${program} could not be run: ${error.message}`);
  if (status !== 0) throw new Error(`${program} failed with ${signal ?? `exit status ${status}`}`);
  return stdout;
}

/** Named after environment.yml's content, so that a change to it gets a fresh install. */
function installFolder(): string {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const version = createHash('sha256').update(readFileSync(ENVIRONMENT_FILE)).digest('hex').slice(0, 12);
  return join(cache, 'keccak-lab', `toolchain-${version}`);
}

function install(prefix: string): void {
  const finished = join(prefix, '.installed');
  if (existsSync(finished)) return;
  const installer = ['micromamba', 'mamba', 'conda'].find(
    (name) => spawnSync(name, ['--version']).status === 0,
  );
  if (!installer)
    throw new Error('The C toolchain needs micromamba, mamba or conda on PATH. See docs/native.md.');

  console.error(`Installing the C toolchain (about 2 GB, once) into ${prefix}`);
  // An interrupted install leaves a folder that the installers refuse.
  rmSync(prefix, { recursive: true, force: true });
  const create = installer === 'micromamba' ? ['create'] : ['env', 'create'];
  run(installer, [...create, '--quiet', '--prefix', prefix, '--file', ENVIRONMENT_FILE], {
    ...process.env,
    CONDA_ALWAYS_YES: 'true',
    MAMBA_ALWAYS_YES: 'true',
  });
  writeFileSync(finished, '');
}

export function openToolchain(): Toolchain {
  const prefix = installFolder();
  install(prefix);
  // Emscripten takes settings from the environment, and any of them could change the bytes.
  const inherited = Object.entries(process.env).filter(([name]) => !/^EM(_|CC_|SDK)/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    PATH: [join(prefix, 'bin'), process.env.PATH].join(delimiter),
    CONDA_PREFIX: prefix,
    EM_LLVM_ROOT: join(prefix, 'bin'),
    EM_NODE_JS: process.execPath,
  };
  return {
    run: (program, args) => run(program, args, env),
    read: (program, args) => run(program, args, env, 'pipe'),
  };
}

/** A folder that lasts as long as `use` runs. */
export function withTemporaryFolder<T>(use: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'keccak-lab-'));
  try {
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Runs a script's work, and reports a failure as one line. The tools have already printed their own details. */
export async function main(work: () => void | Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
