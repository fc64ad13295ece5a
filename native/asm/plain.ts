import type { Implementation } from './implementation.ts';
import { range } from './numbers.ts';

/** π writes a second array, which χ reads. */
const SECOND_ARRAY = { offsets: range(200, 200) };

/** The baseline on every processor. */
export const PLAIN_C: Implementation = {
  name: 'c',
  label: 'Plain C',
  summary: 'The steps as a textbook writes them, on 64-bit integers, compiled by clang -O2.',
  backend: 'kl_p1600_plain',
  header: 'native/backends/p1600_plain.h',
  sources: ['native/backends/p1600_plain.c', 'native/backends/bytewise.c'],
  layout: {},
  checkpoints: {
    theta: { before: 'theta', layout: {} },
    rho: { before: 'rho', layout: {} },
    pi: { before: 'pi', layout: {} },
    chi: { before: 'chi', layout: SECOND_ARRAY },
    iota: { before: 'iota', layout: {} },
  },
};
