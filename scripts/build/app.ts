import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from '../workspace.ts';

export async function buildApp(outDir: string): Promise<void> {
  // Vite follows an inherited NODE_ENV, and would then ship React's development build.
  process.env.NODE_ENV = 'production';
  await build({ configFile: join(ROOT, 'vite.config.ts'), logLevel: 'warn', build: { outDir } });
}
