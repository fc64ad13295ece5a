/** Edits that each plant one mistake in bits.js. */
import { mistake } from './mistake.ts';

export const bitsMistakes = [
  mistake(['suffix'], 'no domain bits', [[', ...domain', '']]),
  mistake(['rate'], 'capacity equal to the digest length', [['8 * rate', '1600 - 8 * length']]),
  mistake(['round-count'], '25 rounds', [['round < 24', 'round <= 24']]),
  mistake(['round-count'], 'rounds from 1', [['round = 24 - rounds', 'round = 1']]),
  mistake(
    ['first-constants'],
    'constants from the first',
    [['round = 24 - rounds; round < 24', 'round = 0; round < rounds']],
    { fn: 'turboshake128' },
  ),
  mistake(['no-final-bit'], 'no final 1', [['fill(0), 1]', 'fill(0), 0]']]),
  mistake(['reversed-bits'], 'bytes read from the top bit', [
    ['[...toBits(input),', '[...toBits(input).map((_, i, bits) => bits[i ^ 7]),'],
  ]),
  mistake(['reversed-bits'], 'bytes written from the top bit', [['bit << i', 'bit << (7 - i)']]),
  mistake(['reversed-bits'], 'bytes read and written from the top bit', [
    ['[...toBits(input),', '[...toBits(input).map((_, i, bits) => bits[i ^ 7]),'],
    ['bit << i', 'bit << (7 - i)'],
  ]),
  mistake(['big-endian', 'reversed-bits'], 'lanes numbered from the top bit', [
    ['+ x) + z', '+ x) + 63 - z'],
  ]),
  mistake(['transposed'], 'lanes at 5x + y', [['5 * y + x', '5 * x + y']]),
  mistake(['centred'], 'lanes placed as the figures draw them', [
    ['5 * y + x', '5 * ((y + 2) % 5) + ((x + 2) % 5)'],
  ]),
  mistake(['theta-no-rotation'], 'θ without z − 1', [['mod(z - 1, 64)', 'z']]),
  mistake(['theta-reversed'], 'θ with z + 1', [['mod(z - 1, 64)', 'mod(z + 1, 64)']]),
  mistake(['theta-shift'], 'bit −1 reads as zero', [['mod(z - 1, 64)', '(z - 1) % 64']]),
  mistake(['theta-negative-remainder'], 'absolute remainders in θ', [
    ['mod(z - 1, 64)', 'Math.abs(z - 1) % 64'],
    ['mod(x - 1, 5)', 'Math.abs(x - 1) % 5'],
  ]),
  mistake(['rho-reversed'], 'ρ with z + offset', [['z - offset', 'z + offset']]),
  mistake(['rho-transposed'], 'ρ walks with x and y exchanged', [
    ['R[at(x, y, z)] = A[at(x, y, mod', 'R[at(y, x, z)] = A[at(y, x, mod'],
  ]),
  mistake(['pi-inverted'], 'π of the pseudocode used as a source', [
    ['at((x + 3 * y) % 5, x, z)', 'at(y, (2 * x + 3 * y) % 5, z)'],
  ]),
  mistake(['chi-in-place'], 'χ in place', [['R = new Uint8Array(1600)', 'R = A']]),
  mistake(['chi-no-not'], 'χ without NOT', [[' ^ 1)', ')']]),
  mistake(['constants-32-bits'], 'ι stops before bit 63', [['j <= 6', 'j < 6']]),
  mistake(['overwrite'], 'blocks overwrite', [['S[i] ^=', 'S[i] =']], { messageBytes: 200 }),
  mistake(
    ['extra-permutation'],
    'two permutations between output blocks',
    [['S = permute(S, rounds);\n    Z', 'S = permute(permute(S, rounds), rounds); Z']],
    { fn: 'shake256' },
  ),
  mistake(
    ['missing-permutation'],
    'no permutation between output blocks',
    [['S = permute(S, rounds);\n    Z', 'Z']],
    { fn: 'shake256' },
  ),
  mistake([], 'ρ with the wrong triangular numbers', [['(t + 1) * (t + 2)', 't * (t + 1)']]),
  mistake([], 'π before ρ, with χ skipping a lane', [
    ['pi(rho(theta(A)))', 'rho(pi(theta(A)))'],
    ['(x + 2) % 5', '(x + 3) % 5'],
  ]),
  mistake(['reversed-bits', 'transposed'], 'bytes read from the top bit, into lanes at 5x + y', [
    ['[...toBits(input),', '[...toBits(input).map((_, i, bits) => bits[i ^ 7]),'],
    ['5 * y + x', '5 * x + y'],
  ]),
];
