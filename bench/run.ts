/** `npm run bench`: times the library beside its peers. docs/speed.md explains the method. */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { workloadNames } from './measure.ts';
import { table } from './report.ts';
import { bundle, RUNTIMES } from './runtimes.ts';

const DEFAULT_ROUNDS = 61;

const USAGE = `Usage: npm run bench -- [--runtime NAME] [--filter TEXT] [--rounds N]

  --runtime  ${Object.keys(RUNTIMES).join(' or ')} (default: each in turn)
  --filter   only the workloads whose name contains this: ${workloadNames.join('; ')}
  --rounds   samples of each contender (default: ${DEFAULT_ROUNDS})`;

function readOptions() {
  try {
    const { values } = parseArgs({
      options: { runtime: { type: 'string' }, filter: { type: 'string' }, rounds: { type: 'string' } },
    });
    const { runtime, filter = '' } = values;
    const runtimes = Object.keys(RUNTIMES).filter((name) => runtime === undefined || name === runtime);
    const workloads = workloadNames.filter((name) => name.toLowerCase().includes(filter.toLowerCase()));
    const rounds = Number(values.rounds ?? DEFAULT_ROUNDS);
    if (runtimes.length === 0) throw new Error(`There is no runtime "${runtime}".`);
    if (workloads.length === 0) throw new Error(`No workload's name contains "${filter}".`);
    if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds must be a whole number above 0.');
    return { runtimes, workloads, rounds };
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`);
    process.exit(2);
  }
}

const { runtimes, workloads, rounds } = readOptions();
const url = await bundle();
console.log(`${cpus()[0]?.model}, ${cpus().length} cores. Medians of ${rounds} interleaved rounds.`);
console.log("A time ratio above 1 means slower than the table's first row.");

for (const name of runtimes) {
  const runtime = await RUNTIMES[name](url);
  try {
    console.log(`\n### ${runtime.label}`);
    for (const workload of workloads)
      console.log(`\n${table(workload, await runtime.measure(workload, rounds))}`);
  } finally {
    await runtime.close();
  }
}
