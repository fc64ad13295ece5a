import { defineHmac, type HmacFunction } from '@keccak-lab/framing';
import { scalarEngine } from './scalar-engine.ts';

/**
 * HMAC of FIPS 198-1, under a key of bytes.
 *
 * @example hmac(sha3_256, key, 'message')
 */
export const hmac: HmacFunction = /* @__PURE__ */ defineHmac(scalarEngine);
