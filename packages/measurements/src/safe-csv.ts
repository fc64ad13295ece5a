/** CSV whose text cells stay text in a spreadsheet. */

/**
 * Where a spreadsheet could start a formula. One that expects another separator starts cells after semicolons, tabs and
 * line breaks too. An apostrophe in such a place is guarded as well, so that the guards can be taken off again.
 */
const RISKY_START = /(^|[;\t\r\n])(?=[ \u00a0"]*[=+\-@＝＋－＠'])|^(?=[\t\r\n]|$)/g;
const GUARD = /(^|[;\t\r\n])'/g;

/** Empty text is a lone apostrophe, since an empty cell means null. */
function cellOf(value: string | number | null): string {
  if (typeof value !== 'string') return value === null ? '' : String(value);
  const text = value.replace(RISKY_START, "$1'");
  return /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A table as RFC 4180 has it, with an apostrophe before any text that a spreadsheet would run. */
export function safeCsv(
  header: readonly string[],
  rows: readonly (readonly (string | number | null)[])[],
): string {
  return [header, ...rows].map((cells) => `${cells.map(cellOf).join(',')}\r\n`).join('');
}

/** The text that `safeCsv` was given. */
export function unguard(cell: string): string {
  return cell.replace(GUARD, '$1');
}
