/** Pipelines, small processors and benchmarks. */
import { deinterleave, interleave, rotateLane } from '@keccak-lab/emulators';
import { blocksOf, KAPLESH_TABLE } from '@keccak-lab/measurements';
import { peakGbps, schedule } from '@keccak-lab/pipeline';
import { bitsOf, bitsPart, type Exercise, numberPart, range, roundedPart } from '../task.ts';

const ROUNDS = 24;

export const schedulePipeline: Exercise = {
  id: 'schedule-pipeline',
  title: 'Schedule a pipeline',
  make(dice) {
    const stages = dice.pick([2, 3, 4]);
    const workload = range(stages + 1).map(() => dice.between(1, 3));
    const { finishedAt } = schedule({ kind: 'pipelined', stages, outputBits: 512 }, workload);
    const slot = ROUNDS / stages;
    function working(i: number): string {
      const start =
        i < stages
          ? `Message ${i + 1} enters at clock ${i * slot}`
          : `The last message enters when the first place comes free, at clock ${finishedAt[i] - ROUNDS * workload[i]}`;
      return `${start}. Each of its blocks takes ${ROUNDS} clocks, and must wait for the one before.`;
    }
    return {
      question: `A pipeline has ${stages} stages, of ${slot} rounds each. Message 1 enters at clock 0, message 2 at clock ${slot}, and so on until every stage is busy. The last message waits, and enters at the clock when the first of the others finishes. A block takes ${ROUNDS} clocks, and its message’s next block enters as it leaves. At which clock does each message finish?`,
      given: [{ label: 'Blocks in each message', value: workload.join(', ') }],
      parts: finishedAt.map((clock, i) => numberPart(`Message ${i + 1}`, clock, working(i))),
      link: `/pipeline?stages=${stages}&blocks=${workload.join()}&clock=${Math.max(...finishedAt)}`,
    };
  },
};

export const throughput: Exercise = {
  id: 'throughput',
  title: 'One message, or many',
  make(dice) {
    const [stages, outputBits, mhz] = [
      dice.pick([2, 3, 4, 6]),
      dice.pick([256, 384, 512]),
      10 * dice.between(20, 40),
    ];
    const peak = peakGbps(schedule({ kind: 'pipelined', stages, outputBits }, [1]), mhz);
    const rate = 1600 - 2 * outputBits;
    return {
      question: `SHA3-${outputBits} has a rate of ${rate} bits. It runs on ${stages} stages at ${mhz} MHz, one round a clock. Give its throughput in Gbps, to three significant digits.`,
      given: [],
      parts: [
        roundedPart(
          'With many messages',
          peak,
          `A block comes out every ${ROUNDS / stages} clocks: ${rate} × ${mhz} / ${ROUNDS / stages} Mbps, and a Gbps is 1,000 of those.`,
        ),
        roundedPart(
          'With one long message',
          peak / stages,
          `A block comes out every ${ROUNDS} clocks: ${rate} × ${mhz} / ${ROUNDS} Mbps, and a Gbps is 1,000 of those.`,
          {
            [peak]:
              'Each block needs the finished state of the one before, so one message can use only one stage at a time.',
          },
        ),
      ],
      link: `/pipeline?stages=${stages}&fn=sha3-${outputBits}&blocks=8&device=own&mhz=${mhz}`,
    };
  },
};

export const interleavedRotation: Exercise = {
  id: 'interleaved-rotation',
  title: 'Rotate an interleaved lane',
  make(dice) {
    const [even, odd, offset] = [dice.lane(4), dice.lane(4), dice.pick([1, 3, 5])];
    // Eight bits, repeated along a lane of 64, rotate as a lane of eight does.
    const repeated = (nibble: bigint): number => Number(nibble * 0x1111_1111n);
    const turned = interleave(rotateLane(deinterleave({ even: repeated(even), odd: repeated(odd) }), offset));
    const explain =
      (parity: number) =>
      (i: number): string => {
        const from = (2 * i + parity + 8 - offset) % 8;
        return `Bit ${2 * i + parity} of the lane comes from bit ${from}, which is number ${from >> 1} of the ${from % 2 ? 'odd' : 'even'} word.`;
      };
    return {
      question: `A lane of 8 bits is kept as two words: its bits 0, 2, 4, 6, and its bits 1, 3, 5, 7, each written in that order. Rotate the lane by ${offset}, towards higher z.`,
      given: [
        { label: 'Even word', value: bitsOf(even, 4) },
        { label: 'Odd word', value: bitsOf(odd, 4) },
      ],
      parts: [
        bitsPart('New even word', bitsOf(BigInt(turned.even), 4), explain(0)),
        bitsPart('New odd word', bitsOf(BigInt(turned.odd), 4), explain(1)),
      ],
    };
  },
};

export const passesOverMemory: Exercise = {
  id: 'passes-over-memory',
  title: 'The price of a pass',
  make(dice) {
    const [bytes, rounds, passes] = [dice.pick([50, 100, 200]), dice.pick([12, 18, 20]), dice.between(2, 4)];
    const saved = (passes - 1) * bytes * rounds * 4;
    return {
      question: `On an AVR, a load takes 2 cycles and so does a store. Some code loads and stores all ${bytes} bytes of its state ${passes} times in each of ${rounds} rounds. You merge those passes into one. How many cycles does that save?`,
      given: [],
      parts: [
        numberPart(
          'Cycles saved in a permutation',
          saved,
          `${passes - 1} × ${bytes} bytes × (2 + 2) cycles × ${rounds} rounds.`,
          {
            [saved / 2]: 'Each pass both loads and stores, and each of those takes 2 cycles.',
            [saved / rounds]: 'That is the saving in one round.',
          },
        ),
      ],
    };
  },
};

export const cyclesPerByte: Exercise = {
  id: 'cycles-per-byte',
  title: 'Take the clock out',
  make(dice) {
    const [mhz, bytes] = [dice.pick([48, 64, 120, 168]), dice.pick([512, 1024, 4096])];
    const microseconds = Math.round((dice.between(90, 400) * bytes) / mhz);
    return {
      question: `Suppose that a board at ${mhz} MHz hashes ${bytes} bytes in ${microseconds} µs. Give its cost in cycles per byte, to three significant digits.`,
      given: [],
      parts: [
        roundedPart(
          'Cycles per byte',
          (microseconds * mhz) / bytes,
          `A microsecond is ${mhz} cycles: ${microseconds} × ${mhz} / ${bytes}.`,
          {
            [microseconds / bytes]: 'That is microseconds per byte. Multiply by the clock.',
          },
        ),
      ],
    };
  },
};

export const mendFigure: Exercise = {
  id: 'mend-figure',
  title: 'Mend a published figure',
  make(dice) {
    const [bytes, cycles, printed] = dice.pick(KAPLESH_TABLE.filter(([length]) => length >= 100));
    const blocks = blocksOf(bytes, 72);
    return {
      question: `Kaplesh (2020) reports ${cycles} cycles for ${bytes} bytes, at a rate of 72 bytes, and prints ${printed.toFixed(1)} “cycles per byte”. Give the right figure, to three significant digits, and the number that the paper divided the cycles by.`,
      given: [],
      parts: [
        roundedPart('The right cycles per byte', cycles / bytes, `${cycles} / ${bytes}.`),
        numberPart(
          'What the paper divided by',
          576 * blocks,
          `The message takes ${blocks} blocks, and the paper counted their bits: ${blocks} × 576.`,
        ),
      ].map((part) => ({ ...part, tolerance: 0.006 })),
      link: '/benchmarks?q=length&printed=1&view=table',
    };
  },
};
