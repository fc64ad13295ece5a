import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { serve } from '../apps/cli/src/serve.ts';

/** Playwright's global set-up: the built app on a free port, under a sub-path and its security policy. */
export default async function serveBuiltApp(): Promise<() => Promise<void>> {
  const root = fileURLToPath(new URL('../dist/app', import.meta.url));
  if (!existsSync(`${root}/index.html`)) throw new Error('The app is not built. Run `npm run build` first.');

  const server = await serve({ root, basePath: '/courses/keccak-lab/' });
  process.env.KECCAK_LAB_E2E_URL = server.url;
  return server.close;
}
