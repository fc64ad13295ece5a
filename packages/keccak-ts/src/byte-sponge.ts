/** The sponge on Keccak-p[1600] a byte at a time, which can stop and carry on. The hashers run on it. */
import type { SpongeEngine } from '@keccak-lab/framing';
import { keccakP1600 } from './keccak-p1600.ts';

export const byteSponge: SpongeEngine = {
  absorb({ rateBytes, rounds }, state, position, data) {
    for (let i = 0; i < data.length; i++) {
      state[position++] ^= data[i];
      if (position === rateBytes) {
        keccakP1600(state, rounds);
        position = 0;
      }
    }
    return position;
  },

  squeeze({ rateBytes, rounds }, state, position, output) {
    for (let i = 0; i < output.length; i++) {
      if (position === rateBytes) {
        keccakP1600(state, rounds);
        position = 0;
      }
      output[i] = state[position++];
    }
    return position;
  },
};
