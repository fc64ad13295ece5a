import { byteHex } from '../../numbers.ts';
import { type Faults, form } from '../fault.ts';
import { reverseBits } from '../sponge.ts';

export const paddingFaults: Faults = ({ suffixByte, rateBytes }) => {
  const [first, merged, reversed] = [suffixByte, suffixByte | 0x80, reverseBits(suffixByte)].map(byteHex);
  const oneByteLeft = `When ${rateBytes - 1} bytes of a block are used, the padding is the one byte ${merged}`;
  return [
    {
      id: 'padding-bit-order',
      title: 'The padding’s bits are in the wrong order',
      place: 'padding',
      fix: `Bits fill a byte from its low end. So the padding is ${first}, zeros, and then 80.`,
      forms: [
        form(`The padding began with ${reversed} in place of ${first}.`, (habits) => ({
          suffixByte: reverseBits(habits.suffixByte),
        })),
        form(`The padding was ${reversed} … 01 in place of ${first} … 80.`, (habits) => ({
          suffixByte: reverseBits(habits.suffixByte),
          lastByte: 0x01,
        })),
        form('The padding ended with 01 in place of 80.', { lastByte: 0x01 }),
      ],
    },
    {
      id: 'no-final-bit',
      title: 'The padding’s last bit is missing',
      place: 'padding',
      fix: `XOR 80 into byte ${rateBytes - 1} of the last block.`,
      forms: [
        form(
          'The block did not end with 80: the second 1 of pad10*1 was never set, or the suffix was stored over it.',
          { lastByte: 0 },
        ),
      ],
    },
    {
      id: 'suffix-overwritten',
      title: 'The last bit overwrote the suffix',
      place: 'padding',
      fix: `${oneByteLeft}. Use XOR, and not an assignment.`,
      forms: [
        form(`One byte was left in the block, and 80 was stored over ${first}.`, {
          sharedByte: 'overwritten',
        }),
      ],
    },
    {
      id: 'padding-assigned',
      title: 'The padding overwrites the state',
      place: 'padding',
      fix: `XOR ${first} and 80 into the state. After the first block, the bytes under them are not zero.`,
      forms: [
        form(`${first} was stored over a byte of the state.`, { assignsSuffix: true }),
        form('80 was stored over a byte of the state.', { assignsLastByte: true }),
        form(`${first} and 80 were stored over bytes of the state.`, {
          assignsSuffix: true,
          assignsLastByte: true,
        }),
      ],
    },
    {
      id: 'spare-block',
      title: 'The padding took a block too many',
      place: 'padding',
      fix: `${oneByteLeft}.`,
      forms: [
        form(
          `One byte was left in the block. It got ${first}, and the 80 went at the end of another block.`,
          { sharedByte: 'spare-block' },
        ),
      ],
    },
    {
      id: 'full-block-unpadded',
      title: 'A full block got no padding',
      place: 'padding',
      fix: 'Always pad. A message that fills its last block, and the empty one, get a whole block of padding.',
      forms: [
        form(`The message’s length is a multiple of ${rateBytes} bytes, and nothing was added to it.`, {
          fullBlock: 'unpadded',
        }),
        form('No message was left for the last block, and it was permuted without any padding.', {
          fullBlock: 'zero-block',
        }),
        form(`The full block was padded before it had been permuted, so ${first} landed in the capacity.`, {
          fullBlock: 'padded-in-place',
        }),
      ],
    },
  ];
};
