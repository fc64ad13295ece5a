/** Where the timing runs. Each runtime loads the same minified bundle, as an app would ship it. */
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { build } from 'esbuild';
import { CHROMIUM_ARGS, findChromium } from '../scripts/chromium.ts';
import type * as Bundle from './measure.ts';

export interface Runtime {
  readonly label: string;
  measure: typeof Bundle.measure;
  close(): Promise<void>;
}

/** The bundle, as a URL that any runtime can import. */
export async function bundle(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('measure.ts', import.meta.url))],
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    write: false,
  });
  return `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`;
}

async function openNode(url: string): Promise<Runtime> {
  const { measure }: typeof Bundle = await import(url);
  return { label: `Node ${process.versions.node}`, measure, close: async () => {} };
}

async function openChromium(url: string): Promise<Runtime> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });
  const page = await browser.newPage();
  return {
    label: `Chromium ${browser.version()}`,
    measure: (...args) =>
      page.evaluate(`import('${url}').then((bundle) => bundle.measure(...${JSON.stringify(args)}))`),
    close: () => browser.close(),
  };
}

export const RUNTIMES: Record<string, (url: string) => Promise<Runtime>> = {
  node: openNode,
  chromium: openChromium,
};
