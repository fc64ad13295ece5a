import type { Implementation } from '../implementation.ts';
import { PLAIN_C } from '../plain.ts';
import { BUFFERS, layoutOf } from './memory.ts';
import { permutationSource } from './permutation.ts';

const SOURCE = 'native/asm/cortex-m0plus/generated/interleaved.S';

const INTERLEAVED: Implementation = {
  name: 'interleaved',
  label: 'Bit-interleaved assembly',
  summary:
    'Each lane is split into its even and odd bits, so that it rotates as two 32-bit words. Five words at a time go through θ, ρ, π and χ in registers.',
  backend: 'kl_p1600_m0plus',
  header: 'native/asm/cortex-m0plus/backend.h',
  sources: [SOURCE, 'native/asm/cortex-m0plus/backend.c', 'native/backends/interleaved.c'],
  generated: { [SOURCE]: permutationSource() },
  layout: { interleaved: true },
  checkpoints: {
    'theta.a': { before: 'theta', layout: layoutOf(BUFFERS.a) },
    'theta.b': { before: 'theta', layout: layoutOf(BUFFERS.b) },
  },
};

export const IMPLEMENTATIONS: readonly Implementation[] = [PLAIN_C, INTERLEAVED];
