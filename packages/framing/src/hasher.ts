/** Incremental hashing over any engine, with the methods that @noble/hashes expects of a hasher. */
import { checkInteger, type Input, inputBytes, mismatch, viewBytes } from './checks.ts';
import type { ByteSponge, SpongeEngine } from './engine.ts';
import { MAX_OUTPUT_BYTES } from './limits.ts';

export interface Hasher {
  /** The rate, in bytes. */
  readonly blockLen: number;
  /** The digest's length, in bytes. */
  readonly outputLen: number;
  readonly canXOF: boolean;
  /** Absorbs more of the message. Throws once any output has been read. */
  update(data: Input): this;
  /** Returns the digest, and destroys the hasher. */
  digest(): Uint8Array<ArrayBuffer>;
  /** Like `digest`, into the first `outputLen` bytes of `output`. */
  digestInto(output: Uint8Array): void;
  /** An independent hasher that has absorbed the same bytes. */
  clone(): this;
  /** `clone`, as noble's hmac, hkdf and pbkdf2 call it. Use the result: `target` is only reused if it fits. */
  _cloneInto(target?: this): this;
  /** Wipes the state. Any later use throws. */
  destroy(): void;
}

export interface XofHasher extends Hasher {
  /** The next `length` bytes of output. */
  xof(length: number): Uint8Array<ArrayBuffer>;
  /** Fills `output` with the next bytes, and returns it. */
  xofInto<Output extends Uint8Array>(output: Output): Output;
}

type Phase = 'absorbing' | 'squeezing' | 'finished';

export class SpongeHasher implements XofHasher {
  readonly blockLen: number;
  readonly outputLen: number;
  readonly canXOF: boolean;
  readonly #engine: SpongeEngine;
  readonly #sponge: ByteSponge;
  readonly #state = new Uint8Array(200);
  #position = 0;
  #phase: Phase = 'absorbing';

  constructor(engine: SpongeEngine, sponge: ByteSponge, outputLen: number, canXOF: boolean) {
    this.blockLen = sponge.rateBytes;
    this.outputLen = outputLen;
    this.canXOF = canXOF;
    this.#engine = engine;
    this.#sponge = sponge;
  }

  update(data: Input): this {
    this.#require('update', this.#phase === 'absorbing');
    this.#position = this.#engine.absorb(this.#sponge, this.#state, this.#position, inputBytes('data', data));
    return this;
  }

  digest(): Uint8Array<ArrayBuffer> {
    const output = new Uint8Array(this.outputLen);
    this.digestInto(output);
    return output;
  }

  digestInto(output: Uint8Array): void {
    this.#require('digest', this.#phase === 'absorbing');
    const bytes = viewBytes('output', output);
    if (bytes.length < this.outputLen) {
      throw new RangeError(mismatch('output', `at least ${this.outputLen} bytes`, bytes.length));
    }
    // A subarray of a small array costs more than the hash: it moves the array out of V8's heap.
    this.#squeeze(bytes.length > this.outputLen ? bytes.subarray(0, this.outputLen) : bytes);
    this.destroy();
  }

  xof(length: number): Uint8Array<ArrayBuffer> {
    return this.xofInto(new Uint8Array(checkInteger('length', length, 0, MAX_OUTPUT_BYTES)));
  }

  xofInto<Output extends Uint8Array>(output: Output): Output {
    if (!this.canXOF) throw new TypeError('xof needs an extendable-output function, such as SHAKE');
    this.#require('xof', this.#phase !== 'finished');
    this.#squeeze(viewBytes('output', output));
    return output;
  }

  clone(): this {
    return this._cloneInto();
  }

  _cloneInto(target?: this): this {
    this.#require('clone', this.#phase !== 'finished');
    const fits =
      target instanceof SpongeHasher &&
      target.#sponge === this.#sponge &&
      target.outputLen === this.outputLen;
    const copy = fits ? target : new SpongeHasher(this.#engine, this.#sponge, this.outputLen, this.canXOF);
    copy.#state.set(this.#state);
    copy.#position = this.#position;
    copy.#phase = this.#phase;
    return copy as this;
  }

  destroy(): void {
    this.#state.fill(0);
    this.#phase = 'finished';
  }

  #require(method: string, allowed: boolean): void {
    if (allowed) return;
    throw new Error(`${method} cannot follow ${this.#phase === 'squeezing' ? 'xof' : 'digest or destroy'}`);
  }

  #squeeze(output: Uint8Array): void {
    const { rateBytes, suffixByte } = this.#sponge;
    if (this.#phase === 'absorbing') {
      this.#state[this.#position] ^= suffixByte;
      this.#state[rateBytes - 1] ^= 0x80;
      this.#position = rateBytes;
      this.#phase = 'squeezing';
    }
    this.#position = this.#engine.squeeze(this.#sponge, this.#state, this.#position, output);
  }
}
