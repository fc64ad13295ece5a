/** The many spellings of each function, brought to one name. */

export interface Algorithm {
  /** Lower case with hyphens, as on the command line. A name that is not known keeps its spelling. */
  readonly name: string;
  readonly rateBytes: number | null;
  readonly rounds: number | null;
  /** Why the name might mean something else. */
  readonly doubt?: string;
}

const sponge = (name: string, securityBits: number, rounds = 24): Algorithm => ({
  name,
  rateBytes: 200 - securityBits / 4,
  rounds,
});
const other = (name: string): Algorithm => ({ name, rateBytes: null, rounds: null });

function byCapacity(capacity: number): Algorithm {
  const name = [448, 512, 768, 1024].includes(capacity) ? `keccak-${capacity / 2}` : `keccak-c${capacity}`;
  return sponge(name, capacity / 2);
}

/** The narrower permutations have fewer rounds, and no standard function to take a name from. */
function byRateAndCapacity(rate: number, capacity: number): Algorithm {
  if (rate + capacity === 1600) return byCapacity(capacity);
  const rounds = 12 + 2 * Math.log2((rate + capacity) / 25);
  return {
    name: `keccak-r${rate}-c${capacity}`,
    rateBytes: rate / 8,
    rounds: Number.isInteger(rounds) ? rounds : null,
  };
}

/** Each pattern sees the name in lower case, without spaces or punctuation. */
const SPELLINGS: readonly [RegExp, (...groups: string[]) => Algorithm][] = [
  // `sha384` is SHA-2, and `sha3384` is SHA-3. No SHA-2 size begins with 3 but that one.
  [/^sha3(224|256|384|512)$/, (size) => sponge(`sha3-${size}`, Number(size))],
  [/^sha2?(512224|512256)$/, (sizes) => other(`sha-512/${sizes.slice(3)}`)],
  [/^sha2?(224|256|384|512)$/, (size) => other(`sha-${size}`)],
  [/^sha1$/, () => other('sha-1')],
  [/^md5$/, () => other('md5')],
  [/^(?:ripemd|rmd)160$/, () => other('ripemd-160')],
  [
    /^(c?shake|kmac|tuplehash|parallelhash)(128|256)$/,
    (family, size) => sponge(`${family}${size}`, Number(size)),
  ],
  [/^turboshake(128|256)$/, (size) => sponge(`turboshake${size}`, Number(size), 12)],
  [/^(?:kangarootwelve|kangaroo12|k12|kt128)$/, () => sponge('kt128', 128, 12)],
  [/^kt256$/, () => sponge('kt256', 256, 12)],
  [/^keccakr(\d+)c(\d+)$/, (rate, capacity) => byRateAndCapacity(Number(rate), Number(capacity))],
  [/^keccakc(\d{1,3}|1[0-5]\d\d)$/, (capacity) => byCapacity(Number(capacity))],
  [/^keccak(448|768|1024)$/, (capacity) => byCapacity(Number(capacity))],
  [/^keccak(224|256|384)$/, (size) => sponge(`keccak-${size}`, Number(size))],
  [
    /^keccak512$/,
    () => ({
      ...sponge('keccak-512', 512),
      doubt:
        'Keccak512 is read as the 512-bit hash. Some papers mean a capacity of 512, which is Keccak-256.',
    }),
  ],
  // A bare permutation has no rate. By custom it is divided by SHA3-256's.
  [/^keccak(?:f1600|p160024)$/, () => sponge('keccak-f1600', 256)],
  [/^riverkeyak$/, () => ({ name: 'river-keyak', rateBytes: 68, rounds: 12 })],
  [/^(lake|sea|ocean|lunar)keyak$/, (name) => ({ name: `${name}-keyak`, rateBytes: 168, rounds: 12 })],
];

const bareOf = (written: string): string => written.toLowerCase().replace(/[^a-z0-9]/g, '');

export function identify(written: string): Algorithm {
  const bare = bareOf(written);
  for (const [pattern, make] of SPELLINGS) {
    const match = pattern.exec(bare);
    if (match) return make(...match.slice(1));
  }
  return other(written.trim());
}

/** Whether a text is the name of a function that `identify` knows. */
export function isKnownAlgorithm(written: string): boolean {
  const bare = bareOf(written);
  return SPELLINGS.some(([pattern]) => pattern.test(bare));
}

const LABELS: readonly [RegExp, string][] = [
  [/^keccak-f1600$/, 'Keccak-f[1600]'],
  [/^keccak-/, 'Keccak-'],
  [/^cshake/, 'cSHAKE'],
  [/^turboshake/, 'TurboSHAKE'],
  [/^tuplehash/, 'TupleHash'],
  [/^parallelhash/, 'ParallelHash'],
];

/** A normalised name as people write it. */
export function labelOf(name: string): string {
  if (identify(name).name !== name || !isKnownAlgorithm(name)) return name;
  if (name.endsWith('-keyak')) return `${name[0].toUpperCase()}${name.slice(1, -6)} Keyak`;
  const special = LABELS.find(([pattern]) => pattern.test(name));
  return special ? name.replace(...special) : name.toUpperCase();
}
