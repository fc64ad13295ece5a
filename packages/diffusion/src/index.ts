/** Experiments on how Keccak mixes, and on what its capacity is for. */
export { type Avalanche, type AvalancheJob, binomial, measureAvalanche, summarise } from './avalanche.ts';
export { KNOWN_BYTES, type Knowledge, type Reversal, reverse } from './backwards.ts';
export { BLOCK_BYTES, DIGEST_BYTES, firstState } from './block.ts';
export {
  type Collision,
  type CollisionJob,
  findCollision,
  type Side,
  TOY_OUTPUT_BITS,
} from './collision.ts';
export { type Dependency, traceDependency } from './dependency.ts';
export { type Experiment, type Observation, observe, PERIOD } from './experiments.ts';
export { expectedTries } from './search.ts';
export { type Difference, traceDifference } from './spread.ts';
export { BITS, indexOf, ROUNDS, W } from './state.ts';
export { TOY_WIDTH } from './toy-permutation.ts';
export { measureWork, type Work } from './work.ts';
