/** `npm run arduino -- FOLDER`: writes the sketch that times SHA3-256 on a real board. */
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { assembleSketch } from './sketch.ts';
import { main } from './toolchain.ts';

main(() => {
  const { positionals } = parseArgs({ allowPositionals: true });
  if (positionals.length !== 1) throw new Error('Usage: npm run arduino -- FOLDER');
  // npm runs scripts in the repository's root, and tells where it was called from.
  const sketch = assembleSketch(resolve(process.env.INIT_CWD ?? '.', positionals[0]));
  console.log(`Open ${sketch} in the Arduino IDE.`);
});
