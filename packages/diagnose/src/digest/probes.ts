/** Messages that expose the faults which another message hides. */
import { equalBytes } from '@keccak-lab/keccak-ts';
import { framed, rightDigest, type Target } from '../functions.ts';
import { habitsOf, type Suspect, suspectsFor } from './catalogue.ts';
import { hashWith } from './sponge.ts';

export const PROBE_BYTE = 0xa3;

/** A message of so many bytes of 0xA3, as in NIST's examples. */
export interface Probe {
  readonly messageBytes: number;
  readonly digest: Uint8Array;
  /** The titles of the faults that it is the first to show. */
  readonly exposes: readonly string[];
}

export function probesFor(fn: Target, message: Uint8Array, outputBytes: number): Probe[] {
  function unseenIn(bytes: Uint8Array, right: Uint8Array): (suspect: Suspect) => boolean {
    return (suspect) =>
      equalBytes(hashWith(habitsOf(fn, [suspect]), fn, bytes, right.length) ?? right, right);
  }

  let hidden = suspectsFor(fn)
    .filter(({ fault }) => fault.place !== 'input')
    .filter(unseenIn(message, rightDigest(fn, message, outputBytes)));
  const full = fn.rateBytes - framed(fn, new Uint8Array(0)).length;
  return [full - 1, full, 200].flatMap((messageBytes) => {
    const bytes = new Uint8Array(messageBytes).fill(PROBE_BYTE);
    // An XOF's last probe squeezes past a block, and ends inside a lane.
    const digest = rightDigest(
      fn,
      bytes,
      fn.extendable && messageBytes === 200 ? fn.rateBytes + 4 : fn.outputBytes,
    );
    const stillHidden = hidden.filter(unseenIn(bytes, digest));
    const exposes = [
      ...new Set(hidden.filter((one) => !stillHidden.includes(one)).map(({ fault }) => fault.title)),
    ];
    hidden = stillHidden;
    return exposes.length > 0 ? [{ messageBytes, digest, exposes }] : [];
  });
}
