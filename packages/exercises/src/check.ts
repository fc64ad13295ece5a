/** Judges an answer, and says where a wrong one went wrong. */
import type { DigitsPart, NumberPart, Part } from './task.ts';

export interface Verdict {
  /** `unreadable` is no attempt: the answer is not of the form that was asked for. */
  readonly outcome: 'right' | 'wrong' | 'unreadable';
  readonly message: string;
  /** The student's own bits or bytes, with the wrong ones marked. */
  readonly marked?: readonly { readonly text: string; readonly wrong: boolean }[];
}

const RIGHT: Verdict = { outcome: 'right', message: '' };

const unreadable = (message: string): Verdict => ({ outcome: 'unreadable', message });

const DIGITS = {
  bits: { unit: /[01]/g, whole: /^[01]*$/, noun: 'bit', form: 'Write only 0 and 1.' },
  hex: { unit: /../g, whole: /^([\da-f]{2})*$/, noun: 'byte', form: 'Write each byte as two hex digits.' },
};

function checkDigits({ kind, answer, workings, traps = {} }: DigitsPart, written: string): Verdict {
  const { unit, whole, noun, form } = DIGITS[kind];
  const bare = (text: string): string => text.toLowerCase().replace(/\b0[x]|[\s,:]/g, '');
  if (!whole.test(bare(written))) return unreadable(form);
  if (bare(written) === bare(answer)) return RIGHT;

  const [given, right] = [written, answer].map((text): string[] => bare(text).match(unit) ?? []);
  const marked = given.map((text, i) => ({ text, wrong: text !== right[i] }));
  const trap = Object.entries(traps).find(([mistaken]) => bare(mistaken) === bare(written))?.[1];
  const first = marked.findIndex(({ wrong }) => wrong);
  const lengths = `You wrote ${given.length} ${noun}${given.length === 1 ? '' : 's'}, and the answer has ${right.length}.`;
  const working = workings[first < 0 ? given.length : first];
  return {
    outcome: 'wrong',
    marked,
    message: trap ?? [given.length !== right.length && lengths, working].filter(Boolean).join(' '),
  };
}

/** 1,600 and 1.600 each mean two things in the world, and either will do. */
function readingsOf(written: string): number[] {
  const text = written.replace(/[\s']/g, '');
  return [
    /^(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$/.test(text) && text.replaceAll(',', ''),
    /^(\d+|\d{1,3}(\.\d{3})+)(,\d+)?$/.test(text) && text.replaceAll('.', '').replace(',', '.'),
  ].flatMap((reading) => (reading ? Number(reading) : []));
}

function checkNumber({ answer, working, tolerance = 0, traps = {} }: NumberPart, written: string): Verdict {
  const readings = readingsOf(written);
  if (readings.length === 0) return unreadable('Write a number, with no unit.');
  const matches = (value: string): boolean =>
    readings.some((reading) => Math.abs(reading - Number(value)) <= tolerance * Number(value));
  if (matches(answer)) return RIGHT;
  return {
    outcome: 'wrong',
    message: Object.entries(traps).find(([mistaken]) => matches(mistaken))?.[1] ?? working,
  };
}

export function check(part: Part, written: string): Verdict {
  const text = written.normalize('NFKC').trim();
  if (text === '') return unreadable('This one has no answer yet.');
  if (part.kind === 'number') return checkNumber(part, text);
  if (part.kind !== 'choice') return checkDigits(part, text);
  return written === part.answer ? RIGHT : { outcome: 'wrong', message: part.choices[written] ?? '' };
}

/** How the right answer comes about. */
export function workingOf(part: Part): readonly string[] {
  if (part.kind === 'number') return [part.working];
  return part.kind === 'choice' ? [part.choices[part.answer]] : [...new Set(part.workings)];
}
