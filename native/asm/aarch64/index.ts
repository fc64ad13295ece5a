import type { ArmBuild } from '../arm-build.ts';
import { permutationSources } from './permutation.ts';

const HEADER = 'native/asm/aarch64/backend.h';
const P1600 = 'native/asm/aarch64/generated/p1600.S';
const P800 = 'native/asm/aarch64/generated/p800.S';
const SOURCES = permutationSources();

const ASSEMBLY: ArmBuild = {
  name: 'assembly',
  label: 'Assembly',
  summary:
    'All 25 lanes stay in general registers. Each rotation is put off until an instruction can apply it to an operand for free, so ρ and π cost nothing and a round takes 103 instructions.',
  cores: ['aarch64'],
  p1600: { symbol: 'kl_p1600_aarch64', header: HEADER },
  p800: { symbol: 'kl_p800_aarch64', header: HEADER },
  sources: [P1600, P800, 'native/asm/aarch64/access.S', 'native/asm/aarch64/backend.c'],
  shown: [P1600, P800],
  generated: { [P1600]: SOURCES[64], [P800]: SOURCES[32] },
};

export const BUILDS: readonly ArmBuild[] = [ASSEMBLY];
