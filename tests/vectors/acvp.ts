/** Reads NIST's ACVP files, which hold inputs and results together. */
import { nonEmpty, readJson } from './files.ts';

interface Group<Test> {
  readonly testType: string;
  readonly tests: Test[];
}

/** A plain (AFT) or variable-output (VOT) test of SHA-3 or SHAKE. Lengths are in bits. */
export interface HashTest {
  readonly tcId: number;
  readonly msg: string;
  readonly len: number;
  readonly md: string;
  readonly outLen?: number;
}

/** A Monte Carlo test (MCT). The limits, in bits, are those of SHAKE's output. */
export interface MonteCarloTest {
  readonly msg: string;
  readonly minOutLen: number;
  readonly maxOutLen: number;
  readonly resultsArray: { readonly md: string }[];
}

/** A large-data test (LDT): `content` repeated up to `fullLength` bits. */
export interface LargeTest {
  readonly largeMsg: { readonly content: string; readonly fullLength: number };
  readonly md: string;
}

/** The tests of one type, each with its group's settings merged in. */
export function readAcvp<Test>(file: string, testType: string): Test[] {
  const path = `nist-acvp/${file}.json`;
  const tests = readJson<{ testGroups: Group<Test>[] }>(path)
    .testGroups.filter((group) => group.testType === testType)
    .flatMap(({ tests, ...settings }) => tests.map((test) => ({ ...settings, ...test })));
  return nonEmpty(tests, `${path} (${testType})`);
}
