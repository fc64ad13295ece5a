type Cell = string | number | null;

/** Columns for a terminal: text on the left, and numbers on the right with equal decimals. Null is a dash. */
export function formatTable(headings: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const columns = headings.map((heading, i) => {
    const cells = rows.map((row) => row[i]);
    const minimumFractionDigits = cells.some((cell) => typeof cell === 'number' && cell % 1 !== 0) ? 1 : 0;
    const texts = [
      heading,
      ...cells.map((cell) => cell?.toLocaleString('en', { minimumFractionDigits }) ?? '-'),
    ];
    const width = Math.max(...texts.map((text) => text.length));
    const isText = cells.some((cell) => typeof cell === 'string');
    return texts.map((text) => (isText ? text.padEnd(width) : text.padStart(width)));
  });
  return columns[0]
    .map((_, row) =>
      columns
        .map((column) => column[row])
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
