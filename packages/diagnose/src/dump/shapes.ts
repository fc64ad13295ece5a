/** Tells whether some values are lanes, words or bytes, and whether they make whole states. */
import { DiagnosisError } from '../functions.ts';
import { isStep, type Label } from './labels.ts';
import type { Row, Run } from './runs.ts';
import { looksLikeWord, type Numbers, type Unit, valuesOf } from './values.ts';

export type Form = Unit | 'bytes';
export const PER_STATE: Record<Form, number> = { lanes: 25, words: 50, bytes: 200 };

export interface Shape {
  readonly form: Form;
  /** Strings of hex are cut into bytes. */
  readonly rows: readonly Row[];
  readonly count: number;
  readonly whole: boolean;
}

export function makeShape(form: Form, rows: readonly Row[], count: number): Shape {
  return { form, rows, count, whole: count % PER_STATE[form] === 0 };
}

/** Whether a run begins with 50 values that could be words, and are neither bytes nor xxd's pairs of them. */
export function mayHoldWords({ rows, label }: Run): boolean {
  const values = label.other ? [] : valuesOf(rows.slice(0, 50)).slice(0, 100);
  const isLong = (value: string) => value.replace(/^-?(0x|f{6}(?=..$))?/i, '').length > 4;
  return values.length >= 50 && values.slice(0, 50).every(looksLikeWord) && values.some(isLong);
}

export function shapeOf(rows: readonly Row[], base: Numbers, unit: Unit): Shape {
  const values = valuesOf(rows);
  const digits = values.map((value) => value.replace(/^-?(0x)?/i, ''));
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
  const oneState = count === PER_STATE[unit] && digits.some(({ length }) => length !== 2);
  if (digits.every(isByte) && !oneState) return makeShape('bytes', rows, count);
  // Among words, wider values are lanes if their number says so, and otherwise words that were not masked.
  const words = unit === 'words' && (count % 50 === 0 || values.every(looksLikeWord));
  return makeShape(words ? 'words' : 'lanes', rows, count);
}

/** How many lanes the values would fill. */
export const laneCount = ({ form, count }: Shape): number => (25 * count) / PER_STATE[form];

/** Whether values that make no whole state were meant as one. */
export function meantAsState(shape: Shape, { step, round }: Label, amongStates: boolean): boolean {
  const { form, count } = shape;
  if (form === 'bytes') return count > (isStep(step) ? 1 : round === undefined ? 168 : 5);
  const lanes = laneCount(shape);
  if (isStep(step)) return lanes > 1;
  // Among states, more lanes than C and D have are a state with some missing.
  if (amongStates && lanes > 10 && step !== 'output') return true;
  return lanes > (round === undefined && step !== 'input' ? 21 : 5);
}

export function tooShort(line: number): DiagnosisError {
  return new DiagnosisError(
    `Line ${line}: these lanes are too short. Print 25 lanes of 64 bits, or 50 words of 32.`,
  );
}

export function incomplete({ form, rows, count }: Shape): DiagnosisError {
  const size = PER_STATE[form];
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
