/** The functions of NIST SP 800-185. */
import {
  type CshakeOptions,
  defineCshake,
  defineKmac,
  defineParallelHash,
  defineTupleHash,
  type Hasher,
  type KmacFunction,
  type ParallelHashOptions,
  type TupleHashFunction,
  type XofFunction,
  type XofHasher,
} from '@keccak-lab/framing';
import { byteSponge } from './byte-sponge.ts';
import { hashLeaves } from './leaves.ts';

/** cSHAKE128: SHAKE128 with a `personalization`. It gives `dkLen` bytes, 16 by default. */
export const cshake128: XofFunction<CshakeOptions> = /* @__PURE__ */ defineCshake(byteSponge, 128);
/** cSHAKE256: SHAKE256 with a `personalization`. It gives `dkLen` bytes, 32 by default. */
export const cshake256: XofFunction<CshakeOptions> = /* @__PURE__ */ defineCshake(byteSponge, 256);

/** KMAC128: a tag of `dkLen` bytes, 16 by default, under a key of bytes. */
export const kmac128: KmacFunction = /* @__PURE__ */ defineKmac(byteSponge, 128, { xof: false });
/** KMAC256: a tag of `dkLen` bytes, 32 by default, under a key of bytes. */
export const kmac256: KmacFunction = /* @__PURE__ */ defineKmac(byteSponge, 256, { xof: false });
/** KMACXOF128: the form of KMAC128 in which a longer output extends a shorter one. */
export const kmac128xof: KmacFunction<XofHasher> = /* @__PURE__ */ defineKmac(byteSponge, 128, { xof: true });
/** KMACXOF256: the form of KMAC256 in which a longer output extends a shorter one. */
export const kmac256xof: KmacFunction<XofHasher> = /* @__PURE__ */ defineKmac(byteSponge, 256, { xof: true });

/** TupleHash128: `dkLen` bytes, 16 by default, from a list whose boundaries count. */
export const tuplehash128: TupleHashFunction = /* @__PURE__ */ defineTupleHash(byteSponge, 128, {
  xof: false,
});
/** TupleHash256: `dkLen` bytes, 32 by default, from a list whose boundaries count. */
export const tuplehash256: TupleHashFunction = /* @__PURE__ */ defineTupleHash(byteSponge, 256, {
  xof: false,
});
/** TupleHashXOF128: the form of TupleHash128 in which a longer output extends a shorter one. */
export const tuplehash128xof: TupleHashFunction<XofHasher> = /* @__PURE__ */ defineTupleHash(
  byteSponge,
  128,
  { xof: true },
);
/** TupleHashXOF256: the form of TupleHash256 in which a longer output extends a shorter one. */
export const tuplehash256xof: TupleHashFunction<XofHasher> = /* @__PURE__ */ defineTupleHash(
  byteSponge,
  256,
  { xof: true },
);

/** ParallelHash128: `dkLen` bytes, 16 by default, from blocks of `blockLen` bytes. */
export const parallelhash128: XofFunction<ParallelHashOptions, Hasher> = /* @__PURE__ */ defineParallelHash(
  byteSponge,
  hashLeaves,
  128,
  { xof: false },
);
/** ParallelHash256: `dkLen` bytes, 32 by default, from blocks of `blockLen` bytes. */
export const parallelhash256: XofFunction<ParallelHashOptions, Hasher> = /* @__PURE__ */ defineParallelHash(
  byteSponge,
  hashLeaves,
  256,
  { xof: false },
);
/** ParallelHashXOF128: the form of ParallelHash128 in which a longer output extends a shorter one. */
export const parallelhash128xof: XofFunction<ParallelHashOptions> = /* @__PURE__ */ defineParallelHash(
  byteSponge,
  hashLeaves,
  128,
  { xof: true },
);
/** ParallelHashXOF256: the form of ParallelHash256 in which a longer output extends a shorter one. */
export const parallelhash256xof: XofFunction<ParallelHashOptions> = /* @__PURE__ */ defineParallelHash(
  byteSponge,
  hashLeaves,
  256,
  { xof: true },
);
