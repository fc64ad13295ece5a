/** The named functions, as rows of data. Each is a constant of its own, so that a bundler can drop the rest. */
import type { ByteSponge } from './engine.ts';

export interface Variant extends ByteSponge {
  /** The digest's length, or an XOF's default. */
  readonly outputBytes: number;
}

export const SHA3_224: Variant = { rateBytes: 144, suffixByte: 0x06, rounds: 24, outputBytes: 28 };
export const SHA3_256: Variant = { rateBytes: 136, suffixByte: 0x06, rounds: 24, outputBytes: 32 };
export const SHA3_384: Variant = { rateBytes: 104, suffixByte: 0x06, rounds: 24, outputBytes: 48 };
export const SHA3_512: Variant = { rateBytes: 72, suffixByte: 0x06, rounds: 24, outputBytes: 64 };

export const KECCAK_224: Variant = { rateBytes: 144, suffixByte: 0x01, rounds: 24, outputBytes: 28 };
export const KECCAK_256: Variant = { rateBytes: 136, suffixByte: 0x01, rounds: 24, outputBytes: 32 };
export const KECCAK_384: Variant = { rateBytes: 104, suffixByte: 0x01, rounds: 24, outputBytes: 48 };
export const KECCAK_512: Variant = { rateBytes: 72, suffixByte: 0x01, rounds: 24, outputBytes: 64 };

export const SHAKE128: Variant = { rateBytes: 168, suffixByte: 0x1f, rounds: 24, outputBytes: 16 };
export const SHAKE256: Variant = { rateBytes: 136, suffixByte: 0x1f, rounds: 24, outputBytes: 32 };
