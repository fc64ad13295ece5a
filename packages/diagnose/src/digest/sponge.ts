/** The sponge with somebody's habits. */
import { framed, type Target } from '../functions.ts';
import type { ByteOrder, Habits } from './habits.ts';
import { permute } from './permutation.ts';

const REVERSED = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number.parseInt([...byte.toString(2).padStart(8, '0')].reverse().join(''), 2),
);

export const reverseBits = (byte: number): number => REVERSED[byte];

/** The bytes of padding that follow `length` bytes of message. */
function paddingFor(length: number, habits: Habits): Uint8Array {
  const { rateBytes, suffixByte, lastByte, sharedByte, fullBlock } = habits;
  const room = rateBytes - (length % rateBytes);
  if (room === rateBytes) {
    if (fullBlock === 'zero-block') return new Uint8Array(rateBytes);
    if (fullBlock === 'unpadded' || (fullBlock === 'padded-in-place' && length > 0)) return new Uint8Array(0);
  }
  const padding = new Uint8Array(room === 1 && sharedByte === 'spare-block' ? 1 + rateBytes : room);
  padding[0] = suffixByte;
  const last = padding.length - 1;
  padding[last] = sharedByte === 'overwritten' ? lastByte : padding[last] ^ lastByte;
  return padding;
}

function setByte(state: Int32Array, place: number, byte: number, overwriting: boolean): void {
  const shift = 8 * (place & 3);
  if (overwriting) state[place >> 2] &= ~(0xff << shift);
  state[place >> 2] ^= byte << shift;
}

function byteOut(state: Int32Array, i: number, { places, reversesBits }: ByteOrder): number {
  const byte = (state[places[i] >> 2] >>> (8 * (places[i] & 3))) & 0xff;
  return reversesBits ? REVERSED[byte] : byte;
}

/** The digest, or undefined if these habits cannot apply to the message. `call` stands in for each permutation. */
export function hashWith(
  habits: Habits,
  fn: Target,
  given: Uint8Array,
  outputBytes: number,
  call: (state: Int32Array, habits: Habits) => void = permute,
): Uint8Array | undefined {
  const encoded = habits.encode(given);
  if (!encoded) return undefined;
  const message = framed(fn, encoded);
  const { rateBytes, loading, loadingPadding, absorbing, assignsSuffix, assignsLastByte } = habits;
  const padding = paddingFor(message.length, habits);
  const state = new Int32Array(50);

  const length = message.length + padding.length;
  for (let start = 0; start < length; start += rateBytes) {
    if (start > 0) call(state, habits);
    for (let i = 0; i < rateBytes; i++) {
      const isMessage = start + i < message.length;
      const byte = isMessage ? message[start + i] : padding[start + i - message.length];
      const assigned =
        (assignsSuffix && start + i === message.length) || (assignsLastByte && start + i === length - 1);
      const overwriting =
        absorbing === 'overwrite-block' || (absorbing === 'overwrite-bytes' && isMessage) || assigned;
      const { places, reversesBits } = isMessage ? loading : loadingPadding;
      setByte(state, places[i], reversesBits ? REVERSED[byte] : byte, overwriting);
    }
  }
  if (habits.fullBlock === 'padded-in-place' && padding.length === 0) {
    setByte(state, loadingPadding.places[rateBytes], habits.suffixByte, false);
    setByte(state, loadingPadding.places[rateBytes - 1], habits.lastByte, false);
  }

  const blockBytes = habits.squeezesCapacity ? 200 : rateBytes;
  const output = new Uint8Array(outputBytes);
  const written = habits.written(outputBytes);
  for (let i = 0; i < written; i++) {
    const due =
      i === 0
        ? length > 0
          ? habits.callsBeforeOutput
          : 0
        : i % blockBytes === 0
          ? habits.callsBetweenOutput
          : 0;
    for (let n = 0; n < due; n++) call(state, habits);
    output[i] = byteOut(state, i % blockBytes, habits.storing);
  }
  return output;
}
