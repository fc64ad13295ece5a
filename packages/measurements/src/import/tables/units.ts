/** Units of speed, length and clock, in a cell of their own or within a heading. */
import type { Quantity, Unit } from '../../figure.ts';
import { parseNumber, wholeOf } from './numbers.ts';
import type { Cell } from './sheet.ts';

export interface TableUnit extends Unit {
  /** For one permutation or block. */
  readonly perBlock?: boolean;
}

const PREFIXES: Record<string, number> = { k: 1e3, m: 1e6, g: 1e9, ki: 2 ** 10, mi: 2 ** 20, gi: 2 ** 30 };
const WORDS: Record<string, number> = { kilo: 1e3, mega: 1e6, giga: 1e9, thousand: 1e3, million: 1e6 };
const times = (prefix = ''): number => PREFIXES[prefix.toLowerCase()] ?? WORDS[prefix.toLowerCase()] ?? 1;
const seconds = (unit: string): number =>
  /^n/i.test(unit) ? 1e-9 : /^(?:[uµμ]|micro)/i.test(unit) ? 1e-6 : /^m/i.test(unit) ? 1e-3 : 1;

const PER = String.raw`(?:\s*/\s*|[ -]per[ -])`;
const PREFIX = '([kmg]i?|kilo|mega|giga)?';
const CYCLE =
  '(?:(k|m|kilo|mega|thousand|million)(?:s of)? ?)?(?:(?:clock |cpu )?cycles?|zyklen|ciclos|cyc|clocks|cc)';
const TIME = '((?:nano|micro|milli)?seconds?|[nuµμm]?s(?:ecs?)?)';
const BLOCK = '(?:perm(?:utation)?|block)';

type Maker = (...groups: string[]) => [Quantity, number, boolean?];
const SPELLINGS = (
  [
    [`${CYCLE}${PER}${PREFIX}b(?:yte)?`, (k, per) => ['cyclesPerByte', times(k) / times(per)]],
    ['cpb|c/b(?:yte)?|cycles byte', () => ['cyclesPerByte', 1]],
    [`${CYCLE}${PER}bit`, (k) => ['cyclesPerByte', 8 * times(k)]],
    [`${CYCLE}${PER}${BLOCK}`, (k) => ['cycles', times(k), true]],
    [`${TIME}${PER}${PREFIX}b(?:yte)?`, (time, per) => ['secondsPerByte', seconds(time) / times(per)]],
    [`${TIME}${PER}${BLOCK}`, (time) => ['seconds', seconds(time), true]],
    [
      `${PREFIX}(b|bytes?|bits?)(?:${PER}|p| )s(?:ec(?:ond)?)?`,
      // Mb/s and Mbps are bits, MB/s is bytes, and so is an all-lower-case mb/s.
      (k = '', b, name) => {
        const isBits = /^bit/i.test(b) || (b === 'b' && (/bps$/.test(name) || /^[KMG]/.test(k)));
        return ['bytesPerSecond', times(k) / (isBits ? 8 : 1)];
      },
    ],
    [CYCLE, (k) => ['cycles', times(k)]],
    [TIME, (time) => ['seconds', seconds(time)]],
  ] satisfies [string, Maker][]
).map(([source, make]): [RegExp, Maker] => [
  new RegExp(`(?<![\\p{L}'’/])(?:${source})(?:${PER}(?:op|hash|message|msg|call))?(?![\\p{L}\\d/])`, 'iu'),
  make,
]);

/** Ratios that are no unit of ours, though they contain the name of one. */
const INVERTED = /(?:\/|\bper[ _-])\s*(?:cycle|round|sec|[nuµμm]?s\b)/i;

