import type { ArmBuild } from '../arm-build.ts';
import { p800Source } from './p800.ts';
import { p1600Source } from './p1600.ts';

const P1600 = 'native/asm/armv7-a/generated/p1600.S';
const P800 = 'native/asm/armv7-a/generated/p800.S';
const ACCESS = 'native/asm/armv7-a/access.S';
const HEADER = 'native/asm/armv7-a/backend.h';

export const BUILDS: readonly ArmBuild[] = [
  {
    name: 'assembly',
    label: 'Assembly',
    summary:
      'Keccak-p[1600] stays in the NEON registers, where one instruction of θ or χ serves two planes. Keccak-p[800] is scalar, with its rotations folded into operands.',
    cores: ['armv7-neon'],
    p1600: { symbol: 'kl_p1600_armv7', header: HEADER },
    p800: { symbol: 'kl_p800_armv7', header: HEADER },
    sources: [P1600, P800, ACCESS, 'native/asm/armv7-a/backend.c'],
    shown: [P1600, P800, ACCESS],
    generated: { [P1600]: p1600Source(), [P800]: p800Source() },
  },
];
