/** The named functions as FIPS 202 §6 and the Keccak submission define them, kept apart from the libraries' table. */
import type { Library } from './libraries.ts';

const SIZES = [224, 256, 384, 512] as const;

/** `size` is the number in the function's name: the digest's bits for a hash, the security level for an XOF. */
export const SHA3 = SIZES.map(
  (size) => ({ name: `sha3_${size}`, size, rate: 1600 - 2 * size, suffix: '01', xof: false }) as const,
);
export const LEGACY_KECCAK = SIZES.map(
  (size) => ({ name: `keccak_${size}`, size, rate: 1600 - 2 * size, suffix: '', xof: false }) as const,
);
export const SHAKE = ([128, 256] as const).map(
  (size) => ({ name: `shake${size}`, size, rate: 1600 - 2 * size, suffix: '1111', xof: true }) as const,
);

export const FUNCTIONS = [...SHA3, ...LEGACY_KECCAK, ...SHAKE];
export type NamedFunction = (typeof FUNCTIONS)[number];

export const WIDTHS = [25, 50, 100, 200, 400, 800, 1600];

/** Calls a function by its name. Only the XOFs are told the length. */
export function hashBytes(
  library: Library,
  fn: NamedFunction,
  message: Uint8Array,
  dkLen: number,
): Uint8Array {
  return fn.xof ? library[fn.name](message, { dkLen }) : library[fn.name](message);
}
