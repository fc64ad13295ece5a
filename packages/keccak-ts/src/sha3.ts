/** The named functions: those of FIPS 202 §6, and Keccak as it was before the standard added a suffix. */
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
import { byteSponge } from './byte-sponge.ts';

/** SHA3-224(M) = Keccak[448](M ‖ 01, 224). */
export const sha3_224: HashFunction = /* @__PURE__ */ defineHash(byteSponge, SHA3_224);
/** SHA3-256(M) = Keccak[512](M ‖ 01, 256). */
export const sha3_256: HashFunction = /* @__PURE__ */ defineHash(byteSponge, SHA3_256);
/** SHA3-384(M) = Keccak[768](M ‖ 01, 384). */
export const sha3_384: HashFunction = /* @__PURE__ */ defineHash(byteSponge, SHA3_384);
/** SHA3-512(M) = Keccak[1024](M ‖ 01, 512). */
export const sha3_512: HashFunction = /* @__PURE__ */ defineHash(byteSponge, SHA3_512);

/** SHAKE128(M, d) = Keccak[256](M ‖ 1111, d). `dkLen` is d in bytes, 16 by default. */
export const shake128: XofFunction = /* @__PURE__ */ defineXof(byteSponge, SHAKE128);
/** SHAKE256(M, d) = Keccak[512](M ‖ 1111, d). `dkLen` is d in bytes, 32 by default. */
export const shake256: XofFunction = /* @__PURE__ */ defineXof(byteSponge, SHAKE256);

/** Keccak[448](M, 224), with no suffix. It is not SHA3-224. */
export const keccak_224: HashFunction = /* @__PURE__ */ defineHash(byteSponge, KECCAK_224);
/** Keccak[512](M, 256), with no suffix, as Ethereum uses it. It is not SHA3-256. */
export const keccak_256: HashFunction = /* @__PURE__ */ defineHash(byteSponge, KECCAK_256);
/** Keccak[768](M, 384), with no suffix. It is not SHA3-384. */
export const keccak_384: HashFunction = /* @__PURE__ */ defineHash(byteSponge, KECCAK_384);
/** Keccak[1024](M, 512), with no suffix. It is not SHA3-512. */
export const keccak_512: HashFunction = /* @__PURE__ */ defineHash(byteSponge, KECCAK_512);
