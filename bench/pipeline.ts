/** Times the scheduling of 100,000 blocks, in the shapes that cost most. Exits 1 past a second. */
import { nameOf, parseArchitecture, parseWorkload, schedule } from '@keccak-lab/pipeline';

for (const code of ['1', '6', '24', 'sub']) {
  for (const blocks of ['100000', '100000x1', '1000x100']) {
    const design = { ...parseArchitecture(code), outputBits: 224, narrowPort: true };
    const start = performance.now();
    schedule(design, parseWorkload(blocks));
    const ms = performance.now() - start;
    console.log(`${nameOf(design).padEnd(14)} ${blocks.padEnd(9)} ${ms.toFixed(0).padStart(4)} ms`);
    if (ms > 1000) process.exitCode = 1;
  }
}
