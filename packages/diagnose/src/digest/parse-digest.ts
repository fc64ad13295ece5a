import { hexToBytes } from '@keccak-lab/keccak-ts';
import { DiagnosisError } from '../functions.ts';

/** A line of sha3sum, with a file's name after the digest; or of openssl, with one before it. */
const WRAPPINGS = [/^([\da-f]{32,}) [ *](?![\da-f\s]+$).+$/i, /^[\w-]+ ?\(.*\) ?= ([\da-f]+)$/i];

/** Reads a digest as programs print it: in either case, with 0x, and with spaces, commas or colons between bytes. */
export function parseDigest(printed: string): Uint8Array {
  const text = printed.trim();
  const bare = WRAPPINGS.map((wrapping) => wrapping.exec(text)?.[1]).find(Boolean) ?? text;
  const pieces = bare.split(/[\s,:]+/).map((piece) => piece.replace(/^0x/i, ''));
  const stray = /[^\da-f]/iu.exec(pieces.join(''))?.[0];
  if (stray) throw new DiagnosisError(`The digest has “${stray}”, which is not a hex digit.`);
  if (pieces.some((piece) => piece.length % 2 === 1)) {
    throw new DiagnosisError(
      'The digest has an odd number of hex digits. If your program drops leading zeros, print each byte with %02x.',
    );
  }
  return hexToBytes(pieces.join(''));
}
