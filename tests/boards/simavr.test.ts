/** Every AVR firmware under simavr, which shares no code with avr8js: the same digests, and the same cycles. */
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CPUS, call, hash, SHA3_256, withBoard } from '@keccak-lab/emulators';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { pattern } from '../support/bytes.ts';
import { lacking } from '../support/tools.ts';

const SOURCE = join(import.meta.dirname, '../../scripts/native/simavr/driver.c');

const hasSimavr = () =>
  spawnSync('cc', ['-E', '-'], {
    input: '#include <simavr/sim_avr.h>\n',
    stdio: ['pipe', 'ignore', 'ignore'],
  }).status === 0;

describe.skipIf(lacking(hasSimavr()))('simavr (needs libsimavr-dev and libelf-dev)', () => {
  let folder = '';
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'keccak-lab-'));
    const flags = ['-O1', '-Wall', '-Wextra', '-Werror'];
    execFileSync('cc', [...flags, SOURCE, '-lsimavr', '-lelf', '-o', join(folder, 'driver')]);
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  /** Boots the firmware, runs the commands, and returns the lines that they print. */
  function simavr({ image, symbols }, commands) {
    const input = [['flash', image.length / 2, image], ['boot', symbols.idle], ...commands]
      .map((words) => words.map((word) => word.toString(16)).join(' '))
      .join('\n');
    return execFileSync(join(folder, 'driver'), { input, encoding: 'utf8' }).trim().split('\n');
  }

  describe.each(CPUS.avr.implementations.map(({ name }) => name))('%s', (name) => {
    test.each([24, 3])('%i rounds give the same state in the same cycles', (rounds) =>
      withBoard('avr', name, {}, ({ machine, firmware }) => {
        const { symbols } = firmware;
        const state = Buffer.from(pattern(200));
        machine.write(symbols.state, state);
        const cycles = call(machine, firmware, symbols.permute, symbols.state, rounds);
        expect(
          simavr(firmware, [
            ['write', symbols.state, 200, state.toString('hex')],
            ['call', symbols.permute, symbols.state, rounds],
            ['read', symbols.state, 200],
          ]),
        ).toEqual([`${cycles}`, Buffer.from(machine.read(symbols.state, 200)).toString('hex')]);
      }),
    );

    test.each([50, 100, 500])("SHA3-256 of %i bytes is node:crypto's, in the same cycles", (length) =>
      withBoard('avr', name, {}, (board) => {
        const { symbols } = board.firmware;
        const message = Buffer.from(pattern(length));
        const lines = simavr(board.firmware, [
          ['call', symbols.start, SHA3_256.rateBytes, 0],
          ['write', symbols.window, length, message.toString('hex')],
          ['call', symbols.absorb, length, 0],
          ['call', symbols.pad, SHA3_256.suffixByte, 0],
          ['call', symbols.squeeze, 32, 0],
          ['read', symbols.window, 32],
        ]);
        expect(lines.pop()).toBe(createHash('sha3-256').update(message).digest('hex'));
        expect(lines.reduce((sum, line) => sum + Number(line), 0)).toBe(hash(board, message, SHA3_256).total);
      }),
    );
  });
});
