import type { Edit, Run } from './programs.ts';

/** Lower-case letters, so that the message can also be mistaken for text in another encoding. */
export const letters = (length: number) => Uint8Array.from({ length }, (_, i) => 97 + ((7 * i) % 26));

/** `ids` are the faults that must be named: none for a mistake that the catalogue does not list. */
export function mistake(
  ids: string[],
  what: string,
  edits: Edit[],
  { fn = 'sha3-256', messageBytes = 43 }: { fn?: Run['fn']; messageBytes?: number } = {},
) {
  return { ids, what, edits, fn, message: letters(messageBytes) };
}
