/** The two shapes of table that give their unit away. Either guess is put to the user. */
import type { Column } from './columns.ts';
import { parseNumber, type Written } from './numbers.ts';
import type { Line } from './sheet.ts';
import { parseUnit, type TableUnit } from './units.ts';

/** In `1524 (381)` on a row marked `4x`, the figure for one of the batch. */
export function oneOfBatch({ byPoint: all, rest }: Written, { cells }: Line): number | undefined {
  const one = Number(/^\((\d+)\)$/.exec(rest)?.[1]);
  const ways = cells.map((cell) => /^(\d+)[x×]$/.exec(String(cell))?.[1]).find(Boolean);
  return Math.abs(all / Number(ways) - one) <= 1 ? one : undefined;
}

export function guessUnit(
  rows: readonly Line[],
  values: readonly Column[],
): { unit?: TableUnit; because: string } | undefined {
  const sample = rows.slice(0, 40);
  const isBatch = (row: Line): boolean => {
    const number = parseNumber(row.cells[values[0].index] ?? '');
    return number !== undefined && oneOfBatch(number, row) !== undefined;
  };
  if (2 * sample.filter(isBatch).length > sample.length)
    return {
      unit: parseUnit('cycles/permutation'),
      because: 'they are given for batches of parallel states',
    };

  const byLength = values
    .filter(({ says }) => says.length !== undefined)
    .sort((a, b) => Number(a.says.length) - Number(b.says.length));
  if (byLength.length < 3) return undefined;
  const at = (row: Line, { index }: Column): number => Number(parseNumber(row.cells[index] ?? '')?.byPoint);
  if (sample.every((row) => at(row, byLength[0]) > at(row, byLength[byLength.length - 1])))
    return { unit: parseUnit('cycles/byte'), because: 'they fall as messages grow, like a cost per byte' };
  return undefined;
}
