/** Cuts runs of values into states of 25 lanes, as they were printed. */
import type { State } from '@keccak-lab/keccak-ts';
import { DiagnosisError } from '../functions.ts';
import type { Reading } from './diagnosis.ts';
import { isStep, type Label } from './labels.ts';
import type { Row, Run } from './runs.ts';
import { sideValues } from './side-values.ts';
import { inIndexOrder, withoutCounters } from './subscripts.ts';

export interface Printed {
  readonly line: number;
  readonly label: Label;
  readonly example: number;
  readonly form: 'lanes' | 'bytes';
  /** In the order of printing. Lanes printed as bytes begin with their low byte. */
  readonly lanes: State;
}

export interface Contents {
  readonly states: Printed[];
  /** The lines where values begin that are no state. */
  readonly leftOut: number[];
  /** The first line with a lane that does not fit in 64 bits. */
  overflow?: number;
}

type Numbers = Reading['numbers'];
const MOST_STATES = 100_000;
const BYTES = Array.from({ length: 256 }, (_, byte) => BigInt(byte));
const LANE_LIMIT = 2n ** 64n;

const isPrefixed = (value: string): boolean => /^-?0x/i.test(value);

function valuesOf(rows: readonly Row[]): string[] {
  const all: string[] = [];
  for (const { values } of rows) for (const value of values) all.push(value);
  return all;
}

/** The base that the digits themselves prove, if they do. */
function provenBase(values: readonly string[]): Numbers | undefined {
  const bare = values.filter((value) => !isPrefixed(value));
  if (bare.length === 0 || bare.some((value) => /[a-f]/i.test(value))) return 'hex';
  if (bare.some((value) => /^(-\d|[1-9]\d{16,19}$)/.test(value))) return 'decimal';
  return bare.some((value) => /^0\d/.test(value)) ? 'hex' : undefined;
}

/** The bases in which the dump can be read, the likelier first. */
export function basesOf(runs: readonly Run[]): Numbers[] {
  for (const { rows, label } of runs) {
    const values = label.other ? [] : valuesOf(rows.slice(0, 400));
    const base = values.length >= 25 ? provenBase(values) : undefined;
    if (base) return [base];
  }
  return ['decimal', 'hex'];
}

function parse(value: string, base: Numbers, line: number): bigint {
  if (value.length === 2 && base === 'hex' && value[0] !== '-') return BYTES[Number.parseInt(value, 16)];
  const digits = value[0] === '-' ? value.slice(1) : value;
  const prefixed = isPrefixed(digits);
  if (digits.length > 2000) throw new DiagnosisError(`Line ${line}: a lane has ${digits.length} digits.`);
  if (base === 'decimal' && !prefixed && /\D/.test(digits)) {
    throw new DiagnosisError(`Line ${line}: "${value.slice(0, 40)}" is not a decimal number.`);
  }
  const size = BigInt(base === 'hex' && !prefixed ? `0x${digits}` : digits);
  return value[0] === '-' ? -size : size;
}

interface Shape {
  readonly form: Printed['form'];
  /** Strings of hex are cut into bytes. */
  readonly rows: readonly Row[];
  readonly count: number;
  readonly whole: boolean;
}

function shapeOf(rows: readonly Row[], base: Numbers): Shape {
  const digits = valuesOf(rows).map((value) => value.replace(/^-?(0x)?/i, ''));
  const count = digits.length;
  const width = digits[0].length;
  const sameWidth = digits.slice(0, -1).every(({ length }) => length === width);
  const wrapped =
    width >= 32 && digits.every(({ length }) => length <= width && length % 2 === 0 && length > 2);
  const isString = wrapped || (sameWidth && (width > 20 ? width % 2 === 0 : width === 4 && count >= 100));
  if (isString && (base === 'hex' || width > 40)) {
    const cut = (value: string) => (value.replace(/^0x/i, '').match(/../g) ?? []).map((byte) => `0x${byte}`);
    const bytes = rows.map((row) => ({ ...row, index: undefined, values: row.values.flatMap(cut) }));
    const total = digits.reduce((sum, { length }) => sum + length, 0) / 2;
    return { form: 'bytes', rows: bytes, count: Math.floor(total), whole: total % 200 === 0 };
  }
  // Java's Integer.toHexString extends the sign of a byte.
  const isByte = (value: string) => value.length <= (base === 'hex' ? 2 : 3) || /^f{6}[89a-f].$/i.test(value);
  const bytes = digits.every(isByte) && (count !== 25 || digits.every(({ length }) => length === 2));
  return { form: bytes ? 'bytes' : 'lanes', rows, count, whole: count % (bytes ? 200 : 25) === 0 };
}

/** Whether values that make no whole state were meant as one. */
function meantAsState({ form, count }: Shape, { step, round }: Label): boolean {
  if (isStep(step)) return count > 1;
  if (form === 'lanes') return count > (round === undefined ? 21 : 5) || (count > 5 && step === 'input');
  return count > 168 || (round !== undefined && count > 5);
}

