/** What the titles, headings and prose around a table say about its figures. */
import { isKnownAlgorithm } from '../../algorithms.ts';
import { familyOf } from '../../platforms.ts';
import { CLOCK_IN_TEXT, clocksIn, findUnit, LENGTH_IN_TEXT, parseLength, type TableUnit } from './units.ts';

export interface Context {
  algorithm?: string;
  platform?: string;
  mhz?: number;
  unit?: TableUnit;
  length?: number;
  /** The figures are for an empty message, which costs one block. */
  isEmpty?: boolean;
}

const only = <T>(found: readonly T[]): T | undefined => (new Set(found).size === 1 ? found[0] : undefined);

/** The function that a text names, as written, if it names just one. */
export function findAlgorithm(text: string): string | undefined {
  if (isKnownAlgorithm(text)) return text;
  const words = text.split(/[\s,;:()|]+/, 200);
  return only(words.flatMap((word, i) => [word, `${word} ${words[i + 1]}`].find(isKnownAlgorithm) ?? []));
}

const PLATFORM =
  /\b(?:(?:arm )?cortex[- ]?[amrx]\d+\w*\+?|arduino (?:uno|due|mega|nano)|raspberry pi \d\w*|i[3579]-\d{4}\w*|apple [am]\d+|neoverse[- ]\w+|(?:stm32|nrf5|atx?mega|attiny|rp2\d|esp32|esp8266|msp430|graviton|samd)[\w-]*)/gi;

export const isPlatform = (text: string): boolean => familyOf(text) !== null || text.search(PLATFORM) >= 0;

export const tidy = (text: string): string =>
  text
    .replace(/\(\s*[,@]?\s*\)|\[\s*\]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^[\s,:;@|#/–—-]+|(?: at| in)?[\s,:;@|/–—-]*$/g, '');

/** A short heading that is all about a platform is kept whole, since it may name both board and core. */
function findPlatform(text: string): string | undefined {
  const labelled = /^(?:platform|board|cpu|mcu|device|target|processor)\s*[:|][\s|]*(.+)/i.exec(text)?.[1];
  if (labelled) return tidy(labelled.replace(CLOCK_IN_TEXT, ''));
  if (!isPlatform(text)) return undefined;
  const isName = text.length < 80 && !/\b(?:on|for|are|is|in|of|results?|benchmarks?)\b/i.test(text);
  if (isName && !findUnit(text) && !findAlgorithm(text)) return tidy(text.replace(CLOCK_IN_TEXT, ''));
  return only(text.match(PLATFORM) ?? []);
}

export function contextOf(whole: string): Context {
  const text = whole.slice(0, 2000);
  const unit = findUnit(text);
  const isAboutMessages = /messages?|inputs?|buffers?|length/i.test(text) || text.length < 30;
  const lengths = isAboutMessages && !/flash|ram|cache|stack/i.test(text) && text.match(LENGTH_IN_TEXT);
  // "Ran for 3 s" names no unit for the table.
  const isDuration = unit?.quantity === 'seconds' && new RegExp(`\\d ?${unit.name}\\b`).test(text);
  const said: Context = {
    algorithm: findAlgorithm(text),
    platform: findPlatform(text),
    mhz: only(clocksIn(text.replace(/\(?([kmg]hz)\)?[\s:|]+([\d.,]+)$/i, '$2 $1'))),
    unit: isDuration ? undefined : unit,
    length: lengths ? only(lengths.map(parseLength)) : undefined,
    isEmpty: /\bempty (?:string|message|input)/i.test(text) || undefined,
  };
  return Object.fromEntries(Object.entries(said).filter(([, value]) => value !== undefined));
}

/** Later texts stand nearer to the table, and win. A clock belongs to its platform, and goes with it. */
export function mergeContexts(contexts: readonly Context[]): Context {
  const merged: Context = {};
  for (const inner of contexts) {
    if (inner.platform && merged.platform && inner.platform !== merged.platform) merged.mhz = undefined;
    Object.assign(merged, inner);
  }
  return merged;
}
