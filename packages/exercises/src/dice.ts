import { shake128 } from '@keccak-lab/keccak-ts';

/** Chance that follows from a seed, by SHAKE128. Worksheets on paper rely on it, so its draws must never change. */
export class Dice {
  private readonly stream = shake128.create();

  constructor(seed: readonly (string | number)[]) {
    this.stream.update(JSON.stringify(seed));
  }

  bytes(length: number): Uint8Array {
    return this.stream.xof(length);
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    return least + (new DataView(this.bytes(4).buffer).getUint32(0) % (most - least + 1));
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)];
  }

  /** Never all zeros or all ones, which would teach nothing. */
  lane(w: number): bigint {
    return BigInt(this.between(1, 2 ** w - 2));
  }

  /** Three to five lower-case letters. */
  word(length = this.between(3, 5)): string {
    return Array.from({ length }, (_, i) => this.pick([...(i % 2 ? 'aeiou' : 'bdglmnprstvz')])).join('');
  }
}
