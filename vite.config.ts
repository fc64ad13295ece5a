import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: 'apps/visualizer',
  base: './',
  plugins: [react()],
  resolve: { tsconfigPaths: true },
  worker: { format: 'es' },
  build: { outDir: '../../dist/app', emptyOutDir: true },
  test: { root: import.meta.dirname, include: ['{packages,apps}/**/*.test.ts'] },
});
