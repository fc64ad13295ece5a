/** Benchmark figures: one kind of row, the published ones, and importers for everybody else's. */
export * from './algorithms.ts';
export { dataSetJson } from './data-set.ts';
export * from './figure.ts';
export * from './fit.ts';
export { importFile } from './import/import-file.ts';
export * from './import/reading.ts';
export { decodeAnyText } from './import/text.ts';
export * from './platforms.ts';
export * from './published/index.ts';
export { readDataSet, readExported } from './read-exported.ts';
export * from './row.ts';
export { safeCsv } from './safe-csv.ts';
export * from './signatures.ts';
export { tidyCsv } from './tidy-csv.ts';
