import { bytesToHex, sha3_256 } from '@keccak-lab/keccak-ts';
import type { ReactElement } from 'react';

const SHOWN_BYTES = 4;

/** The start of a message's SHA3-256. */
export function Digest({ of }: { of: string | Uint8Array }): ReactElement {
  return <code>{bytesToHex(sha3_256(of).subarray(0, SHOWN_BYTES))}…</code>;
}
