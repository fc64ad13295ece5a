/** An ATmega328P's core, on avr8js. */
import { hexToBytes } from '@keccak-lab/keccak-ts';
import { avrInstruction, CPU } from 'avr8js';
import type { Firmware } from '../firmware.ts';
import { type Boot, type Machine, runToIdle } from '../machine.ts';

const FLASH_BYTES = 32 * 1024;
const RAM_START = 0x100;

class Avr implements Machine {
  onAccess: Machine['onAccess'];
  readonly general: Uint8Array;
  private readonly cpu: CPU;

  constructor(private readonly firmware: Firmware) {
    const flash = new Uint8Array(FLASH_BYTES);
    flash.set(hexToBytes(firmware.image));
    const cpu = new CPU(new Uint16Array(flash.buffer), firmware.symbols.stackTop - RAM_START);
    this.cpu = cpu;
    this.general = cpu.data.subarray(0, 32);
    for (let address = RAM_START; address < firmware.symbols.stackTop; address++) {
      cpu.readHooks[address] = () => {
        this.onAccess?.(address, 'load');
        return cpu.data[address];
      };
      cpu.writeHooks[address] = () => {
        this.onAccess?.(address, 'store');
        return false;
      };
    }
  }

  get pc(): number {
    return 2 * this.cpu.pc;
  }

  get count(): number {
    return this.cpu.cycles;
  }

  get sp(): number {
    return this.cpu.SP;
  }

  read(address: number, length: number): Uint8Array {
    return this.cpu.data.slice(address, address + length);
  }

  write(address: number, bytes: Uint8Array): void {
    this.cpu.data.set(bytes, address);
  }

  saveRegisters(into: Uint8Array, offset: number): void {
    const { SP, SREG } = this.cpu;
    into.set(this.general, offset);
    into[offset + 32] = SP;
    into[offset + 33] = SP >> 8;
    into[offset + 34] = SREG;
  }

  enter(address: number, args: readonly number[]): void {
    const { cpu } = this;
    for (const [i, value] of args.entries()) cpu.dataView.setUint16(24 - 2 * i, value, true);
    // A return address counts words, and lies high byte first.
    cpu.dataView.setUint16(cpu.SP - 1, this.firmware.symbols.idle / 2);
    cpu.SP -= 2;
    cpu.pc = address / 2;
  }

  step(): void {
    avrInstruction(this.cpu);
  }

  run(limit: number): void {
    const { cpu } = this;
    const idle = this.firmware.symbols.idle / 2;
    const last = cpu.cycles + limit;
    while (cpu.pc !== idle && cpu.cycles < last) avrInstruction(cpu);
  }

  close(): void {}
}

export const boot: Boot = async (firmware) => {
  const machine = new Avr(firmware);
  runToIdle(machine, firmware);
  return machine;
};
