/** Many messages in one call, for the eight fixed-length hashes. */
import {
  type BatchEngine,
  type Bytes,
  type HashFunction,
  hashEach,
  hashPacked,
  type Input,
  leavesInTurn,
} from '@keccak-lab/framing';
import { byteSponge } from './byte-sponge.ts';
import {
  keccak_224,
  keccak_256,
  keccak_384,
  keccak_512,
  sha3_224,
  sha3_256,
  sha3_384,
  sha3_512,
} from './sha3.ts';

const engine: BatchEngine = {
  hashes: { keccak_224, keccak_256, keccak_384, keccak_512, sha3_224, sha3_256, sha3_384, sha3_512 },
  hashLeaves: /* @__PURE__ */ leavesInTurn(byteSponge),
};

/**
 * The digest of each message, in order. The messages may have any lengths.
 *
 * @example batch(sha3_256, ['one', 'two', 'three'])
 */
export function batch(hash: HashFunction, messages: readonly Input[]): Uint8Array<ArrayBuffer>[] {
  return hashEach(engine, hash, messages);
}

/**
 * Takes messages of `messageLength` bytes each, end to end, and returns their digests end to end.
 *
 * @example batchPacked(keccak_256, level, 64) // the next level of a Merkle tree
 */
export function batchPacked(
  hash: HashFunction,
  bytes: Bytes,
  messageLength: number,
): Uint8Array<ArrayBuffer> {
  return hashPacked(engine, hash, bytes, messageLength);
}
