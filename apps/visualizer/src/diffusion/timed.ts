export interface Timed<T> {
  readonly value: T;
  readonly seconds: number;
}

/** A worker's task that also says how long it took. */
export function timed<Job, T>(task: (job: Job, onProgress: (share: number) => void) => T) {
  return (job: Job, onProgress: (share: number) => void): Timed<T> => {
    const start = performance.now();
    const value = task(job, onProgress);
    return { value, seconds: (performance.now() - start) / 1000 };
  };
}
