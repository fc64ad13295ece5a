import { type HashLeaves, leavesInTurn } from '@keccak-lab/framing';
import { byteSponge } from './byte-sponge.ts';

/** The leaves of ParallelHash and KT could be hashed side by side. The reference takes them one after another. */
export const hashLeaves: HashLeaves = /* @__PURE__ */ leavesInTurn(byteSponge);
