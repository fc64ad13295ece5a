import { STEPS, type Step } from '@keccak-lab/keccak-ts';
import { CPUS } from './cpus.ts';
import type { Firmware } from './firmware.ts';
import type { Kind } from './kinds.ts';

export interface Instruction {
  readonly address: number;
  /** Its line in the firmware's source, from 1; or 0 if it has none there. */
  readonly line: number;
  readonly text: string;
  readonly kind: Kind;
  /** The step mappings that it works for, which are none in loops and set-up. */
  readonly steps: readonly Step[];
}

/** A label such as `theta_rho_pi.7` names the steps of the code under it. */
function stepsOf(label: string): Step[] {
  const words = label.split('.')[0].split('_');
  const steps = STEPS.filter((step) => words.includes(step));
  return steps.length === words.length ? steps : [];
}

export function readListing(firmware: Firmware): Instruction[] {
  return firmware.listing.map((row) => {
    const [address, line, label, text] = row.split('|');
    return {
      address: Number.parseInt(address, 16),
      line: Number(line),
      text,
      kind: CPUS[firmware.cpu].kindOf(text),
      steps: stepsOf(label),
    };
  });
}
