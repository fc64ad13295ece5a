/**
 * The readable reference. To read it beside FIPS 202, take the files in this order: state.ts (§3.1), steps.ts and
 * constants.ts (§3.2), permutation.ts (§3.3), sponge.ts (§4 and §5), sha3.ts (§6).
 */
export type {
  Bytes,
  Hasher,
  HashFunction,
  Input,
  PermutationOptions,
  PermutationTrace,
  RoundTrace,
  SpongeOptions,
  SpongeTrace,
  State,
  Step,
  TraceProgress,
  XofFunction,
  XofHasher,
  XofOptions,
} from '@keccak-lab/framing';
export {
  bytesToHex,
  bytesToLanes,
  equalBytes,
  hashStream,
  hexToBytes,
  lanesToBytes,
  STEPS,
  type StreamOptions,
  type StreamSource,
} from '@keccak-lab/framing';
export { laneWalk, rhoOffset, roundConstant, type WalkStop } from './constants.ts';
export { inverseChi, inverseIota, inversePi, inverseRho, inverseTheta } from './inverse-steps.ts';
export { inverseKeccakP, keccakP } from './keccak-p.ts';
export {
  keccak_224,
  keccak_256,
  keccak_384,
  keccak_512,
  sha3_224,
  sha3_256,
  sha3_384,
  sha3_512,
  shake128,
  shake256,
} from './sha3.ts';
export { type BitPosition, bitDestination, bitSources } from './sources.ts';
export { sponge } from './sponge.ts';
export { chi, iota, pi, rho, theta } from './steps.ts';
export { tracePermutation, traceSponge } from './trace.ts';
