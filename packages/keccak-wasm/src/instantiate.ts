/** Compiles an embedded module. Callers wait until first use, so that importing works without WebAssembly. */
export function instantiate<Exports>(base64: string): Exports & { memory: WebAssembly.Memory } {
  const binary = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  try {
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binary));
    return exports as Exports & { memory: WebAssembly.Memory };
  } catch (cause) {
    throw new Error(
      "WebAssembly is missing or blocked: allow 'wasm-unsafe-eval' in the content security policy, " +
        "or import 'keccak-lab/reference'",
      { cause },
    );
  }
}
