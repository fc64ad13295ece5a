/** A task is plain data, so that one piece of code shows it, checks it and prints it. */
import type { Dice } from './dice.ts';

/** What the student is given: a value, or a small table of bits. */
export type Given =
  | { readonly label: string; readonly value: string }
  | {
      readonly label: string;
      readonly columns: readonly string[];
      readonly rows: readonly (readonly [label: string, cells: string])[];
    };

interface Asked {
  readonly label: string;
  readonly answer: string;
}

/** Bits, or bytes in hex. Each has its own working, so that a wrong one can be explained. */
export interface DigitsPart extends Asked {
  readonly kind: 'bits' | 'hex';
  readonly workings: readonly string[];
  /** Whole answers that a common mistake gives. */
  readonly traps?: Readonly<Record<string, string>>;
}

export interface NumberPart extends Asked {
  readonly kind: 'number';
  readonly working: string;
  /** The relative error that is let through. None, by default. */
  readonly tolerance?: number;
  readonly traps?: Readonly<Record<string, string>>;
}

export interface ChoicePart extends Asked {
  readonly kind: 'choice';
  /** Each choice, and why it is right or wrong. */
  readonly choices: Readonly<Record<string, string>>;
}

export type Part = DigitsPart | NumberPart | ChoicePart;

export interface Task {
  readonly question: string;
  readonly given: readonly Given[];
  readonly parts: readonly Part[];
  /** A view that shows these very values, as in the address after `#`. */
  readonly link?: string;
}

export interface Exercise {
  /** It seeds the values and names them in saved progress, so it never changes. */
  readonly id: string;
  readonly title: string;
  make(dice: Dice): Task;
}

export const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

export const hexByte = (byte: number): string => byte.toString(16).padStart(2, '0');

export const spaced = (bytes: Iterable<number>): string => [...bytes].map(hexByte).join(' ');

export const bitOf = (lane: bigint, z: number): number => Number((lane >> BigInt(z)) & 1n);

/** From z = 0 up. */
export const bitsOf = (lane: bigint, w: number): string =>
  range(w)
    .map((z) => bitOf(lane, z))
    .join('');

/** `explain` gives the working of each bit. */
export function bitsPart(
  label: string,
  answer: string,
  explain: (i: number) => string,
  traps?: DigitsPart['traps'],
): DigitsPart {
  return { kind: 'bits', label, answer, workings: range(answer.length).map(explain), traps };
}

export function hexPart(
  label: string,
  bytes: ArrayLike<number>,
  explain: (i: number) => string,
  traps?: DigitsPart['traps'],
): DigitsPart {
  return {
    kind: 'hex',
    label,
    answer: spaced(Array.from(bytes)),
    workings: range(bytes.length).map(explain),
    traps,
  };
}

export function numberPart(
  label: string,
  answer: number,
  working: string,
  traps?: NumberPart['traps'],
): NumberPart {
  return { kind: 'number', label, answer: `${answer}`, working, traps };
}

/** For an answer that is not whole: three digits of it will do. */
export function roundedPart(...[label, answer, working, traps]: Parameters<typeof numberPart>): NumberPart {
  return { ...numberPart(label, Number(answer.toPrecision(4)), working, traps), tolerance: 0.006 };
}
