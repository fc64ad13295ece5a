import type { CpuName } from './firmware.ts';

/** Somebody else's code, as a mark to compare with. It is not part of Keccak Lab, and is not run here. */
export interface Peer {
  readonly label: string;
  readonly source: string;
  readonly perPermutation: number;
}

const source = 'recorded once on the same emulator';

export const PEERS: Partial<Record<CpuName, Peer>> = {
  avr: { label: 'XKCP’s fast AVR code', source, perPermutation: 141_592 },
  'cortex-m0plus': { label: 'XKCP’s ARMv6-M code', source, perPermutation: 17_330 },
};
