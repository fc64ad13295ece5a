/** What `keccak-lab measure --recorded` prints. */
import type { Recording } from '@keccak-lab/emulators';
import { formatTable } from './table.ts';

const QUOTED_BYTES = 500;

/** A row for each build that hashes. Builds on pairs run only Keyak, and are listed in their core's row for intrinsics. */
export function recordedRows(recordings: readonly Recording[]): object[] {
  return recordings.flatMap(({ cpu, implementation, permutations, hashes, wraps }) => {
    const quoted = hashes[0]?.counts.find(({ messageBytes }) => messageBytes === QUOTED_BYTES);
    if (!quoted) return [];
    const paired = recordings
      .filter((other) => other.cpu === cpu && other.permutations.pair && implementation === 'intrinsics')
      .map((other) => ({
        implementation: other.implementation,
        perPair: other.permutations.pair,
        wraps: other.wraps,
      }));
    return {
      cpu,
      implementation,
      unit: 'instructions',
      ...quoted,
      perPermutation: permutations.p1600,
      memoryAccesses: null,
      perPermutation800: permutations.p800 ?? null,
      hashes,
      wraps,
      paired,
    };
  });
}

export function describeRecorded(recordings: readonly Recording[]): string {
  const hashing = formatTable(
    [
      'cpu',
      'implementation',
      'f[1600]',
      'f[800]',
      'two f[1600]',
      '256 fixed',
      'per block',
      '512 fixed',
      'per block',
    ],
    recordings.map(({ cpu, implementation, permutations: { p1600, p800, pair }, hashes }) => [
      cpu,
      implementation,
      ...[p1600, p800, pair, ...[0, 1].flatMap((i) => [hashes[i]?.fixed, hashes[i]?.perBlock])].map(
        (count) => count ?? null,
      ),
    ]),
  );
  const lines = [
    'Instructions, not cycles: recorded under qemu-user when Keccak Lab was built.',
    '',
    'Permutations, SHA3-256 and SHA3-512. The fixed cost is that of the empty message.',
    hashing,
  ];

  const wrapping = recordings.filter(({ wraps }) => wraps.length > 0);
  if (wrapping.length === 0) return lines.join('\n');
  const algorithms = wrapping[0].wraps.map(({ algorithm }) => algorithm);
  const perByte = ({ wraps }: Recording, algorithm: string): number | null => {
    const longest = wraps.find((wrap) => wrap.algorithm === algorithm)?.counts.at(-1);
    return longest ? Math.round((10 * longest.total) / longest.messageBytes) / 10 : null;
  };
  const keyak = formatTable(
    ['cpu', 'implementation', ...algorithms],
    wrapping.map((one) => [
      one.cpu,
      one.implementation,
      ...algorithms.map((algorithm) => perByte(one, algorithm)),
    ]),
  );
  const bytes = wrapping[0].wraps[0].counts.at(-1)?.messageBytes;
  return [...lines, '', `Keyak's Wrap, per byte of ${bytes}`, keyak].join('\n');
}
