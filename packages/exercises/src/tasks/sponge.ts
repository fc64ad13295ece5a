/** Padding, counting calls, the named functions, and what the capacity buys. */
import { bytesToHex, keccakP, shake128, traceSponge } from '@keccak-lab/keccak-ts';
import { type Exercise, hexByte, hexPart, numberPart, spaced } from '../task.ts';

const TOY_RATE_BYTES = 5;

/** What the engine appends to a message. Each block is what its call's input has, less what the call before left. */
function paddingOf(message: Uint8Array, suffix: string): Uint8Array {
  const { inputs, absorbingCalls } = traceSponge(message, {
    width: 200,
    rate: 8 * TOY_RATE_BYTES,
    suffix,
    outputBits: 8,
  });
  const padded: number[] = [];
  let state: Uint8Array = new Uint8Array(25);
  for (let call = 0; call < absorbingCalls; call++) {
    const input = inputs.subarray(25 * call, 25 * call + 25);
    padded.push(...input.subarray(0, TOY_RATE_BYTES).map((byte, i) => byte ^ state[i]));
    state = keccakP(input, { width: 200 });
  }
  return Uint8Array.from(padded.slice(message.length));
}

export const padMessage: Exercise = {
  id: 'pad-message',
  title: 'Pad a message',
  make(dice) {
    const message = dice.bytes(dice.pick([2, 3, 4, 5, 7, 9, 10]));
    const padding = paddingOf(message, '01');
    function explain(i: number): string {
      if (padding.length === 1) return 'One byte is left in the block, so 06 and 80 share it: 06 ⊕ 80.';
      if (i === 0)
        return 'The padding starts with the suffix bits 0, 1 and then a 1. From a byte’s low end, that is 06.';
      return i === padding.length - 1
        ? 'The last bit of the block is a 1, which is the top bit of its last byte: 80.'
        : 'Zeros fill the block, up to its last byte.';
    }
    return {
      question: `A toy sponge has a rate of ${TOY_RATE_BYTES} bytes, and SHA-3’s suffix. Which bytes does it append to this message?`,
      given: [{ label: 'Message', value: spaced(message) }],
      parts: [hexPart('Appended bytes, in hex', padding, explain)],
      link: `/sponge?rate=${8 * TOY_RATE_BYTES}&out=8&hex=${bytesToHex(message)}&step=absorb&call=${Math.floor(message.length / TOY_RATE_BYTES)}`,
    };
  },
};

export const countCalls: Exercise = {
  id: 'count-calls',
  title: 'Count the calls',
  make(dice) {
    const [name, rate] = dice.pick([
      ['SHAKE128', 168],
      ['SHAKE256', 136],
    ] as const);
    const [length, output] = [
      rate * dice.between(1, 3) + dice.pick([-1, 0, 0, 17]),
      dice.between(4, 50) * 10,
    ];
    const { calls, absorbingCalls } = traceSponge(new Uint8Array(length), {
      width: 1600,
      rate: 8 * rate,
      suffix: '1111',
      outputBits: 8 * output,
    });
    return {
      question: `${name} has a rate of ${rate} bytes. It hashes ${length} bytes, and gives ${output} bytes of output. How much work is that?`,
      given: [],
      parts: [
        numberPart(
          'Blocks absorbed',
          absorbingCalls,
          `Padding adds at least a byte, so divide ${length} by ${rate}, round down, and add one.`,
        ),
        numberPart(
          'Calls of f in all',
          calls,
          `One for each block, and one more for each ${rate} bytes of output after the first ${rate}.`,
          {
            [calls + 1]:
              'The first block of output needs no call of its own. It is there as soon as the last block has been permuted.',
          },
        ),
      ],
      link: `/sponge?fn=${name.toLowerCase()}&length=${length}&out=${8 * output}`,
    };
  },
};

