/** Commands that exercise a state interface, each with the output that plain bytes say it must give. */
import { createHash } from 'node:crypto';
import { keccakP } from '@keccak-lab/keccak-ts';
import { call, FIRST_INPUT, OUTPUT, SECOND_INPUT } from '../../scripts/native/qemu/commands.ts';

export const noise = (length, seed) =>
  createHash('shake128', { outputLength: length }).update(`${seed}`).digest();

const xor = (a, b) => a.map((byte, i) => byte ^ b[i]);

/** Every offset, with the lengths at which a routine changes its stride. */
function* spans(widthBytes) {
  for (let offset = 0; offset <= widthBytes; offset++) {
    const room = widthBytes - offset;
    for (const length of new Set([0, 1, 3, 4, 7, 8, 9, 15, 16, 17, 31, 32, 33, 47, 64, 77, room - 1, room])) {
      if (length >= 0 && length <= room) yield [offset, length];
    }
  }
}

export function exercise(bank) {
  const widthBytes = bank === 'p800' ? 100 : 200;
  const states = (bank === 'pair' ? [0, 1] : [0]).map(() => new Uint8Array(widthBytes));
  const steps = [];
  const select = (which) => (bank === 'pair' ? [which] : []);

  function step(field, args, buffers = {}, expected = new Uint8Array(0)) {
    const command = call(bank, field, args, {
      skew: steps.length % 7,
      outputBytes: expected.length,
      ...buffers,
    });
    steps.push({ name: `${field}(${args.filter((arg) => arg < FIRST_INPUT)})`, command, expected });
  }
  function compare() {
    for (const [which, state] of states.entries()) {
      step('extract', [...select(which), 0, OUTPUT, widthBytes], {}, state.slice());
    }
  }

  step('initialise', []);
  compare();

  for (const [offset, length] of spans(widthBytes)) {
    const which = (offset + length) % states.length;
    const at = [...select(which), offset];
    const span = states[which].subarray(offset, offset + length);
    const [data, more] = [0, 1].map((i) => noise(length, [offset, i]));

    if (bank !== 'pair') {
      step('overwrite_with_zeros', [offset, length]);
      span.fill(0);
      compare();
    }
    step('overwrite', [...at, FIRST_INPUT, length], { inputs: [data] });
    span.set(data);
    step('add_bytes', [...at, FIRST_INPUT, length], { inputs: [more] });
    span.set(xor(span, more));
    if (bank === 'pair') {
      step('add_to_both', [offset, FIRST_INPUT, SECOND_INPUT, length], { inputs: [more, data] });
      for (const [i, added] of [more, data].entries())
        states[i].set(xor(added, states[i].subarray(offset)), offset);
    }
    step('extract', [...at, OUTPUT, length], {}, span.slice());
    step('extract_and_add', [...at, FIRST_INPUT, OUTPUT, length], { inputs: [data] }, xor(span, data));
    step('extract_and_add', [...at, OUTPUT, OUTPUT, length], { inputs: [data, data, more] }, xor(span, more));
    compare();
  }

  for (let rounds = 0; rounds <= (bank === 'p800' ? 22 : 24); rounds++) {
    step('permute', [rounds]);
    for (const state of states) if (rounds > 0) state.set(keccakP(state, { width: 8 * widthBytes, rounds }));
    compare();
  }

  for (let lanes = 0; bank === 'pair' && lanes <= 25; lanes++) {
    for (const keepInput of [0, 1]) {
      const input = noise(16 * lanes, lanes);
      const sums = states.map((state, i) => {
        const run = input.subarray(8 * lanes * i, 8 * lanes * (i + 1));
        const sum = xor(run, state);
        state.set(keepInput ? run : sum);
        return sum;
      });
      const from = lanes % 2 ? OUTPUT : FIRST_INPUT;
      step(
        'exchange_lanes',
        [from, OUTPUT, lanes, keepInput],
        { inputs: [input, input, input] },
        Buffer.concat(sums),
      );
      compare();
    }
  }
  return steps;
}
