/** The faults that people make, each in the forms that it takes. */
import type { Target } from '../functions.ts';
import type { Fault, Form } from './fault.ts';
import { inputFaults } from './faults/input.ts';
import { layoutFaults } from './faults/layout.ts';
import { paddingFaults } from './faults/padding.ts';
import { parameterFaults } from './faults/parameters.ts';
import { spongeFaults } from './faults/sponge.ts';
import { stepFaults } from './faults/steps.ts';
import { thetaFaults } from './faults/theta.ts';
import { type Habits, rightHabits } from './habits.ts';

export interface Suspect {
  readonly fault: Fault;
  readonly form: Form;
}

/** A suspect that fits, as plain data. */
export interface Cause extends Omit<Fault, 'forms'> {
  readonly explanation: string;
}

const GROUPS = [
  inputFaults,
  parameterFaults,
  paddingFaults,
  layoutFaults,
  thetaFaults,
  stepFaults,
  spongeFaults,
];

export function suspectsFor(fn: Target): Suspect[] {
  return GROUPS.flatMap((faults) => faults(fn)).flatMap((fault) =>
    fault.forms.map((form) => ({ fault, form })),
  );
}

export function habitsOf(fn: Target, suspects: readonly Suspect[]): Habits {
  const habits = rightHabits(fn);
  for (const { form } of suspects) Object.assign(habits, form.change(habits));
  return habits;
}

function causeOf({ fault: { id, title, place, fix }, form }: Suspect): Cause {
  return { id, title, place, explanation: form.explanation, fix };
}

/** The first of each list of faults. Other forms of the same faults add nothing for the reader. */
export function distinctCauses(matches: readonly (readonly Suspect[])[]): Cause[][] {
  const keys = matches.map((suspects) => suspects.map(({ fault }) => fault.id).join());
  return matches.filter((_, i) => keys.indexOf(keys[i]) === i).map((suspects) => suspects.map(causeOf));
}
