/** What every kind of table file becomes before its meaning is read. */

/** Only a workbook has cells that are numbers already. Text is trimmed. */
export type Cell = string | number;

export interface Line {
  /** From 1. */
  readonly line: number;
  readonly cells: readonly Cell[];
  /** Where the markup says so. */
  readonly kind?: 'header' | 'prose';
  /** For prose that is a heading: 1 to 6. */
  readonly level?: number;
}

export interface Sheet {
  readonly name?: string;
  readonly lines: readonly Line[];
}

export const textOf = ({ cells }: Line): string => cells.filter((cell) => cell !== '').join(' | ');

/** Only the first few letters, since (s) is a unit. */
const FOOTNOTE_MARKS = /(?:\s*(?:[*†‡§¹²³⁰⁴-⁹]+|\[\^?\d{1,2}\]|[[(][a-f][\])]))+$/;

export const withoutMarks = (text: string): string =>
  text.length > 200 ? text : text.replace(FOOTNOTE_MARKS, '');

const BLANK = /^(?:[-–—?.]*|#?n[./]?[ad]\.?|nan|null|none|tbd)$/i;

export const isBlank = (cell: Cell): boolean => typeof cell === 'string' && BLANK.test(cell);

/** Labels repeat, and a long table must not pay for each again. */
export function remembering<T>(work: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (!known.has(text)) known.set(text, work(text));
    return known.get(text) as T;
  };
}
