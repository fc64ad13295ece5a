import { type HashLeaves, leavesInTurn } from '@keccak-lab/framing';
import { scalarEngine } from './scalar-engine.ts';

export const hashLeaves: HashLeaves = /* @__PURE__ */ leavesInTurn(scalarEngine);
