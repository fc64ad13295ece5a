/** Figures from implementers' own documentation, source comments and issue threads. None is from a reviewed paper. */
import { CYCLES, CYCLES_PER_BYTE, type Figure, type Unit } from '../figure.ts';

const MICROSECONDS: Unit = { name: 'µs', quantity: 'seconds', scale: 1e-6 };
const MICROSECONDS_PER_BYTE: Unit = { name: 'µs/byte', quantity: 'secondsPerByte', scale: 1e-6 };
const MEBIBYTES: Unit = { name: 'MiB/s', quantity: 'bytesPerSecond', scale: 2 ** 20 };

type Entry = [
  platform: string,
  algorithm: string,
  implementation: string,
  measured: 'long' | 'block' | number,
  value: number,
  unit: Unit,
  clockMhz?: number,
  note?: string,
];

// biome-ignore format: a table reads best with a line for each row.
const BY_SOURCE: Readonly<Record<string, readonly Entry[]>> = {
  'github.com/rweather/arduinolibs @37a76b8f7516 doc/crypto.dox': [
    ['AVR (Arduino Uno)', 'SHA3-256', 'Arduino Crypto, AVR assembly', 'long', 60.69, MICROSECONDS_PER_BYTE, 16],
    ['AVR (Arduino Uno)', 'SHA3-512', 'Arduino Crypto, AVR assembly', 'long', 113.88, MICROSECONDS_PER_BYTE, 16],
    ['AVR (Arduino Uno)', 'SHAKE128', 'Arduino Crypto, AVR assembly', 'long', 49.43, MICROSECONDS_PER_BYTE, 16],
    ['AVR (Arduino Uno)', 'SHAKE256', 'Arduino Crypto, AVR assembly', 'long', 60.77, MICROSECONDS_PER_BYTE, 16],
    ['AVR (Arduino Uno)', 'SHA3-256', 'Arduino Crypto, AVR assembly', 'block', 8180.24, MICROSECONDS, 16, 'The time to finalise: padding and one permutation.'],
    ['Cortex-M3 (Arduino Due)', 'SHA3-256', 'Arduino Crypto, C++', 'long', 5.64, MICROSECONDS_PER_BYTE, 84],
    ['Cortex-M3 (Arduino Due)', 'SHA3-512', 'Arduino Crypto, C++', 'long', 10.42, MICROSECONDS_PER_BYTE, 84],
  ],
  'github.com/rweather/arduinolibs @47ab405e7f6c doc/crypto.dox': [
    ['AVR (Arduino Uno)', 'SHA3-256', 'Arduino Crypto, April 2015', 'long', 121.69, MICROSECONDS_PER_BYTE, 16, 'From before its rounds were rewritten in assembly.'],
    ['AVR (Arduino Uno)', 'SHA3-512', 'Arduino Crypto, April 2015', 'long', 229.12, MICROSECONDS_PER_BYTE, 16, 'From before its rounds were rewritten in assembly.'],
    ['AVR (Arduino Uno)', 'SHA3-256', 'Arduino Crypto, April 2015', 'block', 16486.33, MICROSECONDS, 16, 'The time to finalise: padding and one permutation.'],
  ],
  'github.com/Teserakt-io/SHA3-AVR @8d7ab47f8850 README.md': [
    ['AVR (Arduino Mega 2560)', 'Keccak-f[1600]', 'Saarinen 2018, assembly of about 1 kB', 'block', 145880, CYCLES, 16, 'The first of six runs, which lie within 32 cycles of each other.'],
  ],
  'github.com/ctz/cifra @90f763141b79 README.md': [
    ['Cortex-M0 (STM32F030F4P6)', 'SHA3-256', 'Cifra, C at -Os', 'block', 93648, CYCLES, undefined, 'Built for size.'],
    ['Cortex-M0 (STM32F030F4P6)', 'SHA3-512', 'Cifra, C at -Os', 'block', 92565, CYCLES, undefined, 'Built for size.'],
    ['Cortex-M3 (STM32F103C8T6)', 'SHA3-256', 'Cifra, C at -Os', 'block', 74321, CYCLES, undefined, 'Built for size.'],
    ['Cortex-M4F (STM32F303K6T6)', 'SHA3-256', 'Cifra, C at -Os', 'block', 72215, CYCLES, undefined, 'Built for size.'],
    ['Cortex-M4F (STM32F303K6T6)', 'SHA3-512', 'Cifra, C at -Os', 'block', 71419, CYCLES, undefined, 'Built for size.'],
  ],
  'github.com/wolfSSL/wolfssl/pull/7667': [
    ['Cortex-M7 (STM32H7A)', 'SHA3-256', 'wolfCrypt, Thumb-2 assembly', 'long', 1.332, MEBIBYTES, 240],
    ['Cortex-M7 (STM32H7A)', 'SHAKE128', 'wolfCrypt, Thumb-2 assembly', 'long', 1.616, MEBIBYTES, 240],
  ],
  'github.com/wolfSSL/wolfssl-examples @b41d12c0b878 RT1060/results.md': [
    ['Cortex-M7 (i.MX RT1060)', 'SHA3-256', 'wolfCrypt 4.5.0', 1024, 8.463, MEBIBYTES, undefined, 'No clock is stated, and the MB are of 2²⁰ bytes.'],
  ],
  'github.com/slothy-optimizer/slothy/pull/140': [
    ['Cortex-M7', 'Keccak-f[1600]', 'assembly, KeccakF1600_StatePermute_pqm4', 'block', 6691, CYCLES, undefined, 'The core and the unit are inferred from the context.'],
    ['Cortex-M7', 'Keccak-f[1600]', 'assembly, KeccakP1600_Permute_24rounds', 'block', 5573, CYCLES, undefined, 'The core and the unit are inferred from the context.'],
  ],
  'github.com/pq-code-package/mldsa-native/issues/1336': [
    ['Cortex-M55 (STM32N6)', 'Keccak-f[1600]', 'assembly scheduled by SLOTHY', 'block', 9353, CYCLES],
  ],
  'github.com/dot-asm/cryptogams @9444b2d53bae arm/keccak1600-armv4.pl': [
    ['ARM11', 'SHA3-256', 'CRYPTOGAMS, ARM assembly', 'long', 82, CYCLES_PER_BYTE],
    ['Cortex-A5', 'SHA3-256', 'CRYPTOGAMS, NEON assembly', 'long', 36, CYCLES_PER_BYTE],
    ['Cortex-A7', 'SHA3-256', 'CRYPTOGAMS, Thumb-2 assembly', 'long', 68, CYCLES_PER_BYTE],
    ['Cortex-A7', 'SHA3-256', 'CRYPTOGAMS, NEON assembly', 'long', 34, CYCLES_PER_BYTE],
    ['Cortex-A8', 'SHA3-256', 'CRYPTOGAMS, ARM assembly', 'long', 51, CYCLES_PER_BYTE],
    ['Cortex-A8', 'SHA3-256', 'CRYPTOGAMS, NEON assembly', 'long', 30, CYCLES_PER_BYTE],
    ['Cortex-A9', 'SHA3-256', 'CRYPTOGAMS, ARM assembly', 'long', 53, CYCLES_PER_BYTE],
    ['Cortex-A9', 'SHA3-256', 'CRYPTOGAMS, NEON assembly', 'long', 26, CYCLES_PER_BYTE],
    ['Cortex-A15', 'SHA3-256', 'CRYPTOGAMS, NEON assembly', 'long', 18, CYCLES_PER_BYTE],
  ],
  'github.com/dot-asm/cryptogams @9444b2d53bae arm/keccak1600-armv8.pl': [
    ['Cortex-A53', 'SHA3-256', 'CRYPTOGAMS, AArch64 assembly', 'long', 13, CYCLES_PER_BYTE],
    ['Cortex-A57', 'SHA3-256', 'CRYPTOGAMS, AArch64 assembly', 'long', 12, CYCLES_PER_BYTE],
    ['Cortex-A76', 'SHA3-256', 'CRYPTOGAMS, AArch64 assembly', 'long', 7.9, CYCLES_PER_BYTE],
    ['Apple A14/M1', 'SHA3-256', 'CRYPTOGAMS, SHA-3 instructions', 'long', 3.5, CYCLES_PER_BYTE],
  ],
  'github.com/slothy-optimizer/pqax @864b37eea764 sphincsplus/keccak-results.md': [
    ['Cortex-A55', 'Keccak-f[1600]', 'pqax, scalar assembly', 'block', 1418, CYCLES],
    ['Cortex-X1', 'Keccak-f[1600]', 'pqax, scalar assembly', 'block', 690, CYCLES],
  ],
  'github.com/pablotron/sha3 @f8b52bfb1fbc README.md': [
    ['Cortex-A73 (Odroid N2L)', 'SHA3-256', 'pablotron/sha3, scalar C', 16384, 14.4, CYCLES_PER_BYTE],
    ['Cortex-A76 (Raspberry Pi 5)', 'SHA3-256', 'pablotron/sha3, scalar C', 16384, 9.7, CYCLES_PER_BYTE],
    ['Core i7-1185G7', 'SHA3-256', 'pablotron/sha3, AVX-512', 16384, 7.4, CYCLES_PER_BYTE],
  ],
  'github.com/dot-asm/cryptogams @9444b2d53bae riscv/keccak1600-riscv.pl': [
    ['U74', 'SHA3-256', 'CRYPTOGAMS, RV64 assembly', 'long', 22, CYCLES_PER_BYTE, undefined, 'On aligned input.'],
    ['U74 with Zbb (JH7110)', 'SHA3-256', 'CRYPTOGAMS, RV64 assembly', 'long', 16.2, CYCLES_PER_BYTE, undefined, 'On aligned input.'],
    ['C910', 'SHA3-256', 'CRYPTOGAMS, RV64 assembly', 'long', 18, CYCLES_PER_BYTE, undefined, 'On aligned input.'],
    ['SpacemiT X60', 'SHA3-256', 'CRYPTOGAMS, RV64 assembly', 'long', 14.5, CYCLES_PER_BYTE, undefined, 'On aligned input.'],
  ],
  'github.com/dot-asm/cryptogams @9444b2d53bae x86_64/keccak1600-x86_64.pl': [
    ['Pentium 4', 'SHA3-256', 'CRYPTOGAMS, x86-64 assembly', 'long', 25.8, CYCLES_PER_BYTE],
    ['Core 2', 'SHA3-256', 'CRYPTOGAMS, x86-64 assembly', 'long', 12.9, CYCLES_PER_BYTE],
    ['Skylake', 'SHA3-256', 'CRYPTOGAMS, x86-64 assembly', 'long', 9.4, CYCLES_PER_BYTE],
    ['Zen 4', 'SHA3-256', 'CRYPTOGAMS, x86-64 assembly', 'long', 7.6, CYCLES_PER_BYTE],
  ],
};

export const IMPLEMENTERS: readonly [source: string, figures: Figure[]][] = Object.entries(BY_SOURCE).map(
  ([source, entries]) => [
    source,
    entries.map(([platform, algorithm, implementation, measured, value, unit, clockMhz, note]) => ({
      platform,
      algorithm,
      implementation,
      value,
      unit,
      clockMhz,
      note,
      ...(typeof measured === 'number' ? { messageBytes: measured } : { basis: measured }),
    })),
  ],
);
