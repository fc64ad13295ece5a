/** What is built from native/, and how strictly. Paths are relative to the repository's root. */

export const C_FLAGS = ['-std=c99', '-pedantic', '-Wall', '-Wextra', '-Wconversion', '-Wshadow', '-Werror'];

const TUNED = ['native/backends/p1600_scalar.c'];
const BYTE_SPONGE = ['native/sponge.c'];
const LEAVES = ['native/leaves.c', 'native/backends/p1600_vector.c'];
const READABLE = ['constants', 'steps', 'permutation', 'bit_sponge'].map(
  (name) => `native/readable/${name}.c`,
);

/** Everything that is neither a test nor an entry point. */
export const CORE = [...TUNED, ...BYTE_SPONGE, ...LEAVES, ...READABLE];

export interface WasmModule {
  readonly name: string;
  readonly sources: readonly string[];
  /** Compiler flags of this module alone. */
  readonly flags?: readonly string[];
}

export const WASM_MODULES: readonly WasmModule[] = [
  { name: 'scalar', sources: ['native/wasm/scalar.c', ...BYTE_SPONGE, ...TUNED] },
  { name: 'simd', sources: ['native/wasm/simd.c', ...LEAVES], flags: ['-msimd128'] },
  { name: 'steps', sources: ['native/wasm/steps.c', ...READABLE, ...TUNED] },
];
