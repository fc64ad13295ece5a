/** Reads our own two exports back. */
import Papa from 'papaparse';
import * as z from 'zod/mini';
import { DATA_SET_FORMAT, EXPORT_VERSION, FIELD_TYPES, FIELDS } from './data-set.ts';
import { ImportError } from './import/reading.ts';
import { BASES, FAMILIES, KINDS, type Row } from './row.ts';
import { unguard } from './safe-csv.ts';
import { headingOf, VERSION_HEADING } from './tidy-csv.ts';

const text = z.nullable(z.string());
const amount = z.nullable(z.number().check(z.nonnegative()));
const positive = z.number().check(z.positive());

const ROW: z.ZodMiniType<Row> = z.object({
  algorithm: z.string(),
  rateBytes: amount,
  rounds: amount,
  platform: text,
  family: z.nullable(z.enum(FAMILIES)),
  implementation: text,
  messageBytes: amount,
  basis: z.enum(BASES),
  value: positive,
  unit: z.string(),
  clockMhz: z.nullable(positive),
  cyclesPerByte: z.nullable(positive),
  bytesPerSecond: z.nullable(positive),
  source: z.string(),
  kind: z.enum(KINDS),
  note: text,
});

const ENVELOPE = z.object({ format: z.literal(DATA_SET_FORMAT), version: z.optional(z.unknown()) });
const BODY = z.object({ name: z.string(), fields: z.array(z.string()), rows: z.array(z.array(z.unknown())) });

const OUR_JSON = new RegExp(`^\\s*\\{[^]*"format"\\s*:\\s*"${DATA_SET_FORMAT}"`);
const OUR_CSV = new RegExp(`^\\ufeff?"?${VERSION_HEADING}"?,`);

const damaged = (why: string): ImportError => new ImportError(`This Keccak Lab export is damaged: ${why}.`);

function checkVersion(version: unknown): void {
  if (version === EXPORT_VERSION) return;
  if (typeof version !== 'number' || !(version > EXPORT_VERSION)) throw damaged('it names no known version');
  throw new ImportError(
    `This export is in version ${version} of the format, and this Keccak Lab reads version ${EXPORT_VERSION}. Open it in a newer Keccak Lab.`,
  );
}

/** Makes rows of cells that stand under `headings`, in any order. */
function rowReader<Cell>(
  headings: readonly string[],
  nameOf: (field: keyof Row) => string,
  read: (cell: Cell, field: keyof Row) => unknown,
): (cells: readonly Cell[], index: number) => Row {
  const places = FIELDS.map((field) => headings.indexOf(nameOf(field)));
  if (places.includes(-1)) throw damaged(`it has no ${nameOf(FIELDS[places.indexOf(-1)])} column`);
  return (cells, index) => {
    if (cells.length !== headings.length)
      throw damaged(`row ${index + 1} has ${cells.length} cells and not ${headings.length}`);
    const values: Record<string, unknown> = {};
    FIELDS.forEach((field, i) => {
      values[field] = read(cells[places[i]], field);
    });
    const { data, error } = ROW.safeParse(values);
    if (data) return data;
    throw damaged(`the ${nameOf(error.issues[0].path[0] as keyof Row)} of row ${index + 1} is not valid`);
  };
}

/** Our JSON export with its name, or undefined for any other text. */
export function readDataSet(json: string): { name: string; rows: readonly Row[] } | undefined {
  if (!OUR_JSON.test(json)) return undefined;
  let parsed: unknown;
  try {
    parsed = JSON.parse(json.trimStart());
  } catch {
    throw damaged('it is not valid JSON, and may have been cut short');
  }
  const envelope = ENVELOPE.safeParse(parsed).data;
  if (!envelope) return undefined;
  checkVersion(envelope.version);
  const body = BODY.safeParse(parsed).data;
  if (!body) throw damaged('it lacks its name, fields or rows');
  return { name: body.name, rows: body.rows.map(rowReader(body.fields, String, (cell) => cell)) };
}

function readCell(cell: string, field: keyof Row): unknown {
  if (cell === '') return null;
  if (FIELD_TYPES[field] === 'text') return unguard(cell);
  return /^[\d.e+-]+$/i.test(cell) ? Number(cell) : cell;
}

function readTidyCsv(csv: string): readonly Row[] | undefined {
  if (!OUR_CSV.test(csv)) return undefined;
  // The header's own line ending, since a guess could be misled by those inside cells.
  const newline = (/\r\n|\r|\n/.exec(csv)?.[0] ?? '\n') as '\r\n' | '\r' | '\n';
  const { data, errors } = Papa.parse<string[]>(csv, { delimiter: ',', newline, skipEmptyLines: true });
  const [headings, ...lines] = data;
  if (errors.length > 0) throw damaged(`row ${errors[0].row} has a stray quotation mark`);
  for (const [version] of lines) checkVersion(Number(version));
  return lines.map(rowReader(headings, headingOf, readCell));
}

/** The rows of either export, or undefined if the text is neither. A damaged or newer one throws an `ImportError`. */
export function readExported(exported: string): readonly Row[] | undefined {
  return readDataSet(exported)?.rows ?? readTidyCsv(exported);
}
