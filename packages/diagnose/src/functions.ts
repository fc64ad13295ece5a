/** The functions that can be diagnosed: those that are one sponge over the message. */
import * as framing from '@keccak-lab/framing';
import { type SpongeOptions, sponge } from '@keccak-lab/keccak-ts';

export interface Target extends framing.Variant {
  readonly label: string;
  /** An XOF is the same function at any output length. */
  readonly extendable: boolean;
}

/** The input cannot be diagnosed. The message says why. */
export class DiagnosisError extends Error {}

function target(label: string, variant: framing.Variant): Target {
  return { ...variant, label, extendable: !/^(sha3|keccak)-/.test(variant.name) };
}

const kt = (bits: number, leaf: framing.Variant): framing.Variant => ({
  ...leaf,
  name: `kt${bits}`,
  suffixByte: 0x07,
});

export const TARGETS: readonly Target[] = [
  target('SHA3-224', framing.SHA3_224),
  target('SHA3-256', framing.SHA3_256),
  target('SHA3-384', framing.SHA3_384),
  target('SHA3-512', framing.SHA3_512),
  target('Keccak-224', framing.KECCAK_224),
  target('Keccak-256', framing.KECCAK_256),
  target('Keccak-384', framing.KECCAK_384),
  target('Keccak-512', framing.KECCAK_512),
  target('SHAKE128', framing.SHAKE128),
  target('SHAKE256', framing.SHAKE256),
  target('TurboSHAKE128', framing.TURBOSHAKE128),
  target('TurboSHAKE256', framing.TURBOSHAKE256),
  target('KT128', kt(128, framing.TURBOSHAKE128)),
  target('KT256', kt(256, framing.TURBOSHAKE256)),
];

const KT_CHUNK_BYTES = 8192;

/** What goes into the sponge. KT appends the length of its empty customization string (RFC 9861 §3.2). */
export function framed({ name }: Target, message: Uint8Array): Uint8Array {
  return name.startsWith('kt') ? Uint8Array.from([...message, 0]) : message;
}

export function checkSingleSponge(fn: Target, message: Uint8Array): void {
  if (!fn.name.startsWith('kt') || message.length < KT_CHUNK_BYTES) return;
  throw new DiagnosisError(
    `${fn.label} builds a tree from ${KT_CHUNK_BYTES} bytes up. Try a shorter message.`,
  );
}

/** The function as a bit-level sponge, which takes `framed` messages. */
export function spongeOptions({ rateBytes, rounds, suffixByte }: Target, outputBytes: number): SpongeOptions {
  return {
    width: 1600,
    rate: 8 * rateBytes,
    rounds,
    suffix: framing.suffixOf(suffixByte),
    outputBits: 8 * outputBytes,
  };
}

/** From the reference, which shares no code with the faulty sponge. */
export function rightDigest(fn: Target, message: Uint8Array, outputBytes: number): Uint8Array {
  return sponge(framed(fn, message), spongeOptions(fn, outputBytes));
}
