/** Tables that stand side by side, where a figure must not take its neighbour's labels. */
import { ImportError } from '../reading.ts';
import type { Column } from './columns.ts';
import { wordsOf } from './headings.ts';
import type { Line } from './sheet.ts';
import { filled, isNumeric, type Table } from './split.ts';
import { staggeredLines } from './staggered.ts';

const MOST_PANELS = 64;

function checkAbreast(panels: number): void {
  if (panels > MOST_PANELS)
    throw new ImportError(`Over ${MOST_PANELS} tables stand side by side. Put them one below another.`);
}

const isFigure = ({ role, isUnexplained }: Column): boolean => role === 'value' || isUnexplained === true;
const isLabel = ({ role }: Column): boolean => role !== 'value' && role !== 'ignore';
const isSpacer = ({ heading, sample }: Column): boolean => heading === '' && sample === '';

/** One table may have both a board and a core, but not two functions, nor one heading twice. */
function repeats(label: Column, earlier: Column, between: readonly Column[]): boolean {
  if (label.role !== earlier.role || !between.some(isFigure)) return false;
  return (
    label.role === 'algorithm' ||
    wordsOf(label.heading) === wordsOf(earlier.heading) ||
    between.some(isSpacer)
  );
}

/** Where the second panel starts, and the labels further left that serve both. */
function firstCut(columns: readonly Column[]): { at: number; shared: Column[] } | undefined {
  for (const [i, label] of columns.entries()) {
    if (!isLabel(label)) continue;
    const first = columns.slice(0, i).findIndex((other, j) => repeats(label, other, columns.slice(j, i)));
    if (first < 0) continue;
    const between = columns.slice(first, i);
    // As in `MB/s, MHz, MB/s, MHz`.
    const followsItsFigure =
      columns.slice(0, first).some(isFigure) &&
      columns.findLastIndex(isFigure) < columns.findLastIndex(({ role }) => role === label.role);
    const spacer = between.findLastIndex(isSpacer);
    const hasSpacer = spacer > (followsItsFigure ? 0 : between.findLastIndex(isFigure));
    const at = hasSpacer ? first + spacer + 1 : followsItsFigure ? first + between.findIndex(isFigure) : i;
    const panel = columns.slice(at);
    const lacks = (other: Column): boolean => panel.every(({ role }) => role !== other.role);
    // Beside a table that names its own functions, nothing is borrowed across a gap.
    const standsAlone = hasSpacer && panel.some(({ role }) => role === 'algorithm');
    const shared = standsAlone ? [] : columns.slice(0, first).filter(isLabel).filter(lacks);
    if (panel.some(isFigure)) return { at, shared };
  }
  return undefined;
}

/** The columns of each panel, led by those that it shares with the first. Most tables are one panel. */
export function panelsOf(columns: readonly Column[]): Column[][] {
  const panels: Column[][] = [];
  let rest = [...columns];
  for (let cut = firstCut(rest); cut; cut = firstCut(rest)) {
    checkAbreast(panels.push(rest.slice(0, cut.at)) + 1);
    rest = [...cut.shared, ...rest.slice(cut.at)];
  }
  return [...panels, rest];
}

/** The first column of each panel that shares none, and so is a table with titles and rows of its own. */
function startsOf(columns: readonly Column[]): number[] {
  return panelsOf(columns)
    .filter((panel, i, all) => i === 0 || !all[i - 1].includes(panel[0]))
    .map(([{ index }]) => index);
}

function oneBelowAnother(lines: readonly Line[], starts: readonly number[]): Line[] {
  checkAbreast(starts.length);
  const isLone = (line: Line): boolean => filled(line).length === 1;
  return starts.flatMap((start, i) => {
    const own = lines.map((line) => ({ ...line, cells: line.cells.slice(start, starts[i + 1]) }));
    const top = own.findIndex((line) => filled(line).length > 0);
    const hasTitles = own.some(isLone);
    // A title at the far left is for all, until a table has titles of its own.
    const isForAll = (line: Line, at: number): boolean =>
      (at < top || !hasTitles) && isLone(line) && line.cells.slice(0, starts[1]).some(Boolean);
    const gap = { line: lines[0].line, cells: [] };
    return [gap, ...own.map((line, at) => (isForAll(lines[at], at) ? lines[at] : line))];
  });
}

/** The lines of a sheet, with tables that stood side by side moved one below another. Undefined if none did. */
export function unfold(
  lines: readonly Line[],
  tables: readonly { table: Table; columns: readonly Column[] }[],
): Line[] | undefined {
  const byLastRow = new Map<Line | undefined, number[]>(
    tables
      .filter(({ columns }) => columns.some(isFigure))
      .map(({ table, columns }) => [
        table.rows.findLast(({ cells }) => cells.some(isNumeric)),
        startsOf(columns),
      ]),
  );
  const staggered = staggeredLines(lines);
  if (staggered.size === 0 && [...byLastRow.values()].every((starts) => starts.length === 1))
    return undefined;

  // From the bottom up, since titles go with the table under them.
  const bands: { starts: number[]; lines: Line[] }[] = [];
  let below = [0];
  for (const line of lines.toReversed()) {
    below = staggered.get(line) ?? byLastRow.get(line) ?? below;
    const starts = line.kind === 'prose' ? [0] : below;
    if (String(bands.at(-1)?.starts) !== String(starts)) bands.push({ starts, lines: [] });
    bands[bands.length - 1].lines.push(line);
  }
  return bands.reverse().flatMap((band) => {
    band.lines.reverse();
    return band.starts.length > 1 ? oneBelowAnother(band.lines, band.starts) : band.lines;
  });
}
