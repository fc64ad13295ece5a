/** What is timed. A workload is a row here, and a contender is one library's way of doing it. */
import * as reference from '@keccak-lab/keccak-ts';
import * as library from '@keccak-lab/keccak-wasm';
import * as noble from '@noble/hashes/sha3.js';
import { createSHA3, type IHasher } from 'hash-wasm';
import jsSha3 from 'js-sha3';

export type Work = (input: Uint8Array) => Uint8Array;

/** By name. The first is the baseline of the ratios, and one that this runtime lacks is undefined. */
export type Contenders = Record<string, Work | undefined>;

export interface Workload {
  readonly name: string;
  readonly inputBytes: number;
  /** Does any set-up, which is not timed. */
  readonly contenders: () => Promise<Contenders>;
}

const nodeCrypto = globalThis.process?.getBuiltinModule('node:crypto');

/** hash-wasm at its fastest: its one-shot functions are asynchronous, and return hex. */
function reusing(hasher: IHasher): Work {
  return (input) => hasher.init().update(input).digest('binary');
}

async function sha3_256(): Promise<Contenders> {
  return {
    'keccak-lab': (input) => library.sha3_256(input),
    'hash-wasm': reusing(await createSHA3(256)),
    '@noble/hashes': (input) => noble.sha3_256(input),
    'js-sha3': (input) => new Uint8Array(jsSha3.sha3_256.arrayBuffer(input)),
    'keccak-lab/reference': (input) => reference.sha3_256(input),
    'node:crypto (native)': nodeCrypto && ((input) => nodeCrypto.hash('sha3-256', input, 'buffer')),
  };
}

export const WORKLOADS: readonly Workload[] = [
  { name: 'SHA3-256, 32 B', inputBytes: 32, contenders: sha3_256 },
  { name: 'SHA3-256, 1 MB', inputBytes: 1_000_000, contenders: sha3_256 },
];