export const suffixByte: Exercise = {
  id: 'suffix-byte',
  title: 'From suffix to byte',
  make(dice) {
    const suffix = Array.from({ length: dice.between(2, 5) }, () => dice.between(0, 1)).join('');
    const [byte] = paddingOf(new Uint8Array(0), suffix);
    const bits = `${suffix}1`.padEnd(8, '0');
    return {
      question: `A new function has the suffix ${suffix}, first bit on the left, and then the usual padding. Which byte comes straight after a short message?`,
      given: [],
      parts: [
        hexPart(
          'Byte, in hex',
          [byte],
          () =>
            `With the first 1 of the padding, the bits are ${bits}. The first is the lowest, so in binary the byte is ${[...bits].reverse().join('')}.`,
          {
            [hexByte(Number.parseInt(bits, 2))]:
              'You filled the byte from its top. The first bit is the lowest.',
            [hexByte(byte ^ (1 << suffix.length))]:
              'That is the suffix alone. The first 1 of the padding is in the same byte.',
          },
        ),
      ],
      link: `/permutation?fn=custom&suffix=${suffix}&text=a&view=bytes`,
    };
  },
};

export const shorterOutput: Exercise = {
  id: 'shorter-output',
  title: 'Ask SHAKE for less',
  make(dice) {
    const [word, length] = [dice.word(), dice.between(2, 5)];
    return {
      question: `Asked for 8 bytes, SHAKE128 of “${word}” gives these. What does it give when it is asked for ${length} bytes?`,
      given: [{ label: '8 bytes', value: spaced(shake128(word, { dkLen: 8 })) }],
      parts: [
        hexPart(
          'Output, in hex',
          shake128(word, { dkLen: length }),
          () => 'The length never goes into the sponge, so a shorter output is the start of a longer one.',
        ),
      ],
      link: `/sponge?fn=shake128&text=${word}&out=${8 * length}&call=0&step=read`,
    };
  },
};

export const securityLevel: Exercise = {
  id: 'security-level',
  title: 'How strong is it?',
  make(dice) {
    const [capacity, output] = [32 * dice.between(5, 20), 32 * dice.between(4, 16)];
    const inner = `An inner collision takes about 2^${capacity / 2} calls`;
    return {
      question: `A sponge on 1,600 bits has a rate of ${1600 - capacity} bits, and a digest of ${output} bits. Find its capacity. Then, for each goal, the best generic attack takes about 2^n calls of f: give n.`,
      given: [],
      parts: [
        numberPart('Capacity, in bits', capacity, 'The capacity is the width less the rate.'),
        numberPart(
          'n for a collision',
          Math.min(capacity, output) / 2,
          `${inner}, and a collision in the output 2^${output / 2}. An attacker takes the cheaper.`,
        ),
        numberPart(
          'n for a second preimage',
          Math.min(capacity / 2, output),
          `${inner}, and guessing a message 2^${output}. An attacker takes the cheaper.`,
        ),
      ],
      link: `/sponge?fn=shake256&rate=${1600 - capacity}&out=${output}`,
    };
  },
};

export const cancelDifference: Exercise = {
  id: 'cancel-difference',
  title: 'Finish an inner collision',
  make(dice) {
    const [first, second, block] = [dice.bytes(2), dice.bytes(2), dice.bytes(2)];
    const answer = block.map((byte, i) => byte ^ first[i] ^ second[i]);
    return {
      question:
        'Messages A and B have led a sponge to states with equal capacities, and these rates. A goes on with the block below. Which block must B go on with, to make the states equal?',
      given: [
        { label: 'A’s rate', value: spaced(first) },
        { label: 'B’s rate', value: spaced(second) },
        { label: 'A’s next block', value: spaced(block) },
      ],
      parts: [
        hexPart(
          'B’s next block, in hex',
          answer,
          (i) =>
            `Byte ${i} must turn ${hexByte(second[i])} into ${hexByte(first[i])} ⊕ ${hexByte(block[i])}, so it is the XOR of all three.`,
        ),
      ],
    };
  },
};
