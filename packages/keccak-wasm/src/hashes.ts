/** The named functions. The PURE marks let a bundler drop those that are not imported. */
import {
  defineHash,
  defineXof,
  type HashFunction,
  KECCAK_224,
  KECCAK_256,
  KECCAK_384,
  KECCAK_512,
  SHA3_224,
  SHA3_256,
  SHA3_384,
  SHA3_512,
  SHAKE128,
  SHAKE256,
  type XofFunction,
} from '@keccak-lab/framing';
import { scalarEngine } from './scalar-engine.ts';

/** SHA3-224 of FIPS 202: 28 bytes. */
export const sha3_224: HashFunction = /* @__PURE__ */ defineHash(scalarEngine, SHA3_224);
/** SHA3-256 of FIPS 202: 32 bytes. */
export const sha3_256: HashFunction = /* @__PURE__ */ defineHash(scalarEngine, SHA3_256);
/** SHA3-384 of FIPS 202: 48 bytes. */
export const sha3_384: HashFunction = /* @__PURE__ */ defineHash(scalarEngine, SHA3_384);
/** SHA3-512 of FIPS 202: 64 bytes. */
export const sha3_512: HashFunction = /* @__PURE__ */ defineHash(scalarEngine, SHA3_512);

/** Keccak-224, with the padding from before SHA-3: 28 bytes. */
export const keccak_224: HashFunction = /* @__PURE__ */ defineHash(scalarEngine, KECCAK_224);
/** Keccak-256, with the padding from before SHA-3, as Ethereum uses it: 32 bytes. */
export const keccak_256: HashFunction = /* @__PURE__ */ defineHash(scalarEngine, KECCAK_256);
/** Keccak-384, with the padding from before SHA-3: 48 bytes. */
export const keccak_384: HashFunction = /* @__PURE__ */ defineHash(scalarEngine, KECCAK_384);
/** Keccak-512, with the padding from before SHA-3: 64 bytes. */
export const keccak_512: HashFunction = /* @__PURE__ */ defineHash(scalarEngine, KECCAK_512);

/** SHAKE128 of FIPS 202: `dkLen` bytes, 16 by default. */
export const shake128: XofFunction = /* @__PURE__ */ defineXof(scalarEngine, SHAKE128);
/** SHAKE256 of FIPS 202: `dkLen` bytes, 32 by default. */
export const shake256: XofFunction = /* @__PURE__ */ defineXof(scalarEngine, SHAKE256);
