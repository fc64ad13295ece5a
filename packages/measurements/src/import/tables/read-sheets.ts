/** From sheets of cells to a reading: the tables, their columns, the decimal mark, and the figures. */
import type { Figure } from '../../figure.ts';
import type { ColumnReading, ImportOptions, Reading } from '../reading.ts';
import { type Column, readColumns } from './columns.ts';
import { type Findings, TableReader } from './figures.ts';
import { type DecimalMark, markOf, parseNumber } from './numbers.ts';
import type { Cell, Sheet } from './sheet.ts';
import { splitTables, type Table } from './split.ts';
import { isTotal } from './units.ts';

type Read = { table: Table; columns: Column[] };

/** The user's answer, then the column's own evidence, then the whole file's, then the separator. */
function decimalMarks(
  tables: readonly Read[],
  options: ImportOptions,
  separator?: string,
): (column: Column, cell: Cell) => DecimalMark | undefined {
  let evidence: Map<Column, ReturnType<typeof markOf>> | undefined;
  let overall: Set<ReturnType<typeof markOf>>;
  return (column, cell) => {
    if (options.decimal) return options.decimal;
    if (!evidence) {
      evidence = new Map();
      for (const { table, columns } of tables)
        for (const other of columns) {
          // Versions such as 3.0 say nothing of how figures are written.
          const isText =
            other.role === 'implementation' || other.role === 'platform' || other.role === 'algorithm';
          if (isText || /version|date|note|comment/i.test(other.heading)) continue;
          const mark = markOf(table.rows.map(({ cells }) => parseNumber(cells[other.index] ?? '')));
          if (mark) evidence.set(other, mark);
        }
      overall = new Set(evidence.values());
    }
    const mark = evidence.get(column) ?? (overall.size > 1 ? 'both' : [...overall][0]);
    if (mark) return mark === 'both' ? undefined : mark;
    return separator === ',' && String(cell).includes('.') ? '.' : undefined;
  };
}

function readAs({ role, why, says }: Column, first: Figure | undefined): string {
  if (role === 'ignore') return `left out: ${why}`;
  if (role !== 'value') return role === 'length' ? 'message length' : role;
  if (!first) return 'no figure';
  const length = says.length === undefined ? undefined : `${says.length} bytes`;
  const parts = [
    `${first.value} ${first.unit.name}`,
    says.algorithm,
    says.platform,
    says.implementation,
    length,
  ];
  return parts.filter(Boolean).join(', ');
}

export function readSheets(
  format: string,
  sheets: readonly Sheet[],
  options: ImportOptions,
  separator?: string,
): Reading {
  const found: Findings = { figures: [], leftOut: [], questions: new Map(), firsts: new Map() };
  const tables = sheets
    .flatMap((sheet) => splitTables(sheet, found.leftOut))
    .map((table, i) => ({ table, columns: readColumns(table, i + 1, options) }));
  const markFor = decimalMarks(tables, options, separator);
  for (const { table, columns } of tables) new TableReader(table, columns, options, markFor, found).read();

  const columns = tables.flatMap(({ table, columns: own }) =>
    own
      .filter(({ heading, sample }) => heading || sample)
      .map((column): ColumnReading => {
        const { id, heading, role, sample } = column;
        const first = found.firsts.get(column);
        const title = tables.length > 1 ? (table.title ?? `Line ${table.line}`) : undefined;
        return {
          id,
          table: title,
          heading,
          role,
          unit: first?.unit.name,
          sample,
          readAs: readAs(column, first),
        };
      }),
  );
  const warnings = tables
    .flatMap((read) => read.columns.filter(({ isUnexplained }) => isUnexplained))
    .map(
      ({ heading, id }) =>
        `The column "${heading || id}" is left out, as nothing says that its numbers are speeds.`,
    );
  for (const [{ heading }, { unit }] of found.firsts)
    if (
      isTotal(unit) &&
      columns.some((column) => /^(?:iterations|repetitions|reps|loops)$/i.test(column.heading))
    )
      warnings.push(`"${heading}" is read as the cost of one message, and not divided by the iterations.`);
  if (sheets.length === 1) found.leftOut.sort((a, b) => a.line - b.line);
  return {
    format,
    figures: found.figures,
    columns,
    leftOut: found.leftOut,
    warnings: [...new Set(warnings)],
    questions: [...found.questions.values()],
  };
}
