/**
 * Recognises a round with one wrong step, whatever the fault. The right steps are run forwards up to that step and
 * backwards down to it, and the two states must then be related in a way that most faults of the step preserve.
 */
import { inverseChi, inversePi, inverseRho, type State, type Step } from '@keccak-lab/keccak-ts';
import { range } from '../numbers.ts';
import { type Place, type RightRun, sameLanes, sameState } from './right-run.ts';

const weight = (lane: bigint): number => lane.toString(2).replaceAll('0', '').length;

/** The 64 rows of a plane, as strings of five bits. */
function rowsOf(state: State, y: number): string[] {
  const [a, b, c, d, e] = state.slice(5 * y, 5 * y + 5).map((lane) => lane.toString(2).padStart(64, '0'));
  return range(64).map((z) => a[z] + b[z] + c[z] + d[z] + e[z]);
}

/** Equal rows give equal rows, and not merely because nearly all that come out are zero. */
function mapsRows(from: State, to: State): boolean {
  return range(5).every((y) => {
    const results = rowsOf(to, y);
    const table = new Map<string, string>();
    const consistent = rowsOf(from, y).every((row, z) => {
      if (!table.has(row)) table.set(row, results[z]);
      return table.get(row) === results[z];
    });
    return consistent && 3 * new Set(results).size >= table.size;
  });
}

export const isOneRound = (from: Place, to: Place): boolean =>
  from.call === to.call && from.slot % 5 === 0 && to.slot === from.slot + 5;

/** The steps that could each, alone, be why the round that ends at `slot` turns `before` into `after`. */
export function faultySteps(before: State, after: State, slot: number, run: RightRun): Step[] {
  const forwards = [before];
  for (let step = 4; step >= 0; step--) forwards.push(run.step(forwards[4 - step], slot - step));
  const [, theta, rho, pi, , iota] = forwards;
  if (sameState(after, iota)) return [];
  if (sameState(after.slice(1), iota.slice(1))) return ['iota'];

  const theirChi = run.step(after, slot);
  const theirPi = inverseChi(theirChi);
  const theirRho = inversePi(theirPi);
  const effect = inverseRho(theirRho, 64).map((lane, i) => lane ^ before[i]);
  const tests: [Step, boolean][] = [
    ['theta', effect.every((lane, i) => lane === effect[i % 5])],
    ['rho', theirRho.every((lane, i) => weight(lane) === weight(theta[i]))],
    ['pi', sameLanes(theirPi, rho)],
    ['chi', mapsRows(pi, theirChi)],
  ];
  return tests.flatMap(([step, fits]) => (fits ? step : []));
}
