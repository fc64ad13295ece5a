import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { checkInteger, checkOptions, inputBytes, viewBytes } from './checks.ts';

const read = (value) => [...inputBytes('data', value)];

describe('inputBytes', () => {
  test('reads a string as UTF-8, and never as hex', () => {
    expect(read('0x80')).toEqual([0x30, 0x78, 0x38, 0x30]);
    for (const text of ['', '\0\x7f', '\x80', 'aé', 'Ā', '€😀', 'a'.repeat(64), 'a'.repeat(65)]) {
      expect(read(text)).toEqual([...Buffer.from(text)]);
    }
  });

  test.each(['\ud83d', '\ude00', 'a\ud83db', '\ude00\ud83d', `${'a'.repeat(99)}\ud83d`])(
    'refuses the lone surrogate in %j',
    (text) => {
      expect(() => read(text)).toThrow(/^data has a lone surrogate/);
    },
  );

  test('takes exactly the bytes in any view', () => {
    const { buffer } = Uint8Array.from({ length: 24 }, (_, i) => i);
    const middle = [8, 9, 10, 11, 12, 13, 14, 15];
    for (const view of [
      new Uint8Array(buffer, 8, 8),
      new Int8Array(buffer, 8, 8),
      new Uint16Array(buffer, 8, 4),
      new Float32Array(buffer, 8, 2),
      new BigUint64Array(buffer, 8, 1),
      new DataView(buffer, 8, 8),
      Buffer.from(buffer, 8, 8),
      buffer.slice(8, 16),
    ]) {
      expect(read(view)).toEqual(middle);
    }
    expect(read(new SharedArrayBuffer(2))).toEqual([0, 0]);
    expect([new Uint8Array(0), new ArrayBuffer(0), new DataView(buffer, 24)].map(read)).toEqual([[], [], []]);
  });

  test('takes bytes from another realm', () => {
    for (const suffix of ['', '.buffer'])
      expect(read(runInNewContext(`Uint8Array.of(1, 2)${suffix}`))).toEqual([1, 2]);
  });

  test('refuses a detached buffer and every view of it', () => {
    const buffer = new ArrayBuffer(8);
    const values = [buffer, new Uint8Array(buffer), new Uint32Array(buffer), new DataView(buffer)];
    structuredClone(buffer, { transfer: [buffer] });
    for (const value of values) expect(() => read(value)).toThrow(/^data is detached/);
  });

  test('refuses a view that its buffer has shrunk away from', () => {
    const buffer = new ArrayBuffer(8, { maxByteLength: 8 });
    const view = new Uint8Array(buffer, 4, 4);
    buffer.resize(2);
    expect(() => read(view)).toThrow(/^data is detached or out of bounds/);
  });

  test.each([
    [null, 'null'],
    [undefined, 'undefined'],
    [3, '3'],
    [[1, 2], 'Array'],
    [{ length: 0 }, 'Object'],
    [Promise.resolve(''), 'Promise'],
  ])('refuses %j', (value, got) => {
    expect(() => read(value)).toThrow(new TypeError(`data must be a string or bytes, got ${got}`));
  });

  test('refuses an object that only calls itself bytes', () => {
    for (const tag of ['Uint8Array', 'ArrayBuffer']) {
      expect(() => read({ [Symbol.toStringTag]: tag, length: 1, 0: 1 })).toThrow(TypeError);
    }
  });
});

test('viewBytes refuses a string without repeating it', () => {
  expect(() => viewBytes('key', 'secret')).toThrow(new TypeError('key must be bytes, got String'));
});

test('checkInteger takes its bounds, and nothing outside or between them', () => {
  expect([0, 9].map((n) => checkInteger('n', n, 0, 9))).toEqual([0, 9]);
  for (const n of [-1, 10, 0.5, Number.NaN, Number.POSITIVE_INFINITY, '3', 3n, null]) {
    expect(() => checkInteger('n', n, 0, 9)).toThrow(/^n must be an integer from 0 to 9, got /);
  }
});

test('checkOptions names a mistyped option, and refuses what is no object', () => {
  expect(() => checkOptions({ dklen: 1 }, ['dkLen'])).toThrow('dklen is not an option (known: dkLen)');
  expect(() => checkOptions(runInNewContext('({ dkLen: 1 })'), ['dkLen'])).not.toThrow();
  for (const options of [null, 32, 'hex', [], new Map(), new Uint8Array(0)]) {
    expect(() => checkOptions(options, ['dkLen'])).toThrow(/^options must be an object/);
  }
});
