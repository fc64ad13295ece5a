import { defineConfig } from '@playwright/test';
import { CHROMIUM_ARGS, findChromium } from './scripts/chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'app', testMatch: '**/*.spec.ts', grepInvert: /@tour/ },
    // Every screen and every link of the course, which is too slow for `npm test`.
    { name: 'tour', testMatch: '**/*.{spec,tour}.ts', grep: /@tour|\.tour\.ts/, timeout: 300_000 },
  ],
  globalSetup: './scripts/e2e-server.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // A shared machine can stall for longer than any timeout. The report names a test that needed this.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  // Software WebGL on a small machine is slow to start.
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    // Each worker reads this file again, after the global set-up has chosen the port.
    baseURL: process.env.KECCAK_LAB_E2E_URL,
    viewport: { width: 1440, height: 900 },
    // Otherwise every test would download the whole app. offline.spec.ts allows it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_ARGS },
  },
});
