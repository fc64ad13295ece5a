import recorded from './generated/synthesis.json' with { type: 'json' };

/** What Yosys makes of native/hdl for a Virtex-5. It is our estimate: nothing was placed, routed or timed. */
export interface Synthesis {
  readonly tool: string;
  readonly designs: readonly { readonly stages: number; readonly luts: number; readonly flipFlops: number }[];
}

/** Recorded by `npm run synthesize`. */
export const SYNTHESIS: Synthesis = recorded;
