import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CommandError, EXIT, type ExitCode, parseArguments, tell } from '../command.ts';
import { findInstallation } from '../installation.ts';
import { readWholeNumber } from '../options.ts';
import { type StaticServer, serve } from '../serve.ts';

const DEFAULT_PORT = 1600;
const ANY_PORT = 0;

const PORT_PROBLEMS: Record<string, string> = {
  EADDRINUSE: 'is in use',
  EACCES: 'is not open to this user',
};

export const help = `Usage: keccak-lab [serve] [--port N]

Serves the Keccak Lab app to this machine alone, and prints its address.

Options:
  --port N       the port, or 0 for any (default: ${DEFAULT_PORT}, or any if that is taken)`;

export async function run(args: string[]): Promise<ExitCode> {
  const { values } = parseArguments({ args, options: { port: { type: 'string' } } });
  const port = values.port === undefined ? undefined : readWholeNumber('port', values.port, 65535);

  const root = findInstallation().appFolder;
  if (!existsSync(join(root, 'index.html'))) {
    throw new CommandError(`the built app is missing from ${root}. In a checkout, run "npm run build".`);
  }

  const { url } = await (port === undefined ? serveOnDefaultPort(root) : serveOn(port, root));
  console.log(`Keccak Lab is running at ${url}`);
  if (process.stderr.isTTY) console.error('Press Ctrl+C to stop.');
  return EXIT.success;
}

async function serveOn(port: number, root: string): Promise<StaticServer> {
  try {
    return await serve({ root, port });
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new CommandError(`port ${port} ${PORT_PROBLEMS[code] ?? `cannot be opened (${message})`}`);
  }
}

async function serveOnDefaultPort(root: string): Promise<StaticServer> {
  try {
    return await serveOn(DEFAULT_PORT, root);
  } catch (error) {
    tell(`${(error as Error).message}, so another is used`);
    return serveOn(ANY_PORT, root);
  }
}
