import { fileURLToPath } from 'node:url';
import { type Browser, chromium } from '@playwright/test';
import { serve } from '../apps/cli/src/serve.ts';
import { CHROMIUM_ARGS, findChromium } from './chromium.ts';

export const APP_FOLDER = fileURLToPath(new URL('../dist/app', import.meta.url));

/** Serves the built app and starts a browser, for as long as `use` runs. */
export async function withBuiltApp(use: (browser: Browser, url: string) => Promise<void>): Promise<void> {
  const server = await serve({ root: APP_FOLDER });
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });
  try {
    await use(browser, server.url);
  } finally {
    await browser.close();
    await server.close();
  }
}
