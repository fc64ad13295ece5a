import { Dice } from './dice.ts';
import type { Exercise, Task } from './task.ts';
import { bitPosition, laneValue, realInput, whichPromise } from './tasks/basics.ts';
import { duplexCost, duplexEncrypt, nonceReuse, tamper } from './tasks/modes.ts';
import {
  cyclesPerByte,
  interleavedRotation,
  mendFigure,
  passesOverMemory,
  schedulePipeline,
  throughput,
} from './tasks/speed.ts';
import {
  cancelDifference,
  countCalls,
  padMessage,
  securityLevel,
  shorterOutput,
  suffixByte,
} from './tasks/sponge.ts';
import {
  chiRow,
  columnParity,
  iotaLane,
  piDestination,
  plantedBug,
  rhoLane,
  thetaEffect,
} from './tasks/steps.ts';

/** By the lesson that they end. */
export const EXERCISES: Readonly<Record<string, readonly Exercise[]>> = {
  hashes: [whichPromise, realInput],
  state: [bitPosition, laneValue],
  theta: [columnParity, thetaEffect],
  'rho-pi': [rhoLane, piDestination],
  'chi-iota': [chiRow, iotaLane, plantedBug],
  sponge: [padMessage, countCalls],
  family: [suffixByte, shorterOutput],
  capacity: [securityLevel, cancelDifference],
  duplex: [duplexEncrypt, duplexCost],
  keyak: [nonceReuse, tamper],
  pipelines: [schedulePipeline, throughput],
  processors: [interleavedRotation, passesOverMemory],
  benchmarks: [cyclesPerByte, mendFigure],
};

/** Whose values a task has. Both are empty in the course itself. */
export interface Owner {
  readonly assignment: string;
  readonly student: string;
}

/** A student gets the same values, whatever their capitals and spaces. */
export function tidyName(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** `variant` counts how often the student has asked for new values. */
export function makeTask(exercise: Exercise, { assignment, student }: Owner, variant = 0): Task {
  return exercise.make(new Dice([exercise.id, tidyName(assignment), tidyName(student), variant]));
}
