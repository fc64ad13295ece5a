import type { Implementation } from '../implementation.ts';
import { PLAIN_C } from '../plain.ts';
import { BUFFERS, layoutOf } from './memory.ts';
import { permutationSource } from './permutation.ts';

const SOURCE = 'native/asm/x86/generated/sse2.S';

const SSE2: Implementation = {
  name: 'sse2',
  label: 'SSE2 assembly',
  summary:
    'A 128-bit register holds two lanes of a column, so χ works on two planes at once. A lane is loaded with each half twice, which lets one shift rotate it.',
  backend: 'kl_p1600_sse2',
  header: 'native/asm/x86/backend.h',
  sources: [SOURCE, 'native/asm/x86/access.S', 'native/asm/x86/backend.c', 'native/backends/bytewise.c'],
  generated: { [SOURCE]: permutationSource() },
  layout: {},
  checkpoints: {
    'theta.a': { before: 'theta', layout: layoutOf(BUFFERS.a) },
    'theta.b': { before: 'theta', layout: layoutOf(BUFFERS.b) },
  },
};

export const IMPLEMENTATIONS: readonly Implementation[] = [PLAIN_C, SSE2];
