/** The ways in which programs print states. */
import { inspect } from 'node:util';
import { type Snapshot, transposed } from './dump-program.ts';

type Lanes = readonly bigint[];
export const hex = (lane: bigint) => lane.toString(16).padStart(16, '0');
export const bytesOf = (a: Lanes) => Buffer.from(BigUint64Array.from(a).buffer);
const pairs = (a: Lanes) => bytesOf(a).toString('hex').match(/../g) as string[];
const chunks = <T>(items: readonly T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
const rows = (items: readonly string[], size: number, gap = ' ') =>
  chunks(items, size).map((row) => row.join(gap));
const offset = (n: number) => n.toString(16).padStart(8, '0');
const ascii = (row: string[]) =>
  Buffer.from(row.join(''), 'hex')
    .toString('latin1')
    .replace(/[^ -~]/g, '.');

export const FORMS = {
  grid: (a) => rows(a.map(hex), 5).join('\n'),
  columns: (a) => rows(transposed(a).map(hex), 5).join('\n'),
  unpadded: (a) =>
    rows(
      a.map((lane) => lane.toString(16)),
      5,
      '\t',
    ).join('\n'),
  '0x in upper case': (a) =>
    rows(
      a.map((lane) => `0x${hex(lane).toUpperCase()}`),
      5,
    ).join('\n'),
  'one line': (a) => a.map(hex).join(','),
  'lanes as in memory': (a) => rows(rows(pairs(a), 8, ''), 5).join('\n'),
  bytes: (a) => pairs(a).join(' '),
  'bytes with colons': (a) => rows(pairs(a), 20, ':').join('\n'),
  '16 bytes a line': (a) => rows(pairs(a), 16).join('\n').toUpperCase(),
  '400 digits': (a) => pairs(a).join(''),
  'wrapped digits': (a) => rows(pairs(a), 32, '').join('\n'),
  xxd: (a) =>
    chunks(pairs(a), 16)
      .map((row, i) => `${offset(16 * i)}: ${rows(row, 2, '').join(' ').padEnd(39)}  ${ascii(row)}`)
      .join('\n'),
  'hexdump -C': (a) => {
    const all = chunks(pairs(a), 16);
    const same = (i: number) => i > 0 && all[i].join() === all[i - 1].join();
    const lines = all.flatMap((row, i) => {
      if (same(i)) return same(i - 1) ? [] : '*';
      return `${offset(16 * i)}  ${rows(row, 8).join('  ').padEnd(48)}  |${ascii(row)}|`;
    });
    return [...lines, offset(200)].join('\n');
  },
  'C array': (a) =>
    `uint64_t A[25] = {\n${rows(
      a.map((lane) => `0x${hex(lane)}ULL,`),
      5,
    )
      .map((row, y) => `  ${row} /* y = ${y} */`)
      .join('\n')}\n};`,
  'Python nested': (a) =>
    `[${rows(transposed(a).map(String), 5, ', ')
      .map((row) => `[${row}]`)
      .join(', ')}]`,
  'Python hex': (a) => `[${a.map((lane) => `'0x${lane.toString(16)}'`).join(', ')}]`,
  numpy: (a) =>
    `array([${rows(
      a.map((lane) => String(lane).padStart(20)),
      3,
      ', ',
    ).join(',\n       ')}], dtype=uint64)`,
  'console.log': (a) => inspect(BigUint64Array.from(a), { colors: true }),
  JSON: (a) => JSON.stringify({ lanes: a.map(hex) }, null, 2),
  'Java longs': (a) => `[${a.map((lane) => BigInt.asIntN(64, lane)).join(', ')}]`,
  'Java bytes': (a) => `[${new Int8Array(bytesOf(a)).join(', ')}]`,
  'A[x][y]': (a) =>
    transposed(a)
      .map((lane, i) => `A[${Math.floor(i / 5)}][${i % 5}] = ${hex(lane)}`)
      .join('\n'),
  centred: (a) =>
    [3, 4, 0, 1, 2]
      .flatMap((y) => [3, 4, 0, 1, 2].map((x) => `[${x}, ${y}] = ${hex(a[x + 5 * y])}`))
      .join('\n'),
  'lane 7:': (a) => a.map((lane, i) => `lane ${i}: ${lane.toString(16)}`).join('\n'),
  'y=0:': (a) =>
    rows(a.map(hex), 5)
      .map((row, y) => `y=${y}: ${row}`)
      .join('\n'),
  'numbered rows': (a) =>
    rows(a.map(hex), 5)
      .map((row, y) => `${y} ${row}`)
      .join('\n'),
} satisfies Record<string, (a: Lanes) => string>;

const GREEK = { absorb: 'input', theta: 'θ', rho: 'ρ', pi: 'π', chi: 'χ', iota: 'ι' };
const opensRound = (s: Snapshot, before?: Snapshot) =>
  s.step !== 'absorb' && (before?.round !== s.round || before.step === 'absorb' || before.call !== s.call);

export const LABELS = {
  none: () => '',
  blank: () => '\n',
  full: (s) => `call ${s.call} round ${s.round} after ${s.step}\n`,
  'from 1': (s) =>
    s.step === 'absorb'
      ? `Block ${s.call + 1}, state after XOR:\n`
      : `Round ${s.round + 1} - ${s.step.toUpperCase()}:\n`,
  greek: (s) => `${GREEK[s.step]}\n`,
  headings: (s, before) =>
    `${opensRound(s, before) ? `\n--- Round ${s.round} ---\n\n` : ''}after_${s.step}:\n`,
  'rounds only': (s, before) => (opensRound(s, before) ? `Round #${s.round}\n` : '\n'),
} satisfies Record<string, (s: Snapshot, before?: Snapshot) => string>;

export const WRAPPERS = {
  plain: (text) => text,
  Windows: (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  log: (text) => text.replace(/^/gm, '2024-03-01 12:34:56,789 [DEBUG] keccak.py:42 - '),
  logcat: (text) => text.replace(/^/gm, '03-01 12:34:56.789  1234  1234 D Keccak  : '),
  colours: (text) => text.replace(/^.+$/gm, '\u001b[32m$&\u001b[0m'),
} satisfies Record<string, (text: string) => string>;

export const DETAILS = {
  steps: () => true,
  merged: (s) => s.step !== 'rho',
  'merged-twice': (s) => s.step !== 'rho' && s.step !== 'chi',
  rounds: (s) => s.step === 'iota' || s.step === 'absorb',
  calls: (s) => s.step === 'absorb' || (s.step === 'iota' && s.round === 23),
} satisfies Record<string, (s: Snapshot) => boolean>;

export function print(
  snapshots: readonly Snapshot[],
  form: (a: Lanes) => string = FORMS.grid,
  label: (s: Snapshot, before?: Snapshot) => string = LABELS.full,
): string {
  return snapshots.map((s, i) => `${label(s, snapshots[i - 1])}${form(s.lanes)}\n`).join('');
}
