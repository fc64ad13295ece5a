// SHA-3 on a 5×5 grid of BigInt lanes, after the Keccak team's pseudocode.

const MASK = (1n << 64n) - 1n;
const FIVE = [0, 1, 2, 3, 4];

const OFFSETS = [
  [0, 36, 3, 41, 18],
  [1, 44, 10, 45, 2],
  [62, 6, 43, 15, 61],
  [28, 55, 25, 21, 56],
  [27, 20, 39, 8, 14],
];

const RC =
  `0000000000000001 0000000000008082 800000000000808a 8000000080008000 000000000000808b 0000000080000001
  8000000080008081 8000000000008009 000000000000008a 0000000000000088 0000000080008009 000000008000000a
  000000008000808b 800000000000008b 8000000000008089 8000000000008003 8000000000008002 8000000000000080
  000000000000800a 800000008000000a 8000000080008081 8000000000008080 0000000080000001 8000000080008008`
    .split(/\s+/)
    .map((digits) => BigInt(`0x${digits}`));

const rot = (lane, n) => ((lane << BigInt(n)) | (lane >> BigInt(64 - n))) & MASK;
const emptyGrid = () => FIVE.map(() => FIVE.map(() => 0n));

function eachLane(visit) {
  for (const y of FIVE) for (const x of FIVE) visit(x, y);
}

function permute(A, rounds) {
  for (let i = 24 - rounds; i < 24; i++) {
    const C = FIVE.map((x) => A[x][0] ^ A[x][1] ^ A[x][2] ^ A[x][3] ^ A[x][4]);
    const D = FIVE.map((x) => C[(x + 4) % 5] ^ rot(C[(x + 1) % 5], 1));
    const B = emptyGrid();
    eachLane((x, y) => {
      A[x][y] ^= D[x];
    });
    eachLane((x, y) => {
      B[y][(2 * x + 3 * y) % 5] = rot(A[x][y], OFFSETS[x][y]);
    });
    eachLane((x, y) => {
      A[x][y] = B[x][y] ^ (~B[(x + 1) % 5][y] & B[(x + 2) % 5][y]);
    });
    A[0][0] ^= RC[i];
  }
}

export function hash(input, rate, suffix, length, rounds) {
  const message = Buffer.from(input);
  const padding = Buffer.alloc(rate - (message.length % rate));
  padding[0] = suffix;
  padding[padding.length - 1] |= 0x80;
  const padded = Buffer.concat([message, padding]);

  const A = emptyGrid();
  for (let start = 0; start + rate <= padded.length; start += rate) {
    eachLane((x, y) => {
      const at = 8 * (x + 5 * y);
      if (at < rate) A[x][y] ^= padded.readBigUInt64LE(start + at);
    });
    permute(A, rounds);
  }

  const output = [];
  while (output.length < length) {
    const block = Buffer.alloc(200);
    eachLane((x, y) => block.writeBigUInt64LE(A[x][y], 8 * (x + 5 * y)));
    output.push(...block.subarray(0, rate));
    if (output.length < length) permute(A, rounds);
  }
  return Uint8Array.from(output.slice(0, length));
}
