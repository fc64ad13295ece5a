// Runs before anything is installed, and on an old Node too: so no dependencies, and no recent syntax.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  // Vite's own range: the releases that can require() an ES module.
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  fail(
    `Keccak Lab needs Node 20.19 or a later 20, or 22.12 or newer. This is Node ${process.versions.node}.\n` +
      'Get a current one from https://nodejs.org, then run this command again.',
  );
}

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function lockedPackages(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** npm records what it installed in a lock of its own. Optional packages are other systems' binaries. */
function isInstalled() {
  const installed = lockedPackages(join(root, 'node_modules', '.package-lock.json'));
  return Object.entries(lockedPackages(join(root, 'package-lock.json')))
    .filter(([path, { optional }]) => path.includes('node_modules/') && !optional)
    .every(([path, { version }]) => path in installed && installed[path].version === version);
}

/** Without the flag, npm links the global package to its temporary clone, and then deletes the clone. */
function checkGlobalInstallFromGit() {
  const { npm_config_global: global, npm_config_install_links: copies } = process.env;
  if (global === 'true' && copies !== 'true' && basename(root).startsWith('git-clone')) {
    fail('To install Keccak Lab globally from git, add --install-links to the npm command.');
  }
}

function install() {
  checkGlobalInstallFromGit();
  console.error('Installing dependencies…');
  const verb = existsSync(join(root, 'node_modules')) ? 'install --no-save' : 'ci';
  // No dependency needs its install script, and the caller builds only what it uses.
  const what = '--ignore-scripts --include=dev --include=optional --no-audit --no-fund';
  // As part of `prepare`, this would inherit the flags of `npm install --global` or `npm pack --dry-run`.
  const command = `npm ${verb} ${what} --no-global --no-dry-run`;
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) fail(`Could not install the dependencies: "${command}" failed.`);
}

checkNode();
if (!process.argv.includes('--node-only') && !isInstalled()) install();
