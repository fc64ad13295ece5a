/** The first session that the designers' KeccakTools tests: an empty nonce, metadata "ABC" and plaintext "DEF". */
export const FIRST_SESSION = {
  key: '322b241d160f0801faf3ece5ded7d0c9',
  /** The ciphertext and the tag. */
  results: {
    River: ['eec5db', '5e692a398de082537e58c5824e25c230'],
    Lake: ['b60b8e', '873cfb3393a2b01180bb493b24b53516'],
    Sea: ['26c4d0', '59bd59c65b3b1bfda3f31a19edf0d89f'],
    Ocean: ['4f9ce3', 'c5cc4f48b31f5d6ae847330bed5b3f77'],
    Lunar: ['ba9fc4', '8488c03b32b3db02656327104c0b86fa'],
  },
};
