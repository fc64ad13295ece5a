// A library's `prepack`, and with --remove its `postpack`: npm packs only what is inside the package's folder.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from './workspace.ts';

const { values, positionals } = parseArgs({
  options: { remove: { type: 'boolean' } },
  allowPositionals: true,
});
const [name] = positionals;

for (const [staged, source] of Object.entries({ dist: `dist/${name}`, LICENSE: 'LICENSE' })) {
  const target = join(ROOT, 'packages', name, staged);
  rmSync(target, { recursive: true, force: true });
  if (!values.remove) cpSync(join(ROOT, source), target, { recursive: true });
}
