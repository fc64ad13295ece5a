// Runs before anything is installed, and on an old Node too: so no dependencies, and no recent syntax.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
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

function install() {
  console.error('Installing dependencies…');
  const verb = existsSync(join(root, 'node_modules')) ? 'install --no-save' : 'ci';
  // No dependency needs its install script, and the caller builds only what it uses.
  const command = `npm ${verb} --ignore-scripts --include=dev --include=optional --no-audit --no-fund`;
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) fail(`Could not install the dependencies: "${command}" failed.`);
}

checkNode();
if (!process.argv.includes('--node-only') && !isInstalled()) install();
