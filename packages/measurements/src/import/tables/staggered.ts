/** Finds tables that stand side by side at different heights, where no one line is the header of them all. */
import { labelRole } from './headings.ts';
import { type Line, remembering } from './sheet.ts';
import { filled, isNumeric } from './split.ts';
import { findUnit } from './units.ts';

/** The cells of a line that head one table: from its first label to its last unit. */
interface Header {
  readonly line: Line;
  readonly from: number;
  readonly to: number;
}

type Kind = 'label' | 'unit' | 'text';

function headersIn(line: Line, kindOf: (text: string) => Kind): Header[] {
  const headers: Header[] = [];
  let from = -1;
  for (const [i, cell] of line.cells.entries()) {
    if (cell === '' || isNumeric(cell)) from = -1;
    else if (kindOf(String(cell)) === 'label') {
      if (from < 0 || (cell === line.cells[from] && headers.at(-1)?.from === from)) from = i;
    } else if (from >= 0 && kindOf(String(cell)) === 'unit') {
      if (headers.at(-1)?.from === from) headers.pop();
      headers.push({ line, from, to: i });
    }
  }
  return headers;
}

/** Columns that are no label, such as `Name`, may stand between the gap and the first label. */
function leftEdge({ line, from }: Header, after: number): number {
  const edge = line.cells.slice(0, from).findLastIndex((cell) => cell === '' || isNumeric(cell)) + 1;
  return edge > after ? edge : from;
}

function startsOf(headers: readonly Header[]): number[] | undefined {
  const [first, ...others] = headers.toSorted((a, b) => a.from - b.from);
  const starts = [0];
  let reached = first?.to;
  for (const header of others) {
    if (header.from > reached) starts.push(leftEdge(header, reached));
    reached = Math.max(reached, header.to);
  }
  // Headers that always share their line may be parts of one, and share labels.
  const isLevel = new Set(headers.map(({ line }) => line)).size * starts.length === headers.length;
  return starts.length === 1 || isLevel ? undefined : starts;
}

/** For each line of such tables, the columns where they start. */
export function staggeredLines(lines: readonly Line[]): Map<Line, number[]> {
  const kindOf = remembering((text): Kind => (labelRole(text) ? 'label' : findUnit(text) ? 'unit' : 'text'));
  const found = new Map<Line, number[]>();
  let top = 0;
  for (let end = 0; end <= lines.length; end++) {
    if (end < lines.length && lines[end].kind !== 'prose' && filled(lines[end]).length > 0) continue;
    const block = lines.slice(top, end);
    const starts = startsOf(block.flatMap((line) => headersIn(line, kindOf)));
    if (starts) for (const line of block) found.set(line, starts);
    top = end + 1;
  }
  return found;
}
