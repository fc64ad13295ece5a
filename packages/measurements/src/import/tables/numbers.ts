/** Numbers as people write them, and what each tells of the file's decimal mark. */
import { type Cell, withoutMarks } from './sheet.ts';

export type DecimalMark = '.' | ',';

export interface Written {
  /** With a point as the decimal mark, and with a comma. They differ only for the likes of 1.234. */
  readonly byPoint: number;
  readonly byComma: number;
  /** The decimal mark that this number proves. */
  readonly proves?: DecimalMark;
  /** What follows it, such as a unit. */
  readonly rest: string;
}

const NUMBER =
  /^['~≈]?\s?([-+−]?)(\d{1,3}(?:[\s'’_]\d{3}(?!\d))+(?:[.,]\d+)?|[.,]?\d+(?:[.,]\d+)*)(e[-+]?\d+)?\s*(.*)$/i;
const EITHER_WAY = /^[1-9]\d{0,2}[.,]\d{3}$/;
const FORMS: readonly [RegExp, DecimalMark][] = [
  [/^(?:\d*\.\d+|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?)$/, '.'],
  [/^(?:\d*,\d+|[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?)$/, ','],
];

export function parseNumber(cell: Cell): Written | undefined {
  if (typeof cell === 'number') return { byPoint: cell, byComma: cell, rest: '' };
  const match = NUMBER.exec(cell);
  if (!match) return undefined;
  const [, sign, grouped, exponent = '', after] = match;
  const rest =
    after &&
    withoutMarks(after)
      .replace(/\s*(?:±|\+\/?-)\s*[\d.,]+\s*%?/, '')
      .trim();
  const digits = grouped.replace(/[\s'’_]/g, '');
  const read = (mark: DecimalMark): number => {
    const bare = mark === '.' ? digits.replaceAll(',', '') : digits.replaceAll('.', '').replace(',', '.');
    return (sign === '' || sign === '+' ? 1 : -1) * Number(bare + exponent);
  };
  if (!exponent && EITHER_WAY.test(digits)) return { byPoint: read('.'), byComma: read(','), rest };
  const proves = FORMS.find(([form]) => form.test(digits))?.[1];
  if (!proves && /\D/.test(digits)) return undefined;
  const value = read(proves ?? '.');
  return { byPoint: value, byComma: value, proves, rest };
}

/** The one decimal mark that these cells prove, if they prove just one. */
export function markOf(numbers: Iterable<Written | undefined>): DecimalMark | 'both' | undefined {
  let mark: DecimalMark | undefined;
  for (const number of numbers) {
    if (mark && number?.proves && number.proves !== mark) return 'both';
    mark ??= number?.proves;
  }
  return mark;
}

/** For counts of bytes and clocks in prose, where 1,024 can only be a whole number. */
export const wholeOf = ({ byPoint, byComma }: Written): number => Math.max(byPoint, byComma);
