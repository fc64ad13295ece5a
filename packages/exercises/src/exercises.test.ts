import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { EXERCISES, makeTask } from './catalogue.ts';
import { check } from './check.ts';
import { bitsPart, hexPart, numberPart, roundedPart } from './task.ts';

const ALL = Object.values(EXERCISES).flat();
const STUDENTS = Array.from({ length: 40 }, (_, i) => `${1000 + i}`);
const tasksOf = (exercise) => STUDENTS.map((student) => makeTask(exercise, { assignment: 'test', student }));

const numbers = (text) => text.match(/\d+(\.\d+)?/g).map(Number);
const bytes = ({ value }) => [...Buffer.from(value.replaceAll(' ', ''), 'hex')];
const hex = (list) => list.map((byte) => byte.toString(16).padStart(2, '0')).join(' ');
const grid = ({ rows }) => rows.map(([, cells]) => [...cells].map(Number));
const xor = (...lists) => lists[0].map((_, i) => lists.reduce((sum, list) => sum ^ list[i], 0));
const rotated = (list, by) => list.map((_, i) => list.at((i - by) % list.length));
const chiRow = (row) => row.map((bit, x) => bit ^ (row[(x + 1) % 5] === 0 && row[(x + 2) % 5] === 1));

// Each task solved from what the student is shown, by FIPS 202's formulas and without the engines.
const SOLVERS = {
  'real-input': ({ given }) => [hex([...Buffer.from(`${given[0].value.split(' ')[1]}\n`)])],
  'bit-position': ({ question }) => {
    const [, w, i] = numbers(question);
    return [Math.floor(i / w) % 5, Math.floor(i / w / 5), i % w];
  },
  'lane-value': ({ given }) => [hex(bytes(given[0]).slice(4).reverse())],
  'column-parity': ({ given }) => [xor(...grid(given[0])).join('')],
  'theta-effect': ({ question, given }) => {
    const [x, c] = [numbers(question).at(-1), grid(given[0])];
    return [xor(c[(x + 4) % 5], rotated(c[(x + 1) % 5], 1)).join('')];
  },
  'rho-lane': ({ question, given }) => [rotated(grid(given[0])[0], numbers(question)[2]).join('')],
  'pi-destination': ({ question }) => {
    const [x, y] = numbers(question).slice(-2);
    return [y, (2 * x + 3 * y) % 5];
  },
  'chi-row': ({ given }) => [chiRow(grid(given[0])[0]).join('')],
  'iota-lane': ({ question, given }) => {
    const constant = Number.parseInt(/is (\w\w) in hex/.exec(question)[1], 16);
    return [
      grid(given[0])[0]
        .map((bit, z) => bit ^ ((constant >> z) & 1))
        .join(''),
    ];
  },
  'planted-bug': ({ given }) => {
    const states = given.map(grid);
    const c = xor(...states[0]);
    const right = [
      states[0].map((row) => xor(row, rotated(c, 1), rotated(c, 4))),
      states[1].map((row, y) => row.map((_, x) => states[1][x][(x + 3 * y) % 5])),
      states[2].map(chiRow),
    ];
    return right.flatMap((state, i) =>
      state.flatMap((row, y) =>
        row.flatMap((bit, x) => (bit === states[i + 1][y][x] ? [] : ['θπχ'[i], x, y])),
      ),
    );
  },
  'pad-message': ({ given }) => {
    const room = 5 - (bytes(given[0]).length % 5);
    return [room === 1 ? '86' : hex([6, ...Array(room - 2).fill(0), 0x80])];
  },
  'count-calls': ({ question }) => {
    const [, rate, length, output] = numbers(question);
    return [Math.floor(length / rate) + 1, Math.floor(length / rate) + Math.ceil(output / rate)];
  },
  'suffix-byte': ({ question }) => [
    hex([Number.parseInt(`1${[.../[01]+/.exec(question)[0]].reverse().join('')}`, 2)]),
  ],
  'shorter-output': ({ question }) => [
    hex([
      ...createHash('shake128', { outputLength: numbers(question).at(-1) })
        .update(/“(\w+)”/.exec(question)[1])
        .digest(),
    ]),
  ],
  'cancel-difference': ({ given }) => [hex(xor(...given.map(bytes)))],
  'duplex-encrypt': ({ given }) => [hex(xor(...given.map(bytes)))],
  'duplex-cost': ({ question }) => [
    numbers(question)[0],
    (numbers(question)[0] * (numbers(question)[0] + 1)) / 2,
  ],
  'nonce-reuse': ({ given }) => [hex(xor(...given.map(bytes)))],
  tamper: ({ question }) => [numbers(question)[2] - (question.includes('twice') ? 0 : 1)],
  'schedule-pipeline': ({ question, given }) => {
    const [[stages, slot], blocks] = [numbers(question), numbers(given[0].value)];
    const first = blocks.slice(0, stages).map((count, i) => i * slot + 24 * count);
    return [...first, Math.min(...first) + 24 * blocks[stages]];
  },
  throughput: ({ question }) => {
    const [, , rate, stages, mhz] = numbers(question);
    return [(rate * mhz * stages) / 24_000, (rate * mhz) / 24_000];
  },
  'interleaved-rotation': ({ question, given: [even, odd] }) => {
    const lane = rotated(
      [...even.value].flatMap((bit, i) => [bit, odd.value[i]]),
      numbers(question).at(-1),
    );
    return [0, 1].map((parity) => lane.filter((_, z) => z % 2 === parity).join(''));
  },
};