/** As in `Cycles (×1000)`. */
export const MULTIPLE =
  /(?<=[(,[] ?|\bin )(?:[x×*] ?)?(?:thousands?|millions?|10\^[36]|10[³⁶]|1e[36])|(?<![\w])[x×] ?1(?:[, ]?000){1,2}\b/i;

/** The unit named anywhere in a heading. */
export function findUnit(heading: string): TableUnit | undefined {
  const text = heading.replaceAll('_', ' ').replace(/([a-z]{2})([A-Z][a-z])/g, '$1 $2');
  for (const [pattern, make] of SPELLINGS) {
    const match = pattern.exec(text);
    if (!match) continue;
    const [quantity, scale, perBlock] = make(...match.slice(1), match[0]);
    const multiple = MULTIPLE.exec(text.replace(match[0], ''));
    const factor = !multiple ? 1 : /million|[6⁶]|0{3}\D?0{3}/i.test(multiple[0]) ? 1e6 : 1e3;
    const name = multiple ? `${match[0]} × ${factor}` : match[0];
    const unit = { name, quantity, scale: scale * factor, perBlock };
    if (!isTotal(unit)) return unit;
    return INVERTED.test(text) ? undefined : qualify(unit, text);
  }
  return undefined;
}

/** A cell or an option that is a unit and nothing else. */
export function parseUnit(text: string): TableUnit | undefined {
  const unit = findUnit(text);
  return unit && unit.name.length >= text.trim().length ? unit : undefined;
}

export const isTotal = ({ quantity }: Unit): boolean => quantity === 'cycles' || quantity === 'seconds';

/** `60us` under the heading `Hashing (per byte)` is µs/byte. */
export function qualify(unit: TableUnit, heading: string): TableUnit {
  if (!isTotal(unit) || unit.perBlock) return unit;
  if (/(?:\/ ?|per[ _-])byte/i.test(heading)) {
    const quantity = unit.quantity === 'cycles' ? 'cyclesPerByte' : 'secondsPerByte';
    return { name: `${unit.name}/byte`, quantity, scale: unit.scale };
  }
  return /permutation|per[ _-]block/i.test(heading) ? { ...unit, perBlock: true } : unit;
}

/** Bytes in one `KiB`, `bytes` or `bits`. A bare K or M is binary, as in 4K. */
export function lengthScale(unit: string): number | undefined {
  const match = /^-?([kmg]i?)?(b|bytes?|bits?)?$/i.exec(unit);
  if (!match) return undefined;
  const [, prefix, name] = match;
  return times(name || prefix?.length !== 1 ? prefix : `${prefix}i`) / (/bit/i.test(name ?? '') ? 8 : 1);
}

/** A cell that is a length and nothing else. */
export function parseLength(cell: Cell): number | undefined {
  const number = parseNumber(cell);
  const scale = number && lengthScale(number.rest);
  if (!number || !scale) return undefined;
  const bytes = scale * (scale > 1 ? number.byPoint : wholeOf(number));
  return Number.isInteger(bytes) && bytes >= 0 ? bytes : undefined;
}

export const LENGTH_IN_TEXT =
  /(?<![\w.,-])\d{1,10}(?:[.,]\d+)?[ -]?(?:[kmg]i?)?(?:b|bytes?)\b(?!\s*\/| per )/gi;
export const CLOCK_IN_TEXT = /(?<![\d.,])(\d{1,10}(?:[.,]\d+)*) ?([kmg]?hz)\b/gi;

/** Megahertz in one of the unit that a text names. */
export function clockScale(text: string): number | undefined {
  const match = /(?<![a-z])([kmg]?)hz/i.exec(text);
  return match ? times(match[1]) / 1e6 : undefined;
}

/** Every clock in a text, in MHz. Of two readings, 1.800 GHz is the smaller and 1,800 MHz the larger. */
export function clocksIn(text: string): number[] {
  return [...text.matchAll(CLOCK_IN_TEXT)].flatMap(([, digits, unit]) => {
    const number = parseNumber(digits);
    if (!number) return [];
    const scale = clockScale(unit) ?? 1;
    const larger = wholeOf(number) * scale;
    return [larger > 7000 ? Math.min(number.byPoint, number.byComma) * scale : larger];
  });
}
