/** Reads the Keccak team's listings of intermediate values, where each value follows a line that ends in a colon. */
import { fromHex } from '../support/bytes.ts';
import { nonEmpty, readText } from './files.ts';

/** Every value in `text` whose heading matches, as its words. */
function valuesUnder(text: string, heading: string): string[][] {
  const values = text.matchAll(new RegExp(String.raw`^${heading}:\n((?:[0-9A-F ]+$\n?)*)`, 'gm'));
  return Array.from(values, ([, value]) => value.match(/\w+/g) ?? []);
}

function bytesUnder(text: string, heading: string): Uint8Array<ArrayBuffer>[] {
  return valuesUnder(text, heading).map((words) => fromHex(words.join('')));
}

function lanesUnder(text: string, heading: string): bigint[] {
  return valuesUnder(text, heading)[0].map((word) => BigInt(`0x${word}`));
}

function examplesIn(text: string, path: string): string[] {
  return nonEmpty(text.split('+++ Example').slice(1), path);
}

/** Keccak-f[width], after every step. */
export function readPermutationValues(width: number) {
  const path = `${width < 200 ? 'generated' : 'keccak-team'}/KeccakF-${width}-IntermediateValues.txt`;
  const text = readText(path);
  const roundConstants = Array.from(text.matchAll(/^RC\S+ = (\w+)/gm), ([, value]) => BigInt(`0x${value}`));
  const rhoOffsets = Array.from(
    text.matchAll(/^RhoOffset\[(\d)\]\[(\d)\] = +(\d+)/gm),
    ([, x, y, offset]) => ({
      x: Number(x),
      y: Number(y),
      offset: Number(offset),
    }),
  );
  const examples = examplesIn(text, path).map((example) => ({
    input: bytesUnder(example, 'Input of permutation')[0],
    inputLanes: lanesUnder(example, String.raw`Same, with lanes as \d+-bit words`),
    rounds: nonEmpty(example.split('--- Round').slice(1), path).map((round) => ({
      theta: lanesUnder(round, 'After theta'),
      rho: lanesUnder(round, 'After rho'),
      pi: lanesUnder(round, 'After pi'),
      chi: lanesUnder(round, 'After chi'),
      iota: lanesUnder(round, 'After iota'),
    })),
    output: bytesUnder(example, 'State after permutation')[0],
  }));
  return { roundConstants: nonEmpty(roundConstants, path), rhoOffsets: nonEmpty(rhoOffsets, path), examples };
}

/** A sponge on Keccak-f[1600], at every call. */
export function readSpongeValues(name: string) {
  const path = `keccak-team/KeccakSpongeIntermediateValues_${name}.txt`;
  return examplesIn(readText(path), path).map((example) => {
    const [absorbing] = example.split('--- Switching to squeezing phase');
    return {
      message: bytesUnder(example, String.raw`Input message \(last byte aligned on LSB\)`)[0],
      messageBits: valuesUnder(example, String.raw`Input message \(in bits\)`)[0].length,
      absorbingCalls: bytesUnder(absorbing, 'Input of permutation').length,
      inputs: nonEmpty(bytesUnder(example, 'Input of permutation'), path),
      output: Buffer.concat(nonEmpty(bytesUnder(example, 'Squeezed block.*'), path)),
    };
  });
}
