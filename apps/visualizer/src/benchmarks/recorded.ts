import { RECORDINGS } from '@keccak-lab/emulators';
import { INSTRUCTIONS, type Row, toRow } from '@keccak-lab/measurements';

const SOURCE = 'Keccak Lab’s code under qemu-user, recorded at build time';

/** Our own ARM back ends, in instructions. */
export function recordedRows(): Row[] {
  return RECORDINGS.flatMap(({ platform, label, summary, hashes, wraps }) =>
    [...hashes, ...wraps].flatMap(({ algorithm, counts }) =>
      counts.flatMap(({ messageBytes, total }) => {
        const figure = { algorithm, platform, implementation: label, messageBytes, note: summary };
        const row = toRow({ ...figure, value: total, unit: INSTRUCTIONS }, SOURCE, 'emulated');
        return typeof row === 'string' ? [] : [row];
      }),
    ),
  );
}
