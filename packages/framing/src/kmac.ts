/** KMAC (SP 800-185 §4): cSHAKE of the padded key, the message and the output's length. */
import { type Bytes, checkOptions, type Input, inputBytes, viewBytes } from './checks.ts';
import { derivedConstruction, type HasherOfForm, type PersonalizedOptions, startCshake } from './cshake.ts';
import { bytepad, encode_string } from './encodings.ts';
import type { SpongeEngine } from './engine.ts';
import { type FunctionMembers, withMembers } from './functions.ts';
import { type Hasher, SpongeHasher, type XofHasher } from './hasher.ts';
import { absorb, type Run } from './run.ts';
import type { Strength } from './variants.ts';

export interface KmacFunction<H extends Hasher = Hasher> extends FunctionMembers<H> {
  (key: Bytes, data: Input, options?: PersonalizedOptions): Uint8Array<ArrayBuffer>;
  create(key: Bytes, options?: PersonalizedOptions): H;
}

export function defineKmac<Xof extends boolean>(
  engine: SpongeEngine,
  strength: Strength,
  form: { readonly xof: Xof },
): KmacFunction<HasherOfForm<Xof>> {
  const construction = derivedConstruction(engine, 'kmac', strength, form.xof);

  function start(options: PersonalizedOptions = {}): Run {
    checkOptions(options, ['dkLen', 'personalization']);
    return startCshake(construction, options.dkLen, 'KMAC', options.personalization);
  }

  function withKey(run: Run, key: Bytes): XofHasher {
    const encoded = encode_string(viewBytes('key', key));
    const padded = bytepad(encoded, run.rateBytes);
    absorb(run, padded);
    encoded.fill(0);
    padded.fill(0);
    return new SpongeHasher(construction, run);
  }

  function mac(key: Bytes, data: Input, options?: PersonalizedOptions): Uint8Array<ArrayBuffer> {
    const run = start(options);
    // Checked before the key goes in, so that an error leaves no keyed state behind.
    const bytes = inputBytes('data', data);
    return withKey(run, key).update(bytes).digest();
  }

  const create = (key: Bytes, options?: PersonalizedOptions): XofHasher => withKey(start(options), key);
  return withMembers(construction, mac, create) as KmacFunction<HasherOfForm<Xof>>;
}
