import { type Bytes, viewBytes } from './checks.ts';

/**
 * Compares two tags without stopping at their first difference, so that the time taken does not tell where it is.
 * Lengths are not secret: tags of different lengths are unequal at once.
 *
 * @example if (!equalBytes(kmac256(key, message), receivedTag)) throw new Error('forged');
 */
export function equalBytes(a: Bytes, b: Bytes): boolean {
  const [left, right] = [viewBytes('a', a), viewBytes('b', b)];
  if (left.length !== right.length) return false;
  let difference = 0;
  for (let i = 0; i < left.length; i++) difference |= left[i] ^ right[i];
  return difference === 0;
}
