/** Keeps bytes that are read several times in spare registers. */

export interface Read {
  readonly register: string;
  /** Whether the byte must be loaded into the register first. */
  readonly load: boolean;
}

/**
 * Plans a known sequence of reads by Belady's rule: when no register is free, give up the byte whose next use is
 * furthest away. If that is the new byte itself, it goes through `bypass`.
 */
export function planReads(
  addresses: readonly string[],
  registers: readonly string[],
  bypass: string,
): Read[] {
  const held: (string | undefined)[] = registers.map(() => undefined);
  return addresses.map((address, now) => {
    if (held.includes(address)) return { register: registers[held.indexOf(address)], load: false };
    const nextUse = (byte: string | undefined): number => {
      const next = byte === undefined ? -1 : addresses.indexOf(byte, now + 1);
      return next < 0 ? Number.POSITIVE_INFINITY : next;
    };
    const uses = held.map(nextUse);
    const furthest = Math.max(...uses);
    if (nextUse(address) >= furthest) return { register: bypass, load: true };
    held[uses.indexOf(furthest)] = address;
    return { register: registers[uses.indexOf(furthest)], load: true };
  });
}
