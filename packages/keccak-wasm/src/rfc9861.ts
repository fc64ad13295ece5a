/** The functions of RFC 9861. */
import {
  defineKt,
  defineTurboShake,
  type PersonalizedOptions,
  type TurboShakeOptions,
  type XofFunction,
} from '@keccak-lab/framing';
import { hashLeaves } from './leaves.ts';
import { scalarEngine } from './scalar-engine.ts';

/** TurboSHAKE128: SHAKE128's sponge at 12 rounds. It gives `dkLen` bytes, 32 by default. */
export const turboshake128: XofFunction<TurboShakeOptions> = /* @__PURE__ */ defineTurboShake(
  scalarEngine,
  128,
);
/** TurboSHAKE256: SHAKE256's sponge at 12 rounds. It gives `dkLen` bytes, 64 by default. */
export const turboshake256: XofFunction<TurboShakeOptions> = /* @__PURE__ */ defineTurboShake(
  scalarEngine,
  256,
);

/** KT128, or KangarooTwelve: a tree of TurboSHAKE128. It gives `dkLen` bytes, 32 by default. */
export const kt128: XofFunction<PersonalizedOptions> = /* @__PURE__ */ defineKt(
  scalarEngine,
  hashLeaves,
  128,
);
/** KT256: a tree of TurboSHAKE256. It gives `dkLen` bytes, 64 by default. */
export const kt256: XofFunction<PersonalizedOptions> = /* @__PURE__ */ defineKt(
  scalarEngine,
  hashLeaves,
  256,
);
