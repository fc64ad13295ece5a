/**
 * Lazy rotations. A register may owe a rotation: its value is what it holds, rotated left by its debt.
 *
 * An instruction rotates its second operand for free, which lines it up with the first. So a result owes whatever
 * its first operand did.
 */
import { INPUTS, type Operand, type Operation, OUTPUTS, type Round, type Width } from './round.ts';

export class Debts {
  private readonly width: Width;
  private readonly debts: Map<string, number>;

  /** `lanes` gives the debts of the round's inputs. */
  constructor(width: Width, lanes: readonly number[] = INPUTS.map(() => 0)) {
    this.width = width;
    this.debts = new Map(INPUTS.map((value, lane) => [value, lanes[lane]]));
  }

  of(value: string): number {
    const debt = this.debts.get(value);
    if (debt === undefined) throw new Error(`${value} is used before it is computed.`);
    return debt;
  }

  /** Records the result's debt, and returns how far the instruction must rotate its second operand right. */
  perform({ result, first, second }: Operation): number {
    const [debt, other] = [this.owedBy(first), this.owedBy(second)];
    this.debts.set(result, debt);
    return this.wrap(debt - other);
  }

  /** Changes a value's debt, and returns how far its register must be rotated right to match. */
  change(value: string, debt: number): number {
    const distance = this.wrap(debt - this.of(value));
    this.debts.set(value, debt);
    return distance;
  }

  private owedBy({ value, rotation }: Operand): number {
    return this.wrap(this.of(value) + rotation);
  }

  private wrap(distance: number): number {
    return (distance + this.width) % this.width;
  }
}

/**
 * The debts of a round that leaves each lane owing what it owed before, and so can be a loop.
 *
 * Lane (0, 0) never owes anything. It fixes the debt of D[1], which fixes that of lane (1, 0) in the next round,
 * which fixes that of D[2], and so on. Every other lane takes its debt from a D, so five rounds settle them all.
 */
export function steadyDebts({ theta, chi }: Round, width: Width): Debts {
  let lanes = INPUTS.map(() => 0);
  for (let round = 0; round <= 5; round++) {
    const debts = new Debts(width, lanes);
    for (const operation of [...theta, ...chi]) debts.perform(operation);
    const next = OUTPUTS.map((value) => debts.of(value));
    if (next.every((debt, lane) => debt === lanes[lane])) return debts;
    lanes = next;
  }
  throw new Error('The rotations do not settle.');
}
