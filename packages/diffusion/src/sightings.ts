/** The values seen so far, in typed arrays: a Map of millions would take several times the time and memory. */
export class Sightings {
  /** Each value plus one, so that zero marks a free slot. */
  private keys = new Float64Array(256);
  private numbers = new Uint32Array(256);
  private size = 0;

  /** Notes a value under a number. If it was seen before, returns the number that it had then. */
  add(value: number, number: number): number | undefined {
    if (4 * this.size >= 3 * this.keys.length) this.grow();
    const { keys, numbers } = this;
    const mask = keys.length - 1;
    // The values come out of Keccak, so their low bits need no more hashing.
    let slot = value & mask;
    for (; keys[slot] !== 0; slot = (slot + 1) & mask) {
      if (keys[slot] === value + 1) return numbers[slot];
    }
    keys[slot] = value + 1;
    numbers[slot] = number;
    this.size++;
    return undefined;
  }

  private grow(): void {
    const { keys, numbers } = this;
    this.keys = new Float64Array(2 * keys.length);
    this.numbers = new Uint32Array(2 * keys.length);
    this.size = 0;
    for (let slot = 0; slot < keys.length; slot++) if (keys[slot]) this.add(keys[slot] - 1, numbers[slot]);
  }
}
