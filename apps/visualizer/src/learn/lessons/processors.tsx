import type { Lesson } from '../lesson.ts';
import { Point, Term, Try } from '../prose.tsx';

export const PROCESSORS: Lesson = {
  id: 'processors',
  title: 'Small processors',
  question: 'How do 8 bits at a time cope with 1,600?',
  symbol: '8',
  tone: 'theta',
  scenes: [
    {
      title: 'A state that does not fit',
      link: '/processors?impl=c,stepwise',
      prose: (
        <>
          <p>
            An AVR, the chip of an Arduino Uno, has 32 registers of 8 bits. The state has 200 bytes. So it
            lives in memory, and is carried in and out a lane at a time.
          </p>
          <p>
            These bars are real code, run just now on an emulated AVR. The upper ones split its cycles by
            step, and the lower ones by kind of instruction.
          </p>
          <p>Even in assembly, most of the time goes on loads and stores, and not on logic.</p>
        </>
      ),
    },
    {
      title: 'Read the real code',
      link: '/processors?impl=stepwise&show=code&round=0&step=theta&by=instruction',
      keep: ['words'],
      prose: (
        <>
          <p>This is ρ on lane (1, 0). Press → to run one instruction.</p>
          <p>
            Eight loads bring the lane in. A rotation by one bit then takes nine instructions, as the carry
            passes from byte to byte. Eight stores put it back.
          </p>
          <p>
            A rotation by a whole byte is free: the bytes are only stored elsewhere. So no offset needs more
            than four one-bit steps.
          </p>
        </>
      ),
    },
    {
      title: 'Touch memory less',
      link: '/processors?impl=stepwise,fused,fast&show=memory',
      prose: (
        <>
          <p>
            Each cell is a byte of the state, with its <Point fields="count=loads">loads</Point> and{' '}
            <Point fields="count=stores">stores</Point> in one round, or{' '}
            <Point fields="count=both">both</Point>.
          </p>
          <p>
            Kim, Choi and Seo saw that a lane in registers can go through θ and ρ at once, and that π is only
            a matter of where it is stored. Two passes vanish.
          </p>
          <p>
            Our fastest code takes bytes through a whole round, and touches each just twice.{' '}
            <Try fields="show=cost">See the cycles</Try>.
          </p>
        </>
      ),
    },
    {
      title: 'Bit interleaving',
      link: '/processors?cpu=cortex-m0plus&show=interleaving&rotate=6',
      prose: (
        <>
          <p>A 32-bit ARM rotates a word in one instruction, but a lane is two words.</p>
          <p>
            <Term of="bit interleaving">Bit interleaving</Term> keeps the even bits in one word and the odd
            bits in the other. A rotation by{' '}
            <Try fields="rotate=6" tone="rho">
              6
            </Try>{' '}
            turns each by 3. A rotation by{' '}
            <Try fields="rotate=7" tone="rho">
              7
            </Try>{' '}
            turns them by 4 and 3, and swaps their names, which costs nothing.
          </p>
          <p>
            <Try fields="show=cost&rotate=">See what it gains</Try> on a Cortex-M0+.
          </p>
        </>
      ),
    },
  ],
};
