import { type Faults, form } from '../fault.ts';

export const spongeFaults: Faults = ({ rateBytes }) => [
  {
    id: 'overwrite',
    title: 'Blocks overwrite the state',
    place: 'sponge',
    fix: 'XOR each block into the state. It makes no difference in the first block, when the state is zero.',
    forms: [
      form('Each block replaced the rate.', { absorbing: 'overwrite-block' }),
      form('The message’s bytes replaced those of the state, though the padding was XORed.', {
        absorbing: 'overwrite-bytes',
      }),
    ],
  },
  {
    id: 'extra-permutation',
    title: 'Squeezing permutes too often',
    place: 'sponge',
    fix: `The first ${rateBytes} bytes of output are there as soon as the last block has been permuted. Permute only for more.`,
    forms: [
      form('The state was permuted once more before any output was read.', { callsBeforeOutput: 2 }),
      form('The state was permuted twice between blocks of output.', { callsBetweenOutput: 2 }),
    ],
  },
  {
    id: 'missing-permutation',
    title: 'A permutation is missing',
    place: 'sponge',
    fix: `Permute after every block, the last too, and again after every ${rateBytes} bytes of output.`,
    forms: [
      form('Output was read straight after the last block went in.', { callsBeforeOutput: 0 }),
      form('The state was not permuted between blocks of output, so they repeat.', { callsBetweenOutput: 0 }),
      form('Output ran on into the capacity: the state was permuted only after all 200 bytes.', {
        squeezesCapacity: true,
      }),
    ],
  },
  {
    id: 'whole-lanes',
    title: 'Only whole lanes were copied out',
    place: 'sponge',
    fix: 'Copy the output by bytes. A 224-bit digest is three and a half lanes.',
    forms: [
      form('The bytes after the last whole lane are missing.', { written: (bytes) => bytes - (bytes % 8) }),
    ],
  },
];
