import {
  type HashFunction,
  keccak_224,
  keccak_256,
  keccak_384,
  keccak_512,
  kt128,
  kt256,
  sha3_224,
  sha3_256,
  sha3_384,
  sha3_512,
  shake128,
  shake256,
  turboshake128,
  turboshake256,
  type XofFunction,
} from '@keccak-lab/keccak-wasm';

export interface NamedFunction {
  name: string;
  hash: HashFunction | XofFunction;
}

export const MAX_DIGEST_BYTES = 0x10_0000;

/** Every function that a name and a length specify in full. */
export const FUNCTIONS: NamedFunction[] = Object.entries({
  'sha3-224': sha3_224,
  'sha3-256': sha3_256,
  'sha3-384': sha3_384,
  'sha3-512': sha3_512,
  'keccak-224': keccak_224,
  'keccak-256': keccak_256,
  'keccak-384': keccak_384,
  'keccak-512': keccak_512,
  shake128,
  shake256,
  turboshake128,
  turboshake256,
  kt128,
  kt256,
}).map(([name, hash]) => ({ name, hash }));

/** Programs differ in case and punctuation: OpenSSL writes SHAKE-128, and NIST SHAKE128. */
export function findFunction(spelling: string): NamedFunction | undefined {
  const bare = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');
  return FUNCTIONS.find(({ name }) => bare(name) === bare(spelling));
}
