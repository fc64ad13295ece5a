/** A byte string that is read from the front. The pistons take turns at one. */
export class Queue {
  /** How many bytes have been taken. */
  position = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get empty(): boolean {
    return this.position === this.bytes.length;
  }

  /** The next `most` bytes, or as many as are left. */
  take(most: number): Uint8Array {
    const taken = this.bytes.subarray(this.position, this.position + most);
    this.position += taken.length;
    return taken;
  }
}
