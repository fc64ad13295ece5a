import {
  type Bytes,
  checkPermutation,
  type PermutationOptions,
  type PermutationTrace,
  type RoundTrace,
} from '@keccak-lab/framing';
import { withSteps } from './steps-module.ts';

/**
 * Keccak-p[width, rounds] of a state of ⌈width / 8⌉ bytes. Returns a new state.
 *
 * @example keccakP(new Uint8Array(200), { width: 1600 })
 */
export function keccakP(state: Bytes, options: PermutationOptions): Uint8Array<ArrayBuffer> {
  const job = checkPermutation(state, options);
  return withSteps(({ wasm, window }) => {
    window.set(job.state);
    wasm.permute(job.width, job.rounds);
    return window.slice(0, job.state.length);
  });
}

/** Returns a function that reads the next so many lanes, starting at `address`. */
function laneReader(memory: Uint8Array, address: number): (count: number) => bigint[] {
  const view = new DataView(memory.buffer, address);
  let next = 0;
  return (count) => Array.from({ length: count }, () => view.getBigUint64(8 * next++, true));
}

/** Reads a `kl_round_trace`, field by field. */
function readRound(memory: Uint8Array, address: number, index: number): RoundTrace {
  const lanes = laneReader(memory, address);
  return {
    index,
    theta: lanes(25),
    rho: lanes(25),
    pi: lanes(25),
    chi: lanes(25),
    iota: lanes(25),
    parity: lanes(5),
    effect: lanes(5),
    roundConstant: lanes(1)[0],
  };
}

/** Keccak-p with the state after every step of every round, as the C step mappings worked it out. */
export function tracePermutation(state: Bytes, options: PermutationOptions): PermutationTrace {
  const { state: bytes, width, rounds } = checkPermutation(state, options);
  return withSteps(({ wasm, memory, window }) => {
    window.set(bytes);
    const input = laneReader(memory, wasm.startTrace(width))(25);
    const first = wasm.firstRoundIndex(width, rounds);
    const traceRound = (index: number): RoundTrace => readRound(memory, wasm.traceRound(width, index), index);
    return { width, input, rounds: Array.from({ length: rounds }, (_, i) => traceRound(first + i)) };
  });
}
