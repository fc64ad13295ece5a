/** Makes a public function out of an engine and a variant. */
import { checkInteger, checkOptions, type Input, inputBytes } from './checks.ts';
import type { SpongeEngine } from './engine.ts';
import { type Hasher, SpongeHasher, type XofHasher } from './hasher.ts';
import { MAX_OUTPUT_BYTES } from './limits.ts';
import type { Variant } from './variants.ts';

interface Sizes {
  /** The digest's length in bytes, or an XOF's default. */
  readonly outputLen: number;
  /** The rate, in bytes. */
  readonly blockLen: number;
  readonly canXOF: boolean;
}

export interface HashFunction extends Sizes {
  (data: Input): Uint8Array<ArrayBuffer>;
  create(): Hasher;
}

export interface XofOptions {
  /** The output's length, in bytes. */
  readonly dkLen?: number;
}

export interface XofFunction extends Sizes {
  (data: Input, options?: XofOptions): Uint8Array<ArrayBuffer>;
  create(options?: XofOptions): XofHasher;
}

function define(
  engine: SpongeEngine,
  variant: Variant,
  canXOF: boolean,
  outputBytesOf: (options: XofOptions) => number,
): XofFunction {
  const lengthOf = (options?: XofOptions): number =>
    options === undefined ? variant.outputBytes : outputBytesOf(options);
  const create = (options?: XofOptions): XofHasher =>
    new SpongeHasher(engine, variant, lengthOf(options), canXOF);
  const hash = (data: Input, options?: XofOptions): Uint8Array<ArrayBuffer> => {
    // Options first: a getter among them could detach the data after its check.
    const outputBytes = lengthOf(options);
    const bytes = inputBytes('data', data);
    return (
      engine.oneShot?.(variant, bytes, outputBytes) ??
      new SpongeHasher(engine, variant, outputBytes, canXOF).update(bytes).digest()
    );
  };
  return Object.assign(hash, { outputLen: variant.outputBytes, blockLen: variant.rateBytes, canXOF, create });
}

export function defineHash(engine: SpongeEngine, variant: Variant): HashFunction {
  return define(engine, variant, false, (options) => {
    // `messages.map(sha3_256)` passes an index. Anything else, such as a dkLen, is a mistake.
    if (typeof options !== 'number') checkOptions(options, []);
    return variant.outputBytes;
  });
}

export function defineXof(engine: SpongeEngine, variant: Variant): XofFunction {
  return define(engine, variant, true, (options) => {
    checkOptions(options, ['dkLen']);
    const { dkLen = variant.outputBytes } = options;
    return checkInteger('dkLen', dkLen, 0, MAX_OUTPUT_BYTES);
  });
}
