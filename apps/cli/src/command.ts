import { getSystemErrorMap, type ParseArgsConfig, parseArgs } from 'node:util';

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

/** The reader has gone, as `head` does. That needs no message, but the work is unfinished. */
export class ClosedPipeError extends CommandError {}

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

/** The system's words for an error, without Node's code and path around them. */
export function reasonOf(error: unknown): string {
  const { code, errno = 0, message } = error as NodeJS.ErrnoException;
  return code === 'EISDIR' ? 'is a directory' : (getSystemErrorMap().get(errno)?.[1] ?? message);
}

/** Makes a user's text safe to show on a terminal. */
export function spellOutControls(text: string): string {
  return text.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

/** Writes a line of results. Unlike `console.log`, it waits for a slow reader and notices a full disk. */
export function print(line: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(`${line}\n`, (error?: NodeJS.ErrnoException | null) => {
      if (!error) resolve();
      else if (error.code === 'EPIPE') reject(new ClosedPipeError());
      else reject(new CommandError(`cannot write the results: ${reasonOf(error)}`));
    });
  });
}

/** Writes a message to standard error. It may quote the user. */
export function tell(message: string): void {
  console.error(`keccak-lab: ${spellOutControls(message)}`);
}
