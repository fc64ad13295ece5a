/** Past these sizes a call is refused at once. Messages have no limit. */

export const MAX_ROUNDS = 1000;

/** 1 GiB from one call. An XOF gives more over several. */
export const MAX_OUTPUT_BYTES = 0x4000_0000;

/** 128 MiB from the bit-level sponge. */
export const MAX_OUTPUT_BITS = 0x4000_0000;

export const MAX_SUFFIX_BITS = 1600;

/** 50 MB of states at width 1600, which is 34 MB of message at SHA3-256's rate. */
export const MAX_TRACE_CALLS = 250_000;
