import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { bundledCommand } from '../../../tests/support/command.ts';

const { folder, run } = bundledCommand('import');
const LOG = 'type 1024 bytes\nsha3-256 2000.00k\nsha3-512 0.00\n';

beforeAll(() => {
  writeFileSync(join(folder, 'board.log'), LOG);
  writeFileSync(join(folder, 'huge.log'), '');
  truncateSync(join(folder, 'huge.log'), 64 * 2 ** 20 + 1);
});

test('prints JSON, and says what it left out', () => {
  const { status, stdout, stderr } = run('board.log --mhz 100 --json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    rows: [{ algorithm: 'sha3-256', platform: null, messageBytes: 1024, cyclesPerByte: expect.closeTo(50) }],
    warnings: [expect.stringContaining('--platform')],
  });
  expect(stderr).toContain('left out at line 3');
});

test('its CSV reads back the same', () => {
  const { stdout } = run('- --mhz 100 --platform =Cortex-M4', LOG);
  expect(stdout).toContain(",'=Cortex-M4,");
  expect(run('-', stdout)).toMatchObject({ status: 0, stdout });
});

test.each([
  ['board.log', '', 1, '--mhz'],
  ['-', 'RSA 2048 public 222 ops took 1.007 sec', 1, 'no per-byte figures'],
  ['-', '', 1, 'empty'],
  ['huge.log', '', 1, '64 MiB'],
  ['\x1b[2J.log', '', 1, '\\x1b[2J.log: no such file'],
  ['--json', '', 2, 'one file'],
  ['board.log --mhz 0', '', 2, '--mhz'],
  ['board.log --decimal ;', '', 2, '--decimal'],
  ['board.log --unit furlongs', '', 2, 'cycles/byte'],
])('%j with input %j exits %i', (line, input, status, message) => {
  expect(run(line, input)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
});
