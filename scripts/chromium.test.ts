import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { findChromium } from './chromium.ts';

const folder = mkdtempSync(join(tmpdir(), 'keccak-lab-browser-'));
const chrome = join(folder, process.platform === 'win32' ? 'chrome.exe' : 'chrome');
writeFileSync(chrome, '', { mode: 0o755 });
mkdirSync(join(folder, 'chromium'));

afterEach(() => vi.unstubAllEnvs());
afterAll(() => rmSync(folder, { recursive: true }));

test('the setting comes first', () => {
  vi.stubEnv('CHROMIUM_PATH', chrome);
  expect(findChromium()).toBe(chrome);
});

test('a wrong setting is an error, not a reason to use another browser', () => {
  vi.stubEnv('CHROMIUM_PATH', folder);
  expect(findChromium).toThrow(`CHROMIUM_PATH is "${folder}"`);
});

test("finds a program on PATH, and passes over a folder with a browser's name", () => {
  vi.stubEnv('CHROMIUM_PATH', '');
  vi.stubEnv('PATH', [join(folder, 'missing'), folder].join(delimiter));
  expect(findChromium()).toBe(chrome);
});
