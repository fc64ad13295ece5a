/** Replaces instantiate.ts in the build for workerd, which compiles only the .wasm files that are imported. */
export function instantiate<Exports>(module: WebAssembly.Module): Exports & { memory: WebAssembly.Memory } {
  return new WebAssembly.Instance(module).exports as Exports & { memory: WebAssembly.Memory };
}