function incomplete({ form, rows, count }: Shape): DiagnosisError {
  const size = form === 'bytes' ? 200 : 25;
  const [first] = rows;
  const usual =
    rows[rows.length > 2 && rows[1].values.length === rows[2].values.length ? 1 : 0].values.length;
  const odd = size % usual === 0 ? rows.find((row) => row.values.length !== usual) : undefined;
  const last = rows[rows.length - 1];
  const place = first.line === last.line ? 'this line has' : `lines ${first.line} to ${last.line} have`;
  return new DiagnosisError(
    `Line ${(odd ?? (count > 2 * size ? last : first)).line}: a state has ${size} ${form}, but ${place} ${count}. ` +
      'Look for a missing, extra or mistyped value.',
  );
}

type Cell = Pick<Row, 'line' | 'text' | 'index'> & { readonly value: string };

/** One state at a time, so that a long run is never held twice. */
function* cellsByState({ form, rows }: Shape): Generator<[number, Cell[]]> {
  let cells: Cell[] = [];
  let count = 0;
  for (const { values, line, index, text } of rows) {
    for (const value of values) {
      cells.push({ value, line, text, index: values.length === 1 ? index : undefined });
      if (cells.length < (form === 'bytes' ? 200 : 25)) continue;
      yield [count++, cells];
      cells = [];
    }
  }
}

function addStates(contents: Contents, shape: Shape, run: Run, base: Numbers): void {
  const { form } = shape;
  for (const [n, own] of cellsByState(shape)) {
    const { line } = own[0];
    if (
      form === 'lanes' &&
      own.every(({ value }) => /^(0x)?(.{4}|.{8})$/i.test(value) && value.length < 11)
    ) {
      throw new DiagnosisError(`Line ${line}: these lanes are too short. Print 25 lanes of 64 bits.`);
    }
    const numbers = inIndexOrder(own).map((cell) => parse(cell.value, base, cell.line));
    const tooWide = numbers.findIndex((number) => number >= LANE_LIMIT || -number > LANE_LIMIT);
    if (tooWide >= 0) contents.overflow ??= own[tooWide].line;
    const lanes = Array.from({ length: 25 }, (_, i) =>
      form === 'lanes'
        ? BigInt.asUintN(64, numbers[i])
        : numbers.slice(8 * i, 8 * i + 8).reduceRight((lane, byte) => (lane << 8n) | (byte & 255n), 0n),
    );
    const repeated = own[0].text !== '';
    const label = n === 0 || (repeated && isStep(run.label.step)) ? run.label : {};
    if (contents.states.push({ line, label, example: run.example, form, lanes }) > MOST_STATES) {
      throw new DiagnosisError(`Line ${line}: the dump passes the limit of 100,000 states.`);
    }
  }
}

function withoutSides(shape: Shape, base: Numbers, { leftOut }: Contents): Shape {
  const { form, rows, count } = shape;
  if (form !== 'lanes' || count <= 25 || rows.some(({ values }) => values.length % 5 !== 0)) return shape;
  const lanes = rows.flatMap(({ values, line }) =>
    values.map((value) => BigInt.asUintN(64, parse(value, base, line))),
  );
  const sides = sideValues(lanes);
  // In a sparse state, a row may equal the parities by chance.
  if ((count - sides.size) % 25 !== 0 && shape.whole) return shape;
  let place = 0;
  const kept = rows.flatMap((row) => {
    const values = row.values.filter(() => !sides.has(place++));
    if (values.length < row.values.length) leftOut.push(row.line);
    return values.length > 0 ? { ...row, values } : [];
  });
  return { form, rows: kept, count: count - sides.size, whole: (count - sides.size) % 25 === 0 };
}

function paragraphsOf(rows: readonly Row[]): Row[][] {
  const paragraphs: Row[][] = [];
  for (const row of rows) {
    if (row.afterBlank || paragraphs.length === 0) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(row);
  }
  return paragraphs;
}

/** `forced` is set where the user chose the base. */
export function contentsOf(runs: readonly Run[], usual: Numbers, forced: boolean): Contents {
  const contents: Contents = { states: [], leftOut: [] };
  for (const run of runs) {
    if (run.label.other) {
      contents.leftOut.push(run.rows[0].line);
      continue;
    }
    const rows = withoutCounters(run.rows);
    const base = forced ? usual : (provenBase(valuesOf(rows)) ?? usual);
    // Blank lines part states from side values, unless they part the rows of each state.
    const parts = paragraphsOf(rows).map((paragraph) => shapeOf(paragraph, base));
    const shapes = parts.length === 1 || parts.some(({ whole }) => whole) ? parts : [shapeOf(rows, base)];
    let { label } = run;
    for (const found of shapes) {
      const shape = withoutSides(found, base, contents);
      const side = shapes.length > 1 && shape.form === 'lanes' && [1, 5, 10].includes(shape.count);
      if (shape.whole) {
        addStates(contents, shape, { ...run, label }, base);
        label = {};
      } else if (!side && (meantAsState(shape, label) || isCutShort(shape, label, contents)))
        throw incomplete(shape);
      else contents.leftOut.push(shape.rows[0].line);
    }
  }
  return contents;
}

/** Among states, more lanes than C and D have are a state with some missing. */
function isCutShort({ form, count }: Shape, { step }: Label, { states }: Contents): boolean {
  return form === 'lanes' && count > 10 && step !== 'output' && states.length > 0;
}
