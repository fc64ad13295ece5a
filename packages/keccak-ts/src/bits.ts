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
