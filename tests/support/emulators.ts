import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { BootOptions } from '@keccak-lab/emulators';

export const BOOT_OPTIONS: BootOptions = {
  fetchV86: () => readFile(createRequire(import.meta.url).resolve('v86/build/v86.wasm')),
};
