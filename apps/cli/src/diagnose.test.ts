import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { bundledCommand } from '../../../tests/support/command.ts';

const { run } = bundledCommand('diagnose');
const sha3 = (message: string) => createHash('sha3-256').update(message).digest('hex');

test('a right digest exits 0, and a wrong one 1 with its cause', () => {
  const right = run(['--fn', 'sha3-256', '--hex', '', '--digest', `${sha3('')}  -`, '--json']);
  expect(right.status).toBe(0);
  expect(JSON.parse(right.stdout)).toMatchObject({ correct: true, causes: [], firstDifference: null });

  const wrong = run(['--hex', '616263', '--digest', `0x${sha3('abc\n').toUpperCase()}`, '--json']);
  expect(wrong.status).toBe(1);
  expect(JSON.parse(wrong.stdout)).toMatchObject({
    correct: false,
    causes: [{ id: 'line-end', explanation: expect.stringContaining('line feed') }],
    firstDifference: null,
  });
  expect(run(['--text', 'abc', '--digest', sha3('xyz')])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Nothing fits.*--trace/s),
  });
});

test('its export reads back, also as UTF-16, and a changed digit is found', () => {
  const { stdout: trace } = run(['--text', 'abc', '--export']);
  expect(trace.replaceAll(' ', '')).toContain(sha3('abc').toUpperCase());
  expect(run(['--text', 'abc', '--trace', '-'], Buffer.from(`\ufeff${trace}`, 'utf16le')).status).toBe(0);

  const changed = trace.replace(
    /(Round 7 ---.*?After chi:\n)(.)/s,
    (_, before, digit) => before + (digit === '0' ? '1' : '0'),
  );
  const { status, stdout } = run(['--text', 'abc', '--trace', '-', '--json'], changed);
  expect(status).toBe(1);
  expect(JSON.parse(stdout).firstDifference).toMatchObject({ call: 0, round: 7, step: 'chi', lanes: [0] });
});

test.each([
  ['--digest 00', 'give the message once'],
  ['--hex abc --digest 00', '--hex must be pairs'],
  ['--hex 61', 'give one of --digest'],
  ['--hex 61 --digest xyz', 'not a hex digit'],
  ['--hex 61 --digest 00 --fn md5', '--fn must be one of'],
  ['--hex 61 --trace - --order z', '--order must be one of x, y'],
])('%s is wrong usage', (line, message) => {
  expect(run(line)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('a missing or unreadable dump exits 1', () => {
  expect(run(['--hex', '61', '--trace', 'absent'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('absent'),
  });
  expect(run(['--hex', '61', '--trace', '-'], 'theta\n0000000000000001 0000000000000002\n')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/line \d/i),
  });
});
