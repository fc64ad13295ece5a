import { fstatSync } from 'node:fs';
import { CommandError } from './command.ts';
import { readChunks } from './sum/input.ts';

/** A file is refused by its size, and a pipe as soon as it passes the limit. */
export function readLimited(file: string, mostBytes: number): Uint8Array {
  const chunks: Buffer[] = [];
  const checkSize = (bytes: number): void => {
    if (bytes > mostBytes)
      throw new CommandError(`The file is over the limit of ${mostBytes / 2 ** 20} MiB.`);
  };
  const onOpen = (descriptor: number): void => checkSize(fstatSync(descriptor).size);
  let readBytes = 0;
  for (const chunk of readChunks(file, Buffer.allocUnsafe(0x1_0000), onOpen)) {
    readBytes += chunk.length;
    checkSize(readBytes);
    chunks.push(Buffer.from(chunk));
  }
  return Buffer.concat(chunks);
}
