/** The fast library: the C core of native/, compiled to WebAssembly. Every call is synchronous. */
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
  TraceProgress,
  XofFunction,
  XofHasher,
  XofOptions,
} from '@keccak-lab/framing';
export {
  bytesToHex,
  equalBytes,
  hashStream,
  hexToBytes,
  type StreamOptions,
  type StreamSource,
} from '@keccak-lab/framing';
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
} from './hashes.ts';
export { keccakP, tracePermutation } from './permutation.ts';
export { sponge, traceSponge } from './sponge.ts';
