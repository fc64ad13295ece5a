/** Tells which benchmark tool printed a text, and reads it. */
import type { ImportOptions, Reading } from '../reading.ts';
import { logLines } from '../text.ts';
import { readGoogleBenchmark } from './google-benchmark.ts';
import { mbedTls } from './mbed-tls.ts';
import { openssl } from './openssl.ts';
import { supercop } from './supercop.ts';
import { Findings } from './tool.ts';
import { wolfCrypt } from './wolfcrypt.ts';
import { xkcp } from './xkcp.ts';

const TOOLS = [supercop, xkcp, wolfCrypt, mbedTls, openssl];

/** Undefined if no known tool printed the text. One capture may hold the logs of several. */
export function readToolOutput(text: string, options: ImportOptions): Reading | undefined {
  const json = readGoogleBenchmark(text, options);
  if (json) return json;
  const lines = logLines(text);
  const tools = TOOLS.filter(({ sign }) => lines.some((line) => sign.test(line)));
  if (tools.length === 0) return undefined;
  const found = new Findings(lines);
  for (const tool of tools) tool.read(lines, found, options);
  return found.toReading(tools.map(({ name }) => name).join(' and '));
}
