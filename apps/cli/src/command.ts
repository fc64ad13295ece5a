import { type ParseArgsConfig, parseArgs } from 'node:util';

export const EXIT = { success: 0, failure: 1, usage: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** What each module in commands/ exports. */
export interface Command {
  /** Usage, ending with the list of options. */
  help: string;
  run(args: string[]): Promise<ExitCode>;
}

/** A failure that the user can act on. It is shown as one line, without a stack. */
export class CommandError extends Error {
  readonly exitCode: ExitCode = EXIT.failure;
}

export class UsageError extends CommandError {
  override readonly exitCode = EXIT.usage;
}

/** Node's `parseArgs`, with its complaints turned into usage errors. */
export function parseArguments<T extends ParseArgsConfig>(config: T): ReturnType<typeof parseArgs<T>> {
  try {
    return parseArgs(config);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith('ERR_PARSE_ARGS_')) throw error;
    throw new UsageError(message.replaceAll('\n', ' '));
  }
}

/** Writes a message to standard error. It may quote the user, so control characters are spelled out. */
export function tell(message: string): void {
  const spellOut = (control: string): string => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`;
  console.error(`keccak-lab: ${message.replace(/\p{Cc}/gu, spellOut)}`);
}
