/** Tasks that follow from a seed and are checked by the engines, and a student's progress through them. */
export { EXERCISES, makeTask, type Owner, tidyName } from './catalogue.ts';
export { check, type Verdict, workingOf } from './check.ts';
export * from './progress.ts';
export type { Exercise, Given, Part, Task } from './task.ts';
