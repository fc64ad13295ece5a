/** Many messages in one call. */
import type { HashLeaves, SpongeEngine } from './engine.ts';

/** Hashes leaves one after another, on any engine. */
export function leavesInTurn(engine: SpongeEngine): HashLeaves {
  return (sponge, leaves, leafBytes, outputBytes) => {
    const count = leaves.length / leafBytes;
    const outputs = new Uint8Array(count * outputBytes);
    const state = new Uint8Array(200);
    for (let i = 0; i < count; i++) {
      const position = engine.absorb(sponge, state, 0, leaves.subarray(i * leafBytes, (i + 1) * leafBytes));
      state[position] ^= sponge.suffixByte;
      state[sponge.rateBytes - 1] ^= 0x80;
      engine.squeeze(
        sponge,
        state,
        sponge.rateBytes,
        outputs.subarray(i * outputBytes, (i + 1) * outputBytes),
      );
      state.fill(0);
    }
    return outputs;
  };
}
