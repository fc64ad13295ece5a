import type { Target } from '../functions.ts';
import type { Habits } from './habits.ts';

/** One way in which a fault is made. */
export interface Form {
  /** What the program did, as a sentence. */
  readonly explanation: string;
  /** It builds on the habits so far, so that two faults can combine. */
  change(habits: Habits): Partial<Habits>;
}

export interface Fault {
  readonly id: string;
  readonly title: string;
  /** Where it lies. Those that name a step take its colour. */
  readonly place:
    | 'input'
    | 'parameters'
    | 'padding'
    | 'layout'
    | 'theta'
    | 'rho'
    | 'pi'
    | 'chi'
    | 'iota'
    | 'sponge';
  readonly fix: string;
  readonly forms: readonly Form[];
}

export type Faults = (fn: Target) => Fault[];

export function form(explanation: string, change: Form['change'] | Partial<Habits>): Form {
  return { explanation, change: typeof change === 'function' ? change : () => change };
}
