import type { Firmware } from './firmware.ts';

/** The firmware went wrong, or was asked for too much. */
export class EmulationError extends Error {}

/** An emulated processor with firmware loaded. Addresses count bytes. */
export interface Machine {
  readonly pc: number;
  /** Cycles or instructions so far, in the processor's unit. */
  readonly count: number;
  /** The general registers themselves, in the order of the processor's table. */
  readonly general: Uint8Array | Uint32Array | Int32Array;
  /** The stack pointer of a caller: after a call that has returned, it is as it was before. */
  readonly sp: number;
  /** Hears of each load and store of data, where the emulator tells of them. */
  onAccess?: (address: number, kind: 'load' | 'store') => void;

  /** A copy. */
  read(address: number, length: number): Uint8Array;
  write(address: number, bytes: Uint8Array): void;
  /** Writes every register of the processor's table, little-endian and end to end. */
  saveRegisters(into: Uint8Array, offset: number): void;
  /** Stops at the first instruction of a function, whose return leads to `idle`. */
  enter(address: number, args: readonly number[]): void;
  step(): void;
  /** Runs to `idle`, or until the count has grown by about `limit`. */
  run(limit: number): void;
  close(): void;
}

export interface BootOptions {
  /** v86's own WebAssembly module, which only the caller knows where to find. Only x86 asks for it. */
  readonly fetchV86: () => Promise<BufferSource>;
}

export type Boot = (firmware: Firmware, options: BootOptions) => Promise<Machine>;

/** The longest call absorbs 512 bytes at SHA3-512's rate in plain C on AVR: under 3 million cycles. */
const STEP_LIMIT = 20_000_000;

export function runToIdle(machine: Machine, firmware: Firmware, limit = STEP_LIMIT): void {
  machine.run(limit);
  if (machine.pc !== firmware.symbols.idle) throw overLimit(machine, limit);
}

export function overLimit(machine: Machine, limit: number): EmulationError {
  const where = `0x${machine.pc.toString(16)}`;
  return new EmulationError(
    `The firmware was stopped at ${where}: a call passed the limit of ${limit} steps.`,
  );
}

/** Calls a function of the firmware, and returns its cost from its first instruction to its return, both included. */
export function call(machine: Machine, firmware: Firmware, address: number, ...args: number[]): number {
  machine.enter(address, args);
  const before = machine.count;
  runToIdle(machine, firmware);
  return machine.count - before;
}
