/** θ, ρ and π in one pass over memory, as Kim, Choi and Seo propose. */
import { laneName, rotationOf } from './geometry.ts';
import { load, type Registers, rotate, store, xorFrom } from './lane.ts';
import { effectOn, HELD, laneAt, PI_CYCLE, WORK, writeLanewise } from './lanewise.ts';
import { block, type Lines } from './text.ts';

function theta(lane: number, registers: Registers): Lines {
  return block(
    `theta.lane_${lane}`,
    `θ: load lane ${laneName(lane)}, and XOR D[${lane % 5}] into it.`,
    load(registers, laneAt(lane)),
    xorFrom(registers, effectOn(lane)),
  );
}

function thetaRho(lane: number, registers: Registers): { code: Lines; result: Registers } {
  const { code, result } = rotate(registers, rotationOf(lane));
  const comment = `ρ: rotate it by ${rotationOf(lane)}`;
  const rho = code.length > 0 ? block(`rho.lane_${lane}`, `${comment}.`, code) : [];
  return { code: [...theta(lane, registers), ...rho], result };
}

function pi(lane: number, registers: Registers, to: number): Lines {
  return block(
    `pi.lane_${lane}`,
    `π: store lane ${laneName(lane)} at ${laneName(to)}, in the byte order that completes ρ's ${rotationOf(lane)}.`,
    store(registers, laneAt(to)),
  );
}

export function writeFused(): string {
  const [first, ...rest] = PI_CYCLE;
  const held = thetaRho(first, HELD);
  return writeLanewise(
    'fused',
    [
      'A lane is loaded once, goes through θ and ρ in registers, and is stored where π sends it.',
      'Apart from the loads and stores that this saves, the instructions are those of stepwise.S.',
    ],
    [
      ...theta(0, WORK),
      ...store(WORK, laneAt(0)),
      ...held.code,
      ...rest.flatMap((lane, i) => {
        const { code, result } = thetaRho(lane, WORK);
        return [...code, ...pi(lane, result, PI_CYCLE[i])];
      }),
      ...pi(first, held.result, PI_CYCLE[rest.length]),
    ],
  );
}
