/** The back ends in NEON intrinsics: one C source for ARMv7-A and AArch64. */
import type { ArmBuild } from '../asm/arm-build.ts';

const PAIRED = {
  sources: ['native/neon/paired.c'],
  shown: ['native/neon/paired.c', 'native/neon/round.h', 'native/neon/planes.h'],
};

export const BUILDS: readonly ArmBuild[] = [
  {
    name: 'intrinsics',
    label: 'NEON intrinsics',
    summary:
      'C that names the vector instructions and leaves the registers to the compiler. ' +
      'A register holds one lane of Keccak-p[1600], or four of Keccak-p[800].',
    cores: ['aarch64', 'armv7-neon'],
    p1600: { symbol: 'kl_p1600_neon', header: 'native/neon/p1600.h' },
    p800: { symbol: 'kl_p800_neon', header: 'native/neon/p800.h' },
    sources: ['native/neon/p1600.c', 'native/neon/p800.c'],
    shown: ['native/neon/round.h', 'native/neon/p1600.c', 'native/neon/p800.c'],
  },
  {
    name: 'paired',
    label: 'NEON intrinsics, in pairs',
    summary: 'A 128-bit register holds the same lane of two pistons, so each instruction works on both.',
    cores: ['aarch64', 'armv7-neon'],
    pair: { symbol: 'kl_p1600_neon_paired', header: 'native/neon/paired.h' },
    ...PAIRED,
  },
  {
    name: 'paired-sha3',
    label: 'In pairs, with the SHA3 extension',
    summary:
      'The same source, with the four instructions that Armv8.2-A added for Keccak. ' +
      'Each of EOR3, RAX1, XAR and BCAX does the work of two or three plain ones.',
    cores: ['aarch64'],
    pair: { symbol: 'kl_p1600_neon_paired_sha3', header: 'native/neon/paired.h' },
    sha3Extension: true,
    ...PAIRED,
  },
];
