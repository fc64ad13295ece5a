/** Puts the Arduino sketch and the code that it needs into one folder, as the Arduino IDE wants them. */
import { copyFileSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { FAST } from '../../native/asm/avr/index.ts';
import { ROOT } from '../workspace.ts';

const SKETCH = 'native/boards/arduino';
const CODE = ['native/state.h', 'native/sponge.h', 'native/sponge.c', FAST.header, ...FAST.sources];

/** Returns the path of the sketch's main file, which the IDE requires to be named after its folder. */
export function assembleSketch(destination: string): string {
  const folder = resolve(destination);
  const name = basename(folder);
  if (!/^\w[\w.-]{0,62}$/.test(name)) {
    throw new Error(
      `The Arduino IDE refuses the name "${name}". Use up to 63 letters, digits, _, - and points.`,
    );
  }
  if (existsSync(folder) && readdirSync(folder).length > 0) {
    throw new Error(`${folder} is not empty. Name a new folder, or remove this one first.`);
  }
  const copy = (from: string, to: string): void => {
    mkdirSync(dirname(join(folder, to)), { recursive: true });
    copyFileSync(join(ROOT, from), join(folder, to));
  };
  copy(`${SKETCH}/sketch.ino`, `${name}.ino`);
  copy(`${SKETCH}/README.md`, 'README.md');
  // The IDE compiles everything under src/. The tree is kept, for the sake of the #include lines.
  for (const file of CODE) copy(file, join('src', relative('native', file)));
  return join(folder, `${name}.ino`);
}
