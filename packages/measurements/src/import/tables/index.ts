/** People's own tables: delimited text, Markdown, HTML and xlsx workbooks. */
import { ImportError, type ImportOptions, type Reading } from '../reading.ts';
import { delimitedLines } from './delimited.ts';
import { htmlLines, isHtml } from './html.ts';
import { isMarkdown, markdownLines } from './markdown.ts';
import { readSheets } from './read-sheets.ts';
import type { Cell } from './sheet.ts';

export { parseUnit } from './units.ts';

// biome-ignore lint/suspicious/noControlCharactersInRegex: tables are pasted from terminals
const COLOUR_CODE = /\x1b\[[\d;]*m/g;

/** East Asian keyboards type full-width digits, letters and brackets. Their comma is no separator, and stays. */
const narrow = (text: string): string =>
  text.replace(/[０-９Ａ-Ｚａ-ｚ（）［］．／－％]/g, (wide) => wide.normalize('NFKC'));

export function readTextTables(written: string, options: ImportOptions): Reading {
  const text = narrow(written)
    .replace(/^\ufeff/, '')
    .replace(COLOUR_CODE, '')
    .replace(/\r\n?/g, '\n');
  if (isHtml(text)) return readSheets('HTML table', [{ lines: htmlLines(text) }], options);
  if (isMarkdown(text)) return readSheets('Markdown table', [{ lines: markdownLines(text) }], options);
  const { lines, separator } = delimitedLines(text);
  const format = separator === '\t' ? 'TSV' : separator.trim() ? 'CSV' : 'Text table';
  return readSheets(format, [{ lines }], options, separator);
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'number') return value;
  // A spreadsheet may have turned 1.5 into the 1st of May, which must not pass for a number.
  return value instanceof Date
    ? `date ${value.toJSON()}`
    : narrow(String(value ?? ''))
        .replace(/\s+/g, ' ')
        .trim();
}

export async function readWorkbook(bytes: Uint8Array, options: ImportOptions): Promise<Reading> {
  const { default: readXlsx } = await import('read-excel-file/universal');
  const workbook = await readXlsx(new Uint8Array(bytes).buffer).catch((cause: unknown) => {
    throw new ImportError('This is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV.', {
      cause,
    });
  });
  const sheets = workbook.map(({ sheet, data }) => ({
    name: sheet,
    lines: data.map((cells, i) => ({ line: i + 1, cells: cells.map(cellOf) })),
  }));
  return readSheets('xlsx workbook', sheets, options);
}
