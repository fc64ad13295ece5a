export * from './lanes.ts';
export * from './trace.ts';
