// Times SHA3-256 on an Arduino Uno or Nano, and prints a CSV for `keccak-lab import` at 9600 baud.
#ifndef __AVR_ATmega328P__
#error "This sketch needs an ATmega328P: choose the Uno, or the Nano with that processor."
#endif

extern "C" {
#include "src/asm/avr/fast.h"
#include "src/sponge.h"
}

const size_t LENGTHS[] = {50, 100, 135, 136, 250, 500};
const size_t RATE_BYTES = 136;

// SHA3-256 of 200 bytes of 0xa3, the 1600-bit message of NIST's examples.
const size_t KNOWN_LENGTH = 200;
const uint8_t KNOWN_BYTE = 0xa3;
const uint8_t KNOWN_DIGEST[32] PROGMEM = {
    0x79, 0xf3, 0x8a, 0xde, 0xc5, 0xc2, 0x03, 0x07, 0xa9, 0x8e, 0xf7, 0x6e, 0x83, 0x24, 0xaf, 0xbf,
    0xd4, 0x6c, 0xfd, 0x81, 0xb2, 0x2e, 0x39, 0x73, 0xc6, 0x5f, 0xa1, 0xbd, 0x9d, 0xe3, 0x17, 0x87,
};

// Timer1's clock: every cycle, or every 1024th.
const uint8_t FINE = _BV(CS10);
const uint8_t COARSE = _BV(CS12) | _BV(CS10);

uint8_t message[500];
uint8_t digest[32];

void hashMessage(size_t length) {
  kl_sponge sponge = {&kl_avr_fast_memory, RATE_BYTES, KL_P1600_ROUNDS, 0};
  kl_sponge_start(&kl_avr_fast, &sponge);
  kl_sponge_absorb(&kl_avr_fast, &sponge, message, length);
  kl_sponge_pad(&kl_avr_fast, &sponge, KL_SUFFIX_SHA3);
  kl_sponge_squeeze(&kl_avr_fast, &sponge, digest, sizeof digest);
}

void doNothing(size_t) {}

// One copy of this code times both functions, so that its own cost cancels.
__attribute__((noinline, noclone)) uint16_t ticksOf(void (*work)(size_t), size_t length, uint8_t clock) {
  noInterrupts();
  TCCR1A = 0;
  TCCR1B = clock;
  const uint16_t start = TCNT1;
  work(length);
  const uint16_t end = TCNT1;
  interrupts();
  return end - start;
}

// Timer1 has 16 bits, and an interrupt on overflow would add cycles of its own. But a hash always takes the
// same time, so it runs twice: once for the rough count, and once for the exact low 16 bits.
uint32_t cyclesToHash(size_t length) {
  const uint32_t rough = 1024UL * ticksOf(hashMessage, length, COARSE);
  const uint16_t low = ticksOf(hashMessage, length, FINE) - ticksOf(doNothing, length, FINE);
  return rough + (int16_t)(low - (uint16_t)rough);
}

void setup() {
  Serial.begin(9600);
  memset(message, KNOWN_BYTE, sizeof message);
  hashMessage(KNOWN_LENGTH);
  if (memcmp_P(digest, KNOWN_DIGEST, sizeof digest) != 0) {
    Serial.println(F("SHA3-256 gave a wrong digest, so nothing was timed."));
    return;
  }

  Serial.println(F("Algorithm,Platform,Implementation,Message bytes,Total cycles"));
  for (const size_t length : LENGTHS) {
    const uint32_t cycles = cyclesToHash(length);
    Serial.print(F("SHA3-256,ATmega328P,Keccak Lab fast,"));
    Serial.print(length);
    Serial.print(',');
    Serial.println(cycles);
  }
}

void loop() {}
