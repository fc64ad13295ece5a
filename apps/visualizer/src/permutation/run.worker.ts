import { expose, transfer } from 'comlink';
import type { Task } from '../shared/useWorkerTask.ts';
import type { Job } from './inputs.ts';
import { type Run, runBoth } from './run.ts';

const task: Task<Job, Run> = (job, onProgress) => {
  let reported = 0;
  const run = runBoth(job, (share) => {
    // Each report is a message to the page, so send one for each hundredth at most.
    if (share < reported + 0.01) return;
    reported = share;
    onProgress(share);
  });
  return transfer(run, [...new Set(Object.values(run.traces).map((trace) => trace.inputs.buffer))]);
};

expose(task);
