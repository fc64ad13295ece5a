/** Bit strings, packed as in FIPS 202 Appendix B.1: each byte fills from its least significant bit. */

/** A string of zeros. */
export function zeroBits(length: number): Uint8Array<ArrayBuffer> {
  return new Uint8Array(Math.ceil(length / 8));
}

/** Bit i. A long message has more bits than a shift could index, hence the division. */
export function bitAt(bits: Uint8Array, i: number): number {
  return (bits[Math.floor(i / 8)] >> (i & 7)) & 1;
}

export function xorBit(bits: Uint8Array, i: number, bit: number): void {
  bits[Math.floor(i / 8)] ^= bit << (i & 7);
}

/** The first `bits` bits of `bytes`. A partial last byte gives its low bits. */
export interface BitString {
  readonly bytes: Uint8Array;
  readonly bits: number;
}

export function wholeBytes(bytes: Uint8Array): BitString {
  return { bytes, bits: 8 * bytes.length };
}

/** The parts end to end, wherever in a byte each one stops. */
export function concatBits(parts: readonly BitString[]): BitString {
  const bits = parts.reduce((sum, part) => sum + part.bits, 0);
  const bytes = zeroBits(bits);
  let end = 0;
  for (const part of parts) {
    for (let i = 0; i < part.bits; i++) xorBit(bytes, end++, bitAt(part.bytes, i));
  }
  return { bytes, bits };
}
