import { Lfsr } from '../figures/Lfsr.tsx';
import type { Lesson } from '../lesson.ts';
import { Point, Term, Try } from '../prose.tsx';

export const CHI_IOTA: Lesson = {
  id: 'chi-iota',
  title: 'χ and ι',
  question: 'What keeps Keccak from being solved like equations?',
  symbol: 'χι',
  tone: 'chi',
  scenes: [
    {
      title: 'χ works on rows',
      link: '/permutation?state=d2a46901&width=25&round=0&step=chi&bit=0,1,0&highlight=row',
      keep: ['words'],
      prose: (
        <>
          <p>
            χ looks along each row. A bit flips if the next two are 0 and then 1, wrapping round at the end.
            As a formula, it is a ⊕ (¬b ∧ c).
          </p>
          <p>
            Try{' '}
            <Point fields="bit=0,1,0" tone="chi">
              the first
            </Point>
            ,{' '}
            <Point fields="bit=2,1,0" tone="chi">
              the third
            </Point>{' '}
            and{' '}
            <Point fields="bit=4,1,0" tone="chi">
              the last
            </Point>{' '}
            bit of this row.
          </p>
          <p>
            All five look at the row as it was <em>before</em>. Code that overwrites the row as it goes gets
            the last two wrong.
          </p>
        </>
      ),
    },
    {
      title: 'The only non-linear step',
      link: '/diffusion?show=steps&off=chi',
      keep: ['words'],
      prose: (
        <>
          <p>
            θ, ρ and π only XOR bits and move them. They are <Term of="linear" />. If that were all, each
            output bit would be a XOR of input bits, and school algebra would solve for the input.
          </p>
          <p>
            The AND in χ is the one thing in the way. With χ switched off, three known results predict a
            fourth exactly, after any number of rounds.
          </p>
        </>
      ),
    },
    {
      title: 'ι breaks the symmetry',
      link: '/diffusion?show=steps&off=iota',
      keep: ['words'],
      prose: (
        <>
          <p>
            The other four steps treat every slice alike. So a state that repeats along z would go on
            repeating for ever, and the state of all zeros would stay zero.
          </p>
          <p>
            ι XORs a <Term of="round constant" /> into lane (0, 0). It touches at most seven bits, and θ does
            the rest.
          </p>
        </>
      ),
    },
    {
      title: 'Where the constants come from',
      link: '/permutation?state=&round=0&step=iota&view=lanes&colour=change',
      prose: (
        <>
          <p>
            They hide nothing. A shift register of 8 bits takes seven steps a round, and its last bit fills
            the constant. Compare rounds{' '}
            <Try fields="round=0" tone="iota">
              0
            </Try>
            ,{' '}
            <Try fields="round=1" tone="iota">
              1
            </Try>{' '}
            and{' '}
            <Try fields="round=2" tone="iota">
              2
            </Try>
            .
          </p>
          <Lfsr />
          <p>
            Fewer rounds keep the <em>last</em> constants.{' '}
            <Try fields="rounds=12" tone="iota">
              Twelve rounds
            </Try>{' '}
            begin with number 12, and not with 0.
          </p>
        </>
      ),
    },
    {
      title: 'Find a bug by its states',
      link: '/debug?show=dump',
      prose: (
        <>
          <p>
            You now know the whole permutation. When you write it yourself, one slip will scramble the digest,
            and the digest will not say where.
          </p>
          <p>
            So print the state after each step, and compare. This program cut its constants to 32 bits. It is
            right until ι of round 2, and then{' '}
            <Point fields="side=difference" tone="iota">
              one bit is wrong
            </Point>
            . Press → to watch that spread.
          </p>
        </>
      ),
    },
  ],
};
