import type { Family } from './row.ts';

/** In order: the first that matches wins. */
const SIGNS: readonly [RegExp, Family][] = [
  [
    /cortex[- ]?m\d|stm32|nrf5\d|rp2040|rp2350|arduino due|i\.?mx ?rt|\bk32w|samd\d|armv[678]e?-?m|teensy/i,
    'Cortex-M',
  ],
  [/\bavr|atmega|attiny|atxmega|arduino (uno|mega|nano)/i, 'AVR'],
  [/arm ?(7|9|11)(?!\d)|arm926|arm1176/i, 'ARM classic'],
  [/cortex[- ]?[ax]\d|raspberry pi \d/i, 'Cortex-A'],
  [/apple|\ba1[4-9]\/m\d/i, 'Apple'],
  [/risc-?v|\brv(32|64)|\bu74\b|\bc910\b|spacemit/i, 'RISC-V'],
  [/x86|amd64|xeon|intel|\bcore[- ](2|i\d)|pentium|skylake|ryzen|epyc|\bzen ?\d/i, 'x86'],
  [/aarch64|arm64|armv\d|neoverse|graviton|snapdragon|\barm\b/i, 'Other ARM'],
];

/** The family that a platform's name gives away, if it does. */
export function familyOf(platform: string | null): Family | null {
  return SIGNS.find(([sign]) => sign.test(platform ?? ''))?.[1] ?? null;
}
