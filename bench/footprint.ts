/** What the library costs beside time: bytes in an app's bundle, and memory while streaming. */
import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

const APPS = {
  'keccak-lab': `import { keccak_256 } from '@keccak-lab/keccak-wasm'; console.log(keccak_256(new Uint8Array(1)));`,
  'hash-wasm': `import { keccak } from 'hash-wasm'; keccak(new Uint8Array(1), 256).then(console.log);`,
  '@noble/hashes': `import { keccak_256 } from '@noble/hashes/sha3.js'; console.log(keccak_256(new Uint8Array(1)));`,
};

/** Streams 1 GB, and prints the process's peak resident memory after 100 MB and at the end. */
const STREAMING_APP = `
  import { hashStream, sha3_256 } from '@keccak-lab/keccak-wasm';
  async function* chunks() {
    const chunk = new Uint8Array(1e6).fill(0xa3);
    for (let megabytes = 1; megabytes <= 1000; megabytes++) {
      yield chunk;
      if (megabytes === 100 || megabytes === 1000) {
        console.log('  after', megabytes, 'MB:', (process.resourceUsage().maxRSS / 1024).toFixed(1), 'MiB');
      }
    }
  }
  await hashStream(sha3_256, chunks());`;

function bundled(contents: string): string {
  const stdin = { contents, resolveDir: import.meta.dirname };
  return buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false }).outputFiles[0].text;
}

console.log('An app with only Keccak-256, minified and gzipped:');
for (const [name, source] of Object.entries(APPS)) {
  console.log(`  ${name}: ${gzipSync(bundled(source), { level: 9 }).length} bytes`);
}

console.log('Peak memory of a Node process that streams into SHA3-256:');
execFileSync(process.execPath, ['--input-type=module'], {
  input: bundled(STREAMING_APP),
  stdio: ['pipe', 'inherit', 'inherit'],
});
