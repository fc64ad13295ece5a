/** The numbers that options take. Only plain digits count, where `Number` would also take "", "0x50" or "1e3". */
import { UsageError } from './command.ts';

export function readWholeNumber(option: string, text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new UsageError(`--${option} must be a whole number from 0 to ${most}, not "${text}"`);
}

/** `example` is a typical clock, for the message. */
export function readMhz(text: string | undefined, example: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) > 0) return Number(text);
  throw new UsageError(`--mhz must be a positive number such as ${example}, not "${text}"`);
}
