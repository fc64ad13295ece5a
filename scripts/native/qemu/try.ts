/** `tsx scripts/native/qemu/try.ts CORE BUILD` regenerates one build's assembly, and prints its counts. */
import { Outputs } from '../outputs.ts';
import { main, openToolchain, withTemporaryFolder } from '../toolchain.ts';
import { SUBJECTS } from './builds.ts';
import { buildProbe } from './probe.ts';
import { record } from './record.ts';

await main(() => {
  const names = SUBJECTS.map(({ core, build }) => `${core} ${build.name}`);
  const subject = SUBJECTS[names.indexOf(process.argv.slice(2).join(' '))];
  if (!subject) throw new Error(`Name a core and a build: ${names.join(', ')}.`);
  const outputs = new Outputs('write');
  for (const [path, text] of Object.entries(subject.build.generated ?? {})) outputs.put(path, text);

  const { permutations, hashes, wraps } = withTemporaryFolder((folder) =>
    record(buildProbe(openToolchain(), subject, folder), subject),
  );
  console.log('Instructions in a permutation:', permutations);
  for (const { algorithm, counts } of [...hashes, ...wraps]) {
    const perByte = counts.map(
      ({ messageBytes, total }) => `${(total / messageBytes).toFixed(1)} at ${messageBytes} B`,
    );
    console.log(`${algorithm}, per byte: ${perByte.join(', ')}`);
  }
});
