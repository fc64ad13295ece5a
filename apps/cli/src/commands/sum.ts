import { EXIT, type ExitCode, parseArguments, print, tell, UsageError } from '../command.ts';
import { type Choice, checkList } from '../sum/check.ts';
import { formatEntry } from '../sum/format.ts';
import { FUNCTIONS, findFunction, MAX_DIGEST_BYTES } from '../sum/functions.ts';
import { hashFile, ReadError, STANDARD_INPUT } from '../sum/input.ts';

const DEFAULT_FUNCTION = 'sha3-256';

function namesOf(canXOF: boolean): string {
  return FUNCTIONS.flatMap(({ name, hash }) => (hash.canXOF === canXOF ? name : [])).join(' ');
}

export const help = `Usage: keccak-lab sum [--fn F] [--length BYTES] [--check] [FILE...]

Prints checksums in the format of sha256sum, or checks a list of them.
With no FILE, or for "-", it reads standard input.

Functions:
  ${namesOf(false)}
  ${namesOf(true)} (XOFs: any length)

Options:
  --fn F         the function (default: ${DEFAULT_FUNCTION})
  --length BYTES the length of an XOF's digest
  -c, --check    read each FILE as a list, and check the files that it names`;

export async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArguments({
    args,
    options: { fn: { type: 'string' }, length: { type: 'string' }, check: { type: 'boolean', short: 'c' } },
    allowPositionals: true,
  });
  const choice = parseChoice(values.fn ?? DEFAULT_FUNCTION, values.length);
  const handle = values.check ? checkList : printChecksum;

  let exitCode: ExitCode = EXIT.success;
  for (const name of positionals.length > 0 ? positionals : [STANDARD_INPUT]) {
    try {
      if (!(await handle(name, choice))) exitCode = EXIT.failure;
    } catch (error) {
      if (!(error instanceof ReadError)) throw error;
      tell(error.message);
      exitCode = EXIT.failure;
    }
  }
  return exitCode;
}

async function printChecksum(name: string, { fn, lengthBytes }: Choice): Promise<boolean> {
  await print(formatEntry(hashFile(name, fn, lengthBytes), name, process.stdout.isTTY));
  return true;
}

function parseChoice(name: string, length?: string): Choice {
  const fn = findFunction(name);
  if (!fn)
    throw new UsageError(`unknown function "${name}". Choose from: ${namesOf(false)} ${namesOf(true)}`);
  if (length === undefined) return { fn };
  if (!fn.hash.canXOF) {
    throw new UsageError(`${fn.name} has a fixed length. --length needs --fn with one of: ${namesOf(true)}`);
  }
  const lengthBytes = Number(length);
  if (/^\d+$/.test(length) && lengthBytes >= 1 && lengthBytes <= MAX_DIGEST_BYTES) return { fn, lengthBytes };
  throw new UsageError(
    `--length must be a whole number of bytes from 1 to ${MAX_DIGEST_BYTES}, not "${length}"`,
  );
}
