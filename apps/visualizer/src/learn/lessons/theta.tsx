import type { Lesson } from '../lesson.ts';
import { Point, Term, Try } from '../prose.tsx';

export const THETA: Lesson = {
  id: 'theta',
  title: 'θ mixes the columns',
  question: 'How does one bit reach eleven?',
  symbol: 'θ',
  tone: 'theta',
  scenes: [
    {
      title: 'A round has five steps',
      link: '/permutation?width=100&text=ab&rate=32&round=0&step=theta',
      prose: (
        <>
          <p>
            The <Term of="permutation" /> stirs the state by repeating one <Term of="round" />. A round is
            five steps, always in this order:{' '}
            <Try fields="step=theta" tone="theta">
              θ
            </Try>
            ,{' '}
            <Try fields="step=rho" tone="rho">
              ρ
            </Try>
            ,{' '}
            <Try fields="step=pi" tone="pi">
              π
            </Try>
            ,{' '}
            <Try fields="step=chi" tone="chi">
              χ
            </Try>{' '}
            and{' '}
            <Try fields="step=iota" tone="iota">
              ι
            </Try>
            . They are read theta, rho, pi, chi and iota.
          </p>
          <p>SHA-3 runs 24 rounds. This state of 100 bits gets 16.</p>
          <p>Press Play, or step with ← and →. Every step can be undone, so it plays backwards too.</p>
        </>
      ),
    },
    {
      title: 'First, the parities',
      link: '/permutation?state=20102100000200001000000000&width=100&round=0&step=theta&t=0.3&bit=1,0,1',
      prose: (
        <>
          <p>
            θ begins by adding up each{' '}
            <Point fields="highlight=column" tone="theta">
              column
            </Point>{' '}
            with <Term of="XOR" />. The result is its <Term of="parity" />: 1 if the column has an odd number
            of ones.
          </p>
          <p>The parities make the plane C, under the cube.</p>
          <p>
            From C comes a second plane, D. Each bit of D is the XOR of two parities: that of the column to
            its left, and that of the column to its right, one slice nearer.{' '}
            <Try fields="t=0.6" tone="theta">
              See D
            </Try>
            .
          </p>
        </>
      ),
    },
    {
      title: 'Then, flip whole columns',
      link: '/permutation?state=20102100000200001000000000&width=100&round=0&step=theta&bit=2,3,1',
      keep: ['words'],
      prose: (
        <>
          <p>Where D is 1, all five bits of the column above it flip.</p>
          <p>
            So each new bit is the XOR of eleven old ones: itself and two whole columns. The discs mark them
            for the selected bit, and the panel works it out. Click any other bit.
          </p>
        </>
      ),
    },
    {
      title: 'One bit becomes eleven',
      link: '/permutation?state=00000000000002000000000000&width=100&round=0&step=theta&colour=change',
      prose: (
        <>
          <p>
            Start from <Try fields="round=&step=absorb&colour=">a single 1</Try>. It makes one parity odd,
            which sets two bits of D, which{' '}
            <Try fields="step=theta" tone="theta">
              flip ten bits
            </Try>
            . This spreading is called <Term of="diffusion" />.
          </p>
          <p>
            θ has a blind spot.{' '}
            <Try fields="state=00000000000002002000000000" tone="theta">
              Two ones in one column
            </Try>{' '}
            leave its parity even, so nothing flips at all. Attackers look for such states. The next two steps
            are there to pull those pairs apart.
          </p>
        </>
      ),
    },
  ],
};
