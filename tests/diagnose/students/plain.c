/* SHA-3 in plain C, where narrow types, % and shifts go wrong without a word from the compiler. */
#include <stdint.h>
#include <string.h>

#define ROTL(v, n) (((v) << (n)) | ((v) >> ((64 - (n)) % 64)))

void hash(const uint8_t *in, int len, int rate, int suffix, uint8_t *out, int outlen, int rounds) {
  static const int offsets[25] = {0,  1,  62, 28, 27, 36, 44, 6,  55, 20, 3,  10, 43,
                                  25, 39, 41, 45, 15, 21, 8,  18, 2,  61, 56, 14};
  uint64_t rc[24] = {0};
  for (int i = 0, lfsr = 1; i < 24 * 7; i++) {
    if (lfsr & 1) rc[i / 7] ^= (uint64_t)1 << ((1 << i % 7) - 1);
    lfsr = (lfsr << 1) ^ (lfsr & 0x80 ? 0x171 : 0);
  }

  uint64_t a[25] = {0};
  int blocks = len / rate + 1;
  for (int done = 0, n = 0; done < outlen; n++) {
    if (n < blocks) {
      uint8_t block[200] = {0};
      int take = len - n * rate < rate ? len - n * rate : rate;
      memcpy(block, in + n * rate, take);
      if (take < rate) {
        block[take] = suffix;
        block[rate - 1] |= 0x80;
      }
      for (int i = 0; i < rate / 8; i++) {
        uint64_t lane = 0;
        for (int k = 0; k < 8; k++) lane |= (uint64_t)block[8 * i + k] << (8 * k);
        a[i] ^= lane;
      }
    }

    for (int round = 24 - rounds; round < 24; round++) {
      uint64_t b[25];
      uint64_t c[5];
      for (int x = 0; x < 5; x++) c[x] = a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20];
      for (int x = 0; x < 5; x++) {
        uint64_t d = c[(x + 4) % 5] ^ ROTL(c[(x + 1) % 5], 1);
        for (int y = 0; y < 5; y++) a[x + 5 * y] ^= d;
      }
      for (int x = 0; x < 5; x++)
        for (int y = 0; y < 5; y++) b[y + 5 * ((2 * x + 3 * y) % 5)] = ROTL(a[x + 5 * y], offsets[x + 5 * y]);
      for (int x = 0; x < 5; x++)
        for (int y = 0; y < 25; y += 5) a[x + y] = b[x + y] ^ (~b[(x + 1) % 5 + y] & b[(x + 2) % 5 + y]);
      a[0] ^= rc[round];
    }

    if (n >= blocks - 1)
      for (int i = 0; i < rate && done < outlen; i++) out[done++] = a[i / 8] >> (8 * (i % 8));
  }
}
