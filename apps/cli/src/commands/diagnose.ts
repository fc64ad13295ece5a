import {
  type Cause,
  DiagnosisError,
  type DigestDiagnosis,
  type DumpDiagnosis,
  describeDifference,
  diagnoseDigest,
  diagnoseDump,
  exportTrace,
  MOST_DUMP_BYTES,
  parseDigest,
  READINGS,
  type Reading,
  TARGETS,
  type Target,
} from '@keccak-lab/diagnose';
import { bytesToHex, hexToBytes } from '@keccak-lab/keccak-ts';
import { decodeAnyText } from '@keccak-lab/measurements';
import {
  CommandError,
  EXIT,
  type ExitCode,
  parseArguments,
  print,
  spellOutControls,
  UsageError,
} from '../command.ts';
import { readLimited } from '../read-limited.ts';
import { findFunction } from '../sum/functions.ts';

const READING_OPTIONS = Object.keys(READINGS) as (keyof Reading)[];

export const help = `Usage: keccak-lab diagnose [--fn F] (--hex MSG | --text MSG)
         (--digest HEX | --trace FILE | --export) [options]

Explains why your own implementation gives a wrong result, and exits 1 if it does.

  --digest HEX   tries known faults, alone and in pairs, until one gives it
  --trace FILE   finds the first wrong state in a dump; - is standard input
  --export       prints the right states, in the Keccak team's layout

Options:
  --fn F         as for "keccak-lab sum"; sha3-256 by default
  --length N     the bytes of an XOF's output, for --export
  --calls-only   leaves the rounds out of --export's text
  --json         print JSON

If a dump is misread, set any of:
${READING_OPTIONS.map((name) => `  --${name.padEnd(13)}${Object.keys(READINGS[name]).join(', ')}`).join('\n')}`;

const text = { type: 'string' } as const;
const OPTIONS = {
  fn: { ...text, default: 'sha3-256' },
  hex: text,
  text,
  digest: text,
  trace: text,
  export: { type: 'boolean' },
  'calls-only': { type: 'boolean' },
  length: text,
  json: { type: 'boolean' },
  numbers: text,
  order: text,
  bytes: text,
  states: text,
  input: text,
} as const;

type Values = ReturnType<typeof parseArguments<{ options: typeof OPTIONS }>>['values'];

export async function run(args: string[]): Promise<ExitCode> {
  const { values } = parseArguments({ args, options: OPTIONS });
  const fn = TARGETS.find(({ name }) => name === findFunction(values.fn)?.name);
  if (!fn)
    throw new UsageError(
      `--fn must be one of ${TARGETS.map(({ name }) => name).join(', ')}, not "${values.fn}"`,
    );
  const message = readMessage(values);
  if ([values.digest, values.trace, values.export].filter((given) => given !== undefined).length !== 1) {
    throw new UsageError('give one of --digest, --trace and --export');
  }
  if (
    values.length !== undefined &&
    !(values.export && fn.extendable && /^[1-9]\d{0,3}$/.test(values.length))
  ) {
    throw new UsageError('--length is from 1 to 9999, and goes only with --export of an XOF');
  }

  try {
    if (values.digest !== undefined) return await fromDigest(fn, message, values.digest, values);
    if (values.trace !== undefined) return await fromDump(fn, message, values.trace, values);
    await print(
      exportTrace(
        fn,
        message,
        Number(values.length ?? fn.outputBytes),
        values.json ? 'json' : values['calls-only'] ? 'calls' : 'text',
      ).replace(/\n$/, ''),
    );
    return EXIT.success;
  } catch (error) {
    throw error instanceof DiagnosisError ? new CommandError(error.message) : error;
  }
}

function readMessage({ hex, text: typed }: Values): Uint8Array {
  if ((hex === undefined) === (typed === undefined))
    throw new UsageError('give the message once, as --hex or as --text');
  if (hex === undefined) return new TextEncoder().encode(typed);
  const digits = hex.replace(/^0x/i, '').replace(/\s/g, '');
  if (!/^([\da-f]{2})*$/i.test(digits))
    throw new UsageError('--hex must be pairs of hex digits. For text, use --text');
  return hexToBytes(digits);
}

function readDigest(printed: string): Uint8Array {
  try {
    const digest = parseDigest(printed);
    if (digest.length === 0) throw new DiagnosisError('The digest is empty.');
    return digest;
  } catch (error) {
    throw error instanceof DiagnosisError ? new UsageError(`--digest: ${error.message}`) : error;
  }
}

const describeCauses = (causes: readonly Cause[]): string[] =>
  causes.flatMap(({ title, explanation, fix }) => ['', `${title}. ${explanation}`, `  Fix: ${fix}`]);

function describeDigest(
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

async function fromDigest(
  fn: Target,
  message: Uint8Array,
  printed: string,
  { json }: Values,
): Promise<ExitCode> {
  const diagnosis = diagnoseDigest(fn, message, readDigest(printed));
  const report = {
    ...diagnosis,
    expected: bytesToHex(diagnosis.expected),
    probes: diagnosis.probes.map((probe) => ({ ...probe, digest: bytesToHex(probe.digest) })),
    firstDifference: null,
  };
  await print(json ? JSON.stringify(report) : describeDigest(fn, diagnosis).join('\n'));
  return diagnosis.correct ? EXIT.success : EXIT.failure;
}

function readReading(values: Values): Partial<Reading> {
  const given = READING_OPTIONS.filter((name) => values[name] !== undefined).map((name) => {
    const allowed = Object.keys(READINGS[name]);
    if (allowed.includes(values[name] ?? '')) return [name, values[name]];
    throw new UsageError(`--${name} must be one of ${allowed.join(', ')}, not "${values[name]}"`);
  });
  return Object.fromEntries(given);
}

const laneHex = (lane: bigint): string => lane.toString(16).padStart(16, '0');

function describeDump({ description, remarks, firstDifference, causes }: DumpDiagnosis): string[] {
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

async function fromDump(fn: Target, message: Uint8Array, path: string, values: Values): Promise<ExitCode> {
  const reading = readReading(values);
  const diagnosis = diagnoseDump(fn, message, decodeAnyText(readLimited(path, MOST_DUMP_BYTES)), reading);
  const { states, firstDifference: found, ...rest } = diagnosis;
  const firstDifference = found && {
    ...found.position,
    line: found.line,
    lanes: found.lanes,
    suspects: found.suspects,
  };
  await print(
    values.json
      ? JSON.stringify({ ...rest, firstDifference: firstDifference ?? null })
      : describeDump(diagnosis).join('\n'),
  );
  return diagnosis.correct ? EXIT.success : EXIT.failure;
}
