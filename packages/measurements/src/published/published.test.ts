import { existsSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { blocksOf, fitCost } from '../fit.ts';
import { breakEvenBytes, fitSignature } from '../signatures.ts';
import { KAPLESH, KAPLESH_TABLE, MORAES, publishedRows, SIGNATURE_CURVES } from './index.ts';

const rows = publishedRows();

test("every one of Kaplesh's “cycles per byte” is cycles per padded bit", () => {
  expect(KAPLESH_TABLE).toHaveLength(50);
  for (const [bytes, cycles, printed] of KAPLESH_TABLE)
    expect(cycles / (576 * blocksOf(bytes, 72))).toBeCloseTo(printed, 5);
});

test("Kaplesh's cycles are a staircase, which the fit follows to 0.1%", () => {
  const own = rows.filter((row) => row.source === KAPLESH && row.messageBytes);
  const model = fitCost(own);
  for (const { messageBytes, value } of own) expect(model.costAt(messageBytes) / value).toBeCloseTo(1, 3);
});

test('one gain of de Moraes and Aranha is misprinted', () => {
  const notes = rows
    .filter((row) => row.source === MORAES && row.note.includes('swapped'))
    .map((row) => row.note);
  expect(notes).toEqual([expect.stringMatching(/256\.72%.*265\.72%/)]);
});

test('where Keccak512 names a capacity, it is Keccak-256; and every row has a family', () => {
  expect(rows.find((row) => row.value === 12.34)).toMatchObject({ algorithm: 'keccak-256', rateBytes: 136 });
  expect(rows.filter((row) => row.family === null)).toEqual([]);
});

const folder = new URL('../../../../../shared/papers/', import.meta.url);

describe.skipIf(!existsSync(folder))('against a separate recomputation', () => {
  const read = (file) =>
    Papa.parse(readFileSync(new URL(file, folder), 'utf8').trim(), { header: true }).data;

  test("the implementers' figures", () => {
    for (const { source, value, family, cycles_per_byte: expected } of read('published-keccak-speeds.csv')) {
      const row = rows.find((candidate) => candidate.source === source && candidate.value === Number(value));
      expect(row.family).toBe(family);
      expect(row.cyclesPerByte?.toFixed(1) ?? '').toBe(expected && Number(expected).toFixed(1));
    }
  });

  test('the signature fits', () => {
    for (const fit of read('derived-gligoroski2011-fits.csv')) {
      const line = fitSignature(
        SIGNATURE_CURVES.find(
          ({ figure, scheme, hash }) =>
            `${figure}` === fit.figure &&
            scheme === fit.scheme &&
            hash.replace('-', '') === fit.hash.replace('-', ''),
        ),
      );
      expect(line.slope).toBeCloseTo(Number(fit.b_cycles_per_byte), 2);
      expect(breakEvenBytes(line) / Number(fit.break_even_bytes)).toBeCloseTo(1, 3);
    }
  });
});
