/** The commands of native/probe/probe.c. */
import type { KeyakInstance } from '@keccak-lab/framing';
import type { ArmBuild } from '../../../native/asm/arm-build.ts';

export const BANKS = ['p1600', 'p800', 'pair'] as const;
export type Bank = (typeof BANKS)[number];

const OPERATIONS = ['hash', 'startKeyak', 'wrap', 'call', 'peek'] as const;

export interface Command {
  readonly operation: (typeof OPERATIONS)[number];
  readonly bank: Bank;
  readonly args?: readonly number[];
  readonly inputs?: readonly Uint8Array[];
  readonly outputBytes: number;
  /** How far its buffers lie past a multiple of 16. */
  readonly skew?: number;
}

const NONE = new Uint8Array(0);
/** A tag, and a byte for success. */
const VERDICT_BYTES = 17;
const HEADER_WORDS = 16;

export function hash(
  message: Uint8Array,
  rateBytes: number,
  suffixByte: number,
  outputBytes: number,
): Command {
  return { operation: 'hash', bank: 'p1600', args: [rateBytes, suffixByte], inputs: [message], outputBytes };
}

/** The bank on which a build runs an instance of Keyak, if it can. */
export function bankFor(build: ArmBuild, { width, pistons }: KeyakInstance): Bank | undefined {
  const bank = width === 800 ? 'p800' : build.pair && pistons > 1 ? 'pair' : 'p1600';
  return build[bank] && bank;
}

export interface KeyakFlags {
  readonly forget?: boolean;
  /** Given when decrypting. */
  readonly tag?: Uint8Array;
}

const flagsOf = ({ forget, tag }: KeyakFlags): number => (tag ? 1 : 0) | (forget ? 2 : 0);

export function startKeyak(
  bank: Bank,
  { pistons }: KeyakInstance,
  options: KeyakFlags & { key: Uint8Array; nonce: Uint8Array; tagged?: boolean },
): Command {
  const { key, nonce, tag = NONE, tagged } = options;
  const args = [flagsOf(options), pistons, tagged ? 1 : 0];
  return { operation: 'startKeyak', bank, args, inputs: [key, nonce, tag], outputBytes: VERDICT_BYTES };
}

export function wrap(
  bank: Bank,
  input: Uint8Array,
  options: KeyakFlags & { metadata?: Uint8Array } = {},
): Command {
  const { metadata = NONE, tag = NONE } = options;
  const outputBytes = input.length + VERDICT_BYTES;
  return { operation: 'wrap', bank, args: [flagsOf(options)], inputs: [input, metadata, tag], outputBytes };
}

/** The fields of kl_backend and of kl_pair_backend, in order. */
const FIELDS = {
  single: [
    'width_bytes',
    'initialise',
    'add_bytes',
    'overwrite',
    'overwrite_with_zeros',
    'extract',
    'extract_and_add',
    'permute',
  ],
  pair: [
    'initialise',
    'add_bytes',
    'add_to_both',
    'overwrite',
    'extract',
    'extract_and_add',
    'exchange_lanes',
    'permute',
  ],
};

/** Arguments that stand for pointers. The output starts as a copy of the third input. */
export const [FIRST_INPUT, SECOND_INPUT, OUTPUT] = [0x10000, 0x10001, 0x10002];

/** One operation of a back end, with the protected registers checked. The state is its first argument. */
export function call(
  bank: Bank,
  field: string,
  args: readonly number[] = [],
  buffers: Partial<Command> = {},
): Command {
  const index = FIELDS[bank === 'pair' ? 'pair' : 'single'].indexOf(field);
  return { operation: 'call', bank, args: [index, ...args], outputBytes: 0, ...buffers };
}

/** The raw memory of a state, and zeros after it. */
export function peek(bank: Bank): Command {
  return { operation: 'peek', bank, outputBytes: 2048 };
}

const roomFor = (skew: number, length: number): number => (skew + length + 31) & ~15;

export function encode(commands: readonly Command[]): Buffer {
  return Buffer.concat(
    commands.flatMap(({ operation, bank, args = [], inputs = [], outputBytes, skew = 0 }) => {
      const three = [0, 1, 2].map((i) => inputs[i] ?? NONE);
      const header = new Uint32Array(HEADER_WORDS);
      header.set([OPERATIONS.indexOf(operation), BANKS.indexOf(bank), ...args]);
      header.set([skew, ...three.map(({ length }) => length), outputBytes], 8);
      const padded = three.map((input) => {
        const room = new Uint8Array(roomFor(skew, input.length));
        room.set(input, skew);
        return room;
      });
      return [new Uint8Array(header.buffer), ...padded];
    }),
  );
}

/** The output of each command. Throws if one wrote outside its buffer. */
export function decode(commands: readonly Command[], results: Buffer): Buffer[] {
  let at = 0;
  return commands.map(({ operation, args, outputBytes, skew = 0 }) => {
    const room = results.subarray(at, at + roomFor(skew, outputBytes));
    at += room.length;
    if ([...room.subarray(0, skew), ...room.subarray(skew + outputBytes)].some(Boolean)) {
      throw new Error(`${operation}(${args}) wrote outside its output.`);
    }
    return room.subarray(skew, skew + outputBytes);
  });
}