test.each(Object.keys(SOLVERS))('%s can be solved from what it shows', (id) => {
  for (const task of tasksOf(ALL.find((exercise) => exercise.id === id))) {
    const outcomes = SOLVERS[id](task).map((answer, i) => check(task.parts[i], `${answer}`).outcome);
    expect(outcomes, JSON.stringify(task)).toEqual(task.parts.map(() => 'right'));
  }
});

test.each(ALL)('$id takes its own key, explains another answer, and differs between students', (exercise) => {
  const tasks = tasksOf(exercise);
  for (const part of tasks.flatMap(({ parts }) => parts)) {
    expect(check(part, part.answer).outcome).toBe('right');
    const wrong =
      part.kind === 'choice'
        ? Object.keys(part.choices).find((choice) => choice !== part.answer)
        : part.answer.replace(/^./, (digit) => (digit === '1' ? '0' : '1'));
    expect(check(part, wrong)).toMatchObject({ outcome: 'wrong', message: expect.stringMatching(/\w.*\./) });
  }
  expect(new Set(tasks.map((task) => JSON.stringify(task))).size).toBeGreaterThanOrEqual(5);
});

test("a student's values follow from SHAKE128 of their tidied name, so printed keys stay true", () => {
  const stream = createHash('shake128', { outputLength: 6 })
    .update('["cancel-difference","week 1","émile z",0]')
    .digest();
  const { given } = makeTask(
    ALL.find(({ id }) => id === 'cancel-difference'),
    { assignment: 'Week 1', student: ' E\u0301MILE  z' },
  );
  expect(given.flatMap(bytes)).toEqual([...stream]);
});

describe('checking', () => {
  test('marks the wrong bits, and gives the working of the first', () => {
    const verdict = check(
      bitsPart('', '1010', (i) => `Bit ${i}.`),
      '1 1 1 1',
    );
    expect(verdict.marked.map(({ wrong }) => wrong)).toEqual([false, true, false, true]);
    expect(verdict.message).toBe('Bit 1.');
  });

  test('reads hex as people write it, and says what is missing', () => {
    const part = hexPart('', [0x06, 0xab], (i) => `Byte ${i}.`, { '60 ab': 'Reversed.' });
    for (const written of ['06ab', '0x06, 0xAB', '06:AB']) expect(check(part, written).outcome).toBe('right');
    expect(check(part, '06').message).toBe('You wrote 1 byte, and the answer has 2. Byte 1.');
    expect(check(part, '60AB').message).toBe('Reversed.');
    expect(check(part, '6 ab').outcome).toBe('unreadable');
  });

  test('reads numbers with either decimal mark', () => {
    for (const written of ['19200', '19,200', '19.200', '19 200'])
      expect(check(numberPart('', 19_200, ''), written).outcome).toBe('right');
    for (const written of ['16.2', '16,24'])
      expect(check(roundedPart('', 16.243, ''), written).outcome).toBe('right');
    expect(check(roundedPart('', 16.243, ''), '16').outcome).toBe('wrong');
    expect(check(numberPart('', 12, ''), '12 clocks').outcome).toBe('unreadable');
  });
});
