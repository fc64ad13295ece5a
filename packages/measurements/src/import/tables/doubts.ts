/** What a table may mean other than it was read. Each doubt becomes a warning. */
import { identify, labelOf } from '../../algorithms.ts';
import type { Figure } from '../../figure.ts';
import { type Column, isLabel } from './columns.ts';
import { vagueness } from './headings.ts';
import { isBlank, type Line } from './sheet.ts';
import { hasSeveral } from './split.ts';
import { isTotal, parseLength } from './units.ts';

/** A column that tells rows apart does so early. */
const SAMPLE_ROWS = 500;
/** Digest sizes in bits, and block sizes in bytes and in bits. */
const OTHER_SIZES = [64, 72, 104, 128, 136, 144, 160, 168, 224, 256, 384, 512, 576, 832, 1088, 1152, 1344];

/** Two lines with the same labels that differ in a column, and so may be two things and not two runs. */
function toldApart(rows: readonly Line[], labels: readonly Column[], by: Column): [Line, Line] | undefined {
  const firsts = new Map<string, Line>();
  let above: readonly unknown[] = [];
  for (const row of rows.slice(0, SAMPLE_ROWS)) {
    if (!hasSeveral(row)) firsts.clear();
    above = labels.map(({ index }, i) => row.cells[index] || above[i]);
    const first = firsts.get(above.join('\n'));
    if (first && (first.cells[by.index] ?? '') !== (row.cells[by.index] ?? '')) return [first, row];
    if (!first && hasSeveral(row)) firsts.set(above.join('\n'), row);
  }
  return undefined;
}

function* aboutLeftOut(rows: readonly Line[], columns: readonly Column[]): Generator<string> {
  const labels = columns.filter(isLabel);
  for (const column of columns) {
    const name = column.heading || column.id;
    if (column.isUnexplained)
      yield `The column "${name}" is left out, as nothing says that its numbers are speeds.`;
    else if (column.rival)
      yield `"${name}" and "${column.rival.heading}" could both be the ${column.rival.role}. "${column.rival.heading}" is used.`;
    else if (column.mayBeLabel) {
      const [one, other] = toldApart(rows, labels, column) ?? [];
      if (one && other)
        yield `Lines ${one.line} and ${other.line} count as two runs of one thing, though they differ in "${name}". If they are not, make that column the implementation.`;
    }
  }
}

function* aboutHeadings(columns: readonly Column[], firsts: ReadonlyMap<Column, Figure>): Generator<string> {
  const hasIterations = columns.some(({ heading }) =>
    /^(?:iterations|repetitions|reps|loops)$/i.test(heading),
  );
  const seen = new Set<string>();
  for (const column of columns) {
    const { heading } = column;
    const first = firsts.get(column);
    if (!first) continue;
    if (hasIterations && isTotal(first.unit))
      yield `"${heading}" is read as the cost of one message, and not divided by the iterations.`;
    if (seen.has(heading) && !isBlank(heading))
      yield `The columns headed "${heading}" count as runs of one thing. If they are not, name a platform or an implementation in each heading.`;
    seen.add(heading);
  }
}

function* aboutLengths(rows: readonly Line[], columns: readonly Column[]): Generator<string> {
  const column = columns.find(({ role }) => role === 'length');
  if (!column || column.why || vagueness(column.heading) < 2) return;
  const sizes = rows
    .slice(0, SAMPLE_ROWS)
    .flatMap(({ cells }) => parseLength(cells[column.index] ?? '') ?? []);
  if (sizes.length > 0 && sizes.every((size) => OTHER_SIZES.includes(size)))
    yield `"${column.heading}" is read as the message length in bytes, though it could be the size of the digest or the block.`;
}

export function doubtsAboutColumns(
  rows: readonly Line[],
  columns: readonly Column[],
  firsts: ReadonlyMap<Column, Figure>,
): string[] {
  if (!columns.some(({ role }) => role === 'value')) return [...aboutLeftOut([], columns)];
  return [...aboutLeftOut(rows, columns), ...aboutHeadings(columns, firsts), ...aboutLengths(rows, columns)];
}

/** "Rounds" may also be how often the benchmark ran. */
export function doubtsAboutRounds(figures: readonly (Figure & { line: number })[]): string[] {
  const checked = new Set<string>();
  for (const { algorithm, rounds, line } of figures) {
    if (rounds === undefined || checked.has(`${rounds} ${algorithm}`)) continue;
    checked.add(`${rounds} ${algorithm}`);
    const own = identify(algorithm);
    if (own.rounds !== null && own.rounds !== rounds)
      return [
        `Line ${line} is read as ${labelOf(own.name)} with ${rounds} rounds in place of ${own.rounds}. If "rounds" counts repetitions, leave that column out.`,
      ];
  }
  return [];
}
