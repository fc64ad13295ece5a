/** Benchmark figures: one kind of row, the published ones, and importers for everybody else's. */
export * from './algorithms.ts';
export * from './figure.ts';
export * from './import/reading.ts';
export * from './platforms.ts';
export * from './row.ts';
