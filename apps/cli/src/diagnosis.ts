/** What `keccak-lab diagnose` prints: lines for a person, or a report for `--json`. */
import {
  type Cause,
  type DigestDiagnosis,
  type DumpDiagnosis,
  describeDifference,
  laneHex,
  type Target,
} from '@keccak-lab/diagnose';
import { bytesToHex } from '@keccak-lab/keccak-ts';
import { spellOutControls } from './command.ts';

const describeCauses = (causes: readonly Cause[]): string[] =>
  causes.flatMap(({ title, explanation, fix }) => ['', `${title}. ${explanation}`, `  Fix: ${fix}`]);

export function describeDigest(
  fn: Target,
  { correct, expected, causes, alternatives, search, probes }: DigestDiagnosis,
): string[] {
  if (correct) {
    return [
      `The digest is right.${probes.length > 0 ? ' Some faults do not show on this message, so try these too:' : ''}`,
      ...probes.flatMap(({ messageBytes, digest, exposes }) => [
        '',
        `${messageBytes} bytes of 0xA3 must give ${bytesToHex(digest)}`,
        ...exposes.map((title) => `  exposes: ${title}`),
      ]),
    ];
  }
  const verdict = `The digest is wrong. ${fn.label} gives ${bytesToHex(expected)}`;
  if (causes.length === 0) {
    return [
      verdict,
      '',
      `Nothing fits. ${search}`,
      'Print the state after each step, and give that to --trace.',
    ];
  }
  return [
    verdict,
    `Yours is exactly what ${causes.length > 1 ? 'these faults give together' : 'this fault gives'}:`,
    ...describeCauses(causes),
    ...alternatives.map(
      (list) =>
        `\nOn this message it would be the same if: ${list.map(({ explanation }) => explanation).join(' ')}`,
    ),
  ];
}

export function digestReport(diagnosis: DigestDiagnosis): object {
  return {
    ...diagnosis,
    expected: bytesToHex(diagnosis.expected),
    probes: diagnosis.probes.map((probe) => ({ ...probe, digest: bytesToHex(probe.digest) })),
    firstDifference: null,
  };
}

export function describeDump({ description, remarks, firstDifference, causes }: DumpDiagnosis): string[] {
  const reading = [description, ...remarks].map(spellOutControls);
  if (!firstDifference) return ['Every state in the dump is right.', ...reading];
  const { lanes, theirs, ours } = firstDifference;
  return [
    describeDifference(firstDifference),
    ...reading,
    '',
    'x y  yours             right             difference',
    ...lanes.map(
      (i) =>
        `${i % 5} ${Math.floor(i / 5)}  ${[theirs[i], ours[i], theirs[i] ^ ours[i]].map(laneHex).join('  ')}`,
    ),
    ...describeCauses(causes),
  ];
}

export function dumpReport(diagnosis: DumpDiagnosis): object {
  const { states, firstDifference: found, ...rest } = diagnosis;
  const firstDifference = found && {
    ...found.position,
    line: found.line,
    lanes: found.lanes,
    suspects: found.suspects,
  };
  return { ...rest, firstDifference: firstDifference ?? null };
}
