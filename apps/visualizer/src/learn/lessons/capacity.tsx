import type { Lesson } from '../lesson.ts';
import { Term, Try } from '../prose.tsx';

export const CAPACITY: Lesson = {
  id: 'capacity',
  title: 'Capacity and security',
  question: 'If f can be run backwards, what is one-way?',
  symbol: 'c',
  tone: 'capacity',
  scenes: [
    {
      title: 'The permutation is not one-way',
      link: '/diffusion?show=backwards&know=state',
      keep: ['words'],
      prose: (
        <>
          <p>
            Every step of a round can be undone. Give me all 1,600 bits after the last round, and I can run f
            backwards, just as surely as forwards.
          </p>
          <p>Press Play. Out comes the message, with its padding.</p>
          <p>So the permutation keeps no secret. The security must lie elsewhere.</p>
        </>
      ),
    },
    {
      title: 'Hide the capacity',
      link: '/diffusion?show=backwards&know=digest',
      keep: ['words'],
      prose: (
        <>
          <p>
            A digest is only 256 of those bits. To run backwards you must guess the rest, and every guess
            leads to <em>some</em> input.
          </p>
          <p>
            But a real first input has a capacity of all zeros, since no message can touch it. A guess gives
            that once in 2<sup>512</sup> tries.
          </p>
          <p>The sponge is one-way because it keeps part of its state to itself.</p>
        </>
      ),
    },
    {
      title: 'A real inner collision',
      link: '/diffusion?show=capacity&capacity=24',
      prose: (
        <>
          <p>
            Suppose that two messages lead to states with the same <Term of="capacity" />. That is an{' '}
            <Term of="inner collision" />.
          </p>
          <p>
            Their rates still differ. But the next block is XORed into the rate, and the attacker chooses it,
            so it can cancel the difference. From there on the two are one, at any output length.
          </p>
          <p>
            This toy has 24 bits of capacity, and was broken just now, in your browser. So can{' '}
            <Try fields="capacity=32" tone="capacity">
              32
            </Try>{' '}
            and{' '}
            <Try fields="capacity=40" tone="capacity">
              40
            </Try>{' '}
            be.
          </p>
        </>
      ),
    },
    {
      title: 'The birthday bound',
      link: '/diffusion?show=capacity&picture=work',
      prose: (
        <>
          <p>
            Among n states there are about n² / 2 pairs. So a match in c bits turns up after some 2
            <sup>c/2</sup> tries: the <Term of="birthday bound" />.
          </p>
          <p>
            Each two bits of capacity double the work. SHA3-256 has c = 512, which puts an inner collision at
            2<sup>256</sup> calls.
          </p>
          <p>
            Its digest gives way sooner: two of 2<sup>128</sup> messages will share their 256 bits. The weaker
            of the two bounds counts.
          </p>
        </>
      ),
    },
    {
      title: 'Security costs speed',
      link: '/sponge?fn=shake256&length=600',
      keep: ['words'],
      prose: (
        <>
          <p>
            Rate and capacity share the same 1,600 bits. With <Try fields="rate=1344">a large rate</Try>, each
            call of f swallows more, and the bound falls. With{' '}
            <Try fields="rate=576" tone="capacity">
              a large capacity
            </Try>
            , it is the other way round.
          </p>
          <p>
            These bounds hold for attacks that treat f as random. That f has no short cut is not proved. It
            has been attacked since 2008, and collisions have been found for only a quarter of its rounds.
          </p>
        </>
      ),
    },
  ],
};
