import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type StaticServer, serve } from './serve.ts';

const folder = mkdtempSync(join(tmpdir(), 'keccak-lab-serve-'));
let server: StaticServer;

beforeAll(async () => {
  const served = ['index.html', 'a b.txt', 'assets/a.js', 'assets/a.css', 'assets/a.wasm', 'assets/a.svg'];
  for (const file of [...served.map((name) => `app/${name}`), 'outside.txt', 'app-old/outside.txt']) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), file);
  }
  server = await serve({ root: join(folder, 'app'), basePath: '/lab/' });
});

afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

/** Unlike `fetch`, this sends the path without tidying it. */
function statusOf(path: string): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    get(server.url, { path }, (response) => resolve(response.resume().statusCode)).on('error', reject);
  });
}

test('listens on loopback, under the base path', () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/lab\/$/);
});

test.each([
  ['', 'index.html', 'text/html'],
  ['?from=slides', 'index.html', 'text/html'],
  ['a%20b.txt', 'a b.txt', 'text/plain'],
  ['assets/a.js', 'assets/a.js', 'text/javascript'],
  ['assets/a.css', 'assets/a.css', 'text/css'],
  ['assets/a.wasm', 'assets/a.wasm', 'application/wasm'],
  ['assets/a.svg', 'assets/a.svg', 'image/svg+xml'],
])('"%s" is %s, sent as %s with the security policy', async (path, file, type) => {
  const response = await fetch(server.url + path);
  expect(await response.text()).toBe(`app/${file}`);
  expect(response.headers.get('content-type')).toContain(type);
  expect(response.headers.get('content-security-policy')).toContain("default-src 'self'");
});

test.each([
  '/index.html',
  '/lab/missing.js',
  '/lab/assets/',
  '/lab/../outside.txt',
  '/lab/%2e%2e/outside.txt',
  '/lab/..%2foutside.txt',
  '/lab/..%5coutside.txt',
  '/lab/../app-old/outside.txt',
  '/lab/%',
  '/lab/index.html%00',
])('%s is not found', async (path) => {
  expect(await statusOf(path)).toBe(404);
});

test('a backwards range gets the whole file', async () => {
  const response = await fetch(server.url, { headers: { Range: 'bytes=5-2' } });
  expect(await response.text()).toBe('app/index.html');
});

test('only reading is allowed', async () => {
  expect((await fetch(server.url, { method: 'HEAD' })).status).toBe(200);
  expect((await fetch(server.url, { method: 'POST' })).status).toBe(405);
});
