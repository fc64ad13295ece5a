import { LaneWalk } from '../figures/LaneWalk.tsx';
import type { Lesson } from '../lesson.ts';
import { Point, Term, Try } from '../prose.tsx';

export const RHO_PI: Lesson = {
  id: 'rho-pi',
  title: 'ρ and π move the bits',
  question: 'Why move bits, and where do the tables come from?',
  symbol: 'ρπ',
  tone: 'rho',
  scenes: [
    {
      title: 'ρ slides each lane',
      link: '/permutation?state=010000000001000000000100000000010000000001000000ff&width=200&round=0&step=rho&t=0&bit=1,0,0&highlight=lane',
      prose: (
        <>
          <p>
            ρ rotates each <Term of="lane" /> along z. Bits that fall off the far end come back at the near
            end. Press → to see it.
          </p>
          <p>
            Every lane has an offset of its own:{' '}
            <Point fields="bit=1,0,0" tone="rho">
              lane (1, 0)
            </Point>{' '}
            turns by 1,{' '}
            <Point fields="bit=0,2,0" tone="rho">
              lane (0, 2)
            </Point>{' '}
            by 3, and{' '}
            <Point fields="bit=0,0,0" tone="rho">
              lane (0, 0)
            </Point>{' '}
            stays. Offsets are taken mod w.
          </p>
          <p>No bit changes its value. But bits that shared a slice no longer do.</p>
        </>
      ),
    },
    {
      title: 'π deals the lanes out',
      link: '/permutation?width=200&rate=160&text=Keccak%20has%20a%20state.&round=0&step=pi&t=0&bit=0,2,0&highlight=lane',
      prose: (
        <>
          <p>
            π moves whole lanes, and keeps their contents. The lane at (x, y) goes to (y, 2x + 3y), mod 5.
            Press → to follow one.
          </p>
          <p>
            The five lanes of a plane go to five different planes, and the same holds for sheets. So bits that
            θ or χ has just mixed meet strangers next time.
          </p>
          <p>
            It is easiest to see{' '}
            <Try fields="camera=front&t=0.5" tone="pi">
              from the front
            </Try>
            .
          </p>
        </>
      ),
    },
    {
      title: 'One walk gives both tables',
      link: '/permutation?round=0&step=rho&bit=1,0,0&highlight=lane&follow=0',
      prose: (
        <>
          <p>
            Programs hold two tables that look arbitrary. Both come from one walk. Start at lane (1, 0), and
            keep applying π’s rule. You pass all 24 lanes but (0, 0), and come home.
          </p>
          <p>At stop t, the offset is 1 + 2 + … + (t + 1).</p>
          <LaneWalk />
        </>
      ),
    },
    {
      title: 'Take ρ away',
      link: '/diffusion?show=steps&off=rho',
      keep: ['words'],
      prose: (
        <>
          <p>
            θ reaches only the next slice, and χ stays within one. Without ρ, a difference creeps along z by
            one slice a round.
          </p>
          <p>Step through the rounds, and compare it with the whole permutation.</p>
        </>
      ),
    },
  ],
};
