import type { Lesson } from '../lesson.ts';
import { Term, Try } from '../prose.tsx';

export const BENCHMARKS: Lesson = {
  id: 'benchmarks',
  title: 'Reading a benchmark',
  question: 'Which figures can be compared, and which are wrong?',
  symbol: 'c/B',
  tone: 'output',
  scenes: [
    {
      title: 'Take the clock out',
      link: '/benchmarks',
      prose: (
        <>
          <p>
            Megabytes a second say as much about the clock as about the code. So speed is quoted in{' '}
            <Term of="cycles per byte" />, where less is better.
          </p>
          <p>
            The scale is logarithmic. Find one processor that appears twice: the code can matter as much as
            the chip.
          </p>
          <p>
            The same figures as <Try fields="unit=mbps">MB/s</Try> are fewer, because many sources give no
            clock.
          </p>
        </>
      ),
    },
    {
      title: 'Ask for the length',
      link: '/benchmarks?q=length',
      prose: (
        <>
          <p>
            A sponge pays by the block, so its cost is a staircase. One byte costs as much as a full block.
          </p>
          <p>
            <Try fields="unit=cpb">Per byte</Try>, the same code is therefore dozens of times dearer on short
            messages than on long ones. A figure with no length is half a figure.
          </p>
          <p>Ask for the rate too. SHA3-512 needs nearly twice the calls of SHA3-256 for the same message.</p>
        </>
      ),
    },
    {
      title: 'Check the arithmetic',
      link: '/benchmarks?q=length&printed=1',
      keep: ['words'],
      prose: (
        <>
          <p>
            Kaplesh (2020) prints about 660 “cycles per byte” for every length, even for one byte. You now
            know that this cannot be.
          </p>
          <p>
            Divide the paper’s own cycles by its own lengths, and the truth appears. It divided by the padded
            length in <em>bits</em>.
          </p>
          <p>
            Its cycle counts are sound. But its comparison of processors rests on a figure eight times too
            small.
          </p>
        </>
      ),
    },
    {
      title: 'Ask what was counted',
      link: '/benchmarks?q=neon&fn=lake-keyak',
      prose: (
        <>
          <p>
            On the left are cycles, from real boards. On the right are instructions, from an emulator. They
            may share a page, but never an axis: a core may run two instructions at once, or wait ten cycles
            for one.
          </p>
          <p>Look at the baseline too. A tenfold gain may only mean that the C was slow.</p>
          <p>
            So ask five things of any figure: which function, which length, which unit, against what, and
            measured how?
          </p>
        </>
      ),
    },
  ],
};
