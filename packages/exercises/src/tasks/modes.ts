/** The duplex and Keyak. */
import {
  AuthenticationError,
  bytesToHex,
  duplex,
  lakeKeyak,
  traceSponge,
  type Wrapped,
} from '@keccak-lab/keccak-ts';
import { type Exercise, hexByte, hexPart, numberPart, range, spaced } from '../task.ts';

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

export const duplexEncrypt: Exercise = {
  id: 'duplex-encrypt',
  title: 'Encrypt with a duplex',
  make(dice) {
    const key = dice.bytes(16);
    const stream = duplex({ width: 1600, rate: 1088 }).duplexing(key, { outputBits: 24 });
    const plaintext = utf8(dice.word(3));
    const ciphertext = plaintext.map((byte, i) => byte ^ stream[i]);
    return {
      question:
        'A duplex took in a secret key, and gave this output. Use it as a key stream to encrypt the plaintext.',
      given: [
        { label: 'Output', value: spaced(stream) },
        { label: 'Plaintext', value: spaced(plaintext) },
      ],
      parts: [
        hexPart(
          'Ciphertext, in hex',
          ciphertext,
          (i) => `Byte ${i} is ${hexByte(plaintext[i])} ⊕ ${hexByte(stream[i])}.`,
        ),
      ],
    };
  },
};

export const duplexCost: Exercise = {
  id: 'duplex-cost',
  title: 'What does a duplex save?',
  make(dice) {
    const inputs = dice.between(3, 12);
    const callsFor = (blocks: number): number =>
      traceSponge(new Uint8Array(136 * blocks - 1), { width: 1600, rate: 1088, outputBits: 128 }).calls;
    const afresh = range(inputs).reduce((sum, i) => sum + callsFor(i + 1), 0);
    return {
      question: `${inputs} inputs arrive one by one, and each takes a block. After each, you need a short output that depends on all so far.`,
      given: [],
      parts: [
        numberPart(
          'Calls of f for a duplex',
          inputs,
          'A duplex takes an input and gives an output in one call.',
        ),
        numberPart(
          'Calls for a sponge that starts afresh each time',
          afresh,
          `The nth output needs all n blocks again: 1 + 2 + … + ${inputs}.`,
        ),
      ],
      link: `/duplex?view=cost&in0=${'a'.repeat(135)}&times=${inputs}`,
    };
  },
};

export const nonceReuse: Exercise = {
  id: 'nonce-reuse',
  title: 'Exploit a repeated nonce',
  make(dice) {
    const session = { key: dice.bytes(16), nonce: dice.bytes(12) };
    const words = [dice.word(3), dice.word(3)];
    const [known, secret] = words.map(utf8);
    const [first, second] = [known, secret].map(
      (plaintext) => lakeKeyak(session).wrap({ plaintext }).ciphertext,
    );
    return {
      question:
        'Two Lake Keyak sessions began with the same key and the same nonce. You know the first plaintext. What is the second?',
      given: [
        { label: 'Plaintext 1', value: spaced(known) },
        { label: 'Ciphertext 1', value: spaced(first) },
        { label: 'Ciphertext 2', value: spaced(second) },
      ],
      parts: [
        hexPart(
          'Plaintext 2, in hex',
          secret,
          (i) =>
            `Both used the key stream byte ${hexByte(known[i])} ⊕ ${hexByte(first[i])}. XOR that with ${hexByte(second[i])}.`,
          {
            [spaced(known.map((byte, i) => byte ^ first[i]))]:
              'That is the key stream. Now XOR it with the second ciphertext.',
          },
        ),
      ],
      link: `/keyak?view=reuse&key=${bytesToHex(session.key)}&nonce=${bytesToHex(session.nonce)}&m1=${words[0]}&other=${words[1]}`,
    };
  },
};

type Attack = readonly [story: (n: number) => string, apply: (packets: Wrapped[], i: number) => void];

const ATTACKS: readonly Attack[] = [
  [(n) => `flips one bit of message ${n}`, (packets, i) => (packets[i].ciphertext[0] ^= 1)],
  [(n) => `drops message ${n}`, (packets, i) => packets.splice(i, 1)],
  [(n) => `sends message ${n} twice`, (packets, i) => packets.splice(i, 0, packets[i])],
  [
    (n) => `swaps messages ${n} and ${n + 1}`,
    (packets, i) => packets.splice(i, 2, packets[i + 1], packets[i]),
  ],
];

export const tamper: Exercise = {
  id: 'tamper',
  title: 'Tamper with a session',
  make(dice) {
    const session = { key: dice.bytes(16), nonce: dice.bytes(12) };
    const [sender, receiver] = [lakeKeyak(session), lakeKeyak(session)];
    const packets = range(dice.between(5, 8)).map(() => sender.wrap({ plaintext: dice.word() }));
    const [sent, at, [story, apply]] = [
      packets.length,
      dice.between(1, packets.length - 2),
      dice.pick(ATTACKS),
    ];
    apply(packets, at);
    let accepted = 0;
    try {
      for (; accepted < packets.length; accepted++) receiver.unwrap(packets[accepted]);
    } catch (error) {
      if (!(error instanceof AuthenticationError)) throw error;
    }
    return {
      question: `A Keyak session sends ${sent} messages, numbered from 1. On the way, an attacker ${story(at + 1)}. How many does the receiver accept?`,
      given: [],
      parts: [
        numberPart(
          'Messages accepted',
          accepted,
          'Each tag vouches for its message and for all before it. Count those that arrive before the first that is changed, repeated or out of its place.',
          {
            [sent - 1]: 'A wrong tag ends the session, so nothing after it is accepted.',
          },
        ),
      ],
    };
  },
};
