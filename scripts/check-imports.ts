import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkImports } from './imports/rules.ts';
import { filesUnder, ROOT } from './workspace.ts';

const files = [...filesUnder('apps'), ...filesUnder('packages')].filter((file) =>
  /\.[cm]?[jt]sx?$/.test(file),
);
const problems = checkImports(new Map(files.map((file) => [file, readFileSync(join(ROOT, file), 'utf8')])));

for (const problem of problems) console.error(problem);
console.log(`Import rules: ${files.length} files checked, ${problems.length} problems.`);
if (problems.length > 0) process.exitCode = 1;
