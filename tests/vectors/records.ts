/** Reads the `Name = value` files of NIST's CAVP and of the Keccak team's known-answer tests. */
import { fromHex } from '../support/bytes.ts';
import { nonEmpty, readText } from './files.ts';

/** One case. Asking for a field that it lacks is an error. */
export interface VectorRecord {
  text(name: string): string;
  number(name: string): number;
  bytes(name: string): Uint8Array<ArrayBuffer>;
}

function recordOf(fields: ReadonlyMap<string, string>, path: string): VectorRecord {
  const text = (name: string): string => {
    const value = fields.get(name);
    if (value === undefined) throw new Error(`A record of ${path} has no ${name}`);
    return value;
  };
  return { text, number: (name) => Number(text(name)), bytes: (name) => fromHex(text(name)) };
}

/** A record ends at its `result` field. Earlier fields, such as a `[header]` or a seed, hold until they change. */
export function readRecords(path: string, result: string): VectorRecord[] {
  const fields = new Map<string, string>();
  const records: VectorRecord[] = [];
  for (const [, name, value] of readText(path).matchAll(/^\[?(\w[^=\n]*) = ([^\]\r\n]*)/gm)) {
    fields.set(name, value);
    if (name === result) records.push(recordOf(new Map(fields), path));
  }
  return nonEmpty(records, path);
}
