// SHA-3 on an array of 1600 bits, algorithm by algorithm from FIPS 202.

const mod = (a, n) => ((a % n) + n) % n;
const at = (x, y, z) => 64 * (5 * y + x) + z;

function build(bit) {
  const A = new Uint8Array(1600);
  for (let y = 0; y < 5; y++) {
    for (let x = 0; x < 5; x++) for (let z = 0; z < 64; z++) A[at(x, y, z)] = bit(x, y, z);
  }
  return A;
}

function theta(A) {
  const C = [0, 1, 2, 3, 4].map(() => new Uint8Array(64));
  for (let x = 0; x < 5; x++) {
    for (let y = 0; y < 5; y++) for (let z = 0; z < 64; z++) C[x][z] ^= A[at(x, y, z)];
  }
  return build((x, y, z) => A[at(x, y, z)] ^ C[mod(x - 1, 5)][z] ^ C[mod(x + 1, 5)][mod(z - 1, 64)]);
}

function rho(A) {
  const R = A.slice();
  let [x, y] = [1, 0];
  for (let t = 0; t < 24; t++) {
    const offset = ((t + 1) * (t + 2)) / 2;
    for (let z = 0; z < 64; z++) R[at(x, y, z)] = A[at(x, y, mod(z - offset, 64))];
    [x, y] = [y, (2 * x + 3 * y) % 5];
  }
  return R;
}

function pi(A) {
  return build((x, y, z) => A[at((x + 3 * y) % 5, x, z)]);
}

function chi(A) {
  const R = new Uint8Array(1600);
  for (let y = 0; y < 5; y++) {
    for (let x = 0; x < 5; x++) {
      for (let z = 0; z < 64; z++) {
        R[at(x, y, z)] = A[at(x, y, z)] ^ ((A[at((x + 1) % 5, y, z)] ^ 1) & A[at((x + 2) % 5, y, z)]);
      }
    }
  }
  return R;
}

function rc(t) {
  const R = [1, 0, 0, 0, 0, 0, 0, 0];
  for (let i = 1; i <= mod(t, 255); i++) {
    R.unshift(0);
    for (const tap of [0, 4, 5, 6]) R[tap] ^= R[8];
    R.pop();
  }
  return R[0];
}

function iota(A, round) {
  for (let j = 0; j <= 6; j++) A[at(0, 0, 2 ** j - 1)] ^= rc(j + 7 * round);
  return A;
}

function permute(S, rounds) {
  let A = S;
  for (let round = 24 - rounds; round < 24; round++) A = iota(chi(pi(rho(theta(A)))), round);
  return A;
}

const toBits = (bytes) => [...bytes].flatMap((byte) => [0, 1, 2, 3, 4, 5, 6, 7].map((i) => (byte >> i) & 1));
const toByte = (bits) => bits.reduce((byte, bit, i) => byte | (bit << i), 0);

export function hash(input, rate, suffix, length, rounds) {
  const r = 8 * rate;
  const domain = toBits([suffix]).slice(0, Math.floor(Math.log2(suffix)));
  const N = [...toBits(input), ...domain];
  const P = [...N, 1, ...Array(mod(-N.length - 2, r)).fill(0), 1];

  let S = new Uint8Array(1600);
  for (let block = 0; block < Math.floor(P.length / r); block++) {
    for (let i = 0; i < r; i++) S[i] ^= P[block * r + i];
    S = permute(S, rounds);
  }

  const Z = [...S.slice(0, r)];
  while (Z.length < 8 * length) {
    S = permute(S, rounds);
    Z.push(...S.slice(0, r));
  }
  return Uint8Array.from({ length }, (_, i) => toByte(Z.slice(8 * i, 8 * i + 8)));
}
