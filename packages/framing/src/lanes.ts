import type { State } from './trace.ts';

/** Reads a state array from a string of `width` bits (FIPS 202 §3.1.2). */
export function bytesToLanes(bytes: Uint8Array, width: number): State {
  const w = width / 25;
  const bits = bytes.reduceRight((higher, byte) => (higher << 8n) | BigInt(byte), 0n);
  return Array.from({ length: 25 }, (_, i) => BigInt.asUintN(w, bits >> BigInt(w * i)));
}

/** Writes a state array as a string of `width` bits (FIPS 202 §3.1.3). */
export function lanesToBytes(a: State, width: number): Uint8Array<ArrayBuffer> {
  const w = BigInt(width / 25);
  const bits = a.reduceRight((higher, lane) => (higher << w) | lane, 0n);
  return Uint8Array.from({ length: Math.ceil(width / 8) }, (_, i) => Number((bits >> BigInt(8 * i)) & 0xffn));
}
