import type { Lesson } from '../lesson.ts';
import { Term, Try } from '../prose.tsx';

export const SPONGE: Lesson = {
  id: 'sponge',
  title: 'The sponge and its padding',
  question: 'How does a permutation hash any length?',
  symbol: '⊕',
  tone: 'absorb',
  scenes: [
    {
      title: 'Absorb',
      link: '/sponge?call=0&step=absorb',
      prose: (
        <>
          <p>
            A permutation takes 1,600 bits. The <Term of="sponge" /> makes a hash of it. It cuts the state in
            two: the <Term of="rate" />, which meets the outside, and the <Term of="capacity" />, which never
            does.
          </p>
          <p>
            The state starts at zero.{' '}
            <Try fields="call=0&step=absorb" tone="message">
              A block of the message
            </Try>{' '}
            is XORed into the rate. <Try fields="call=0&step=permute">The permutation f</Try> stirs it into
            everything. Then comes{' '}
            <Try fields="call=1&step=absorb" tone="message">
              the next block
            </Try>
            .
          </p>
          <p>
            At the end,{' '}
            <Try fields="call=1&step=read" tone="output">
              the digest is read
            </Try>{' '}
            from the rate.
          </p>
        </>
      ),
    },
    {
      title: 'Padding, bit by bit',
      link: '/sponge?text=abc',
      prose: (
        <>
          <p>
            The last block must be filled, in a way that no two messages can end up alike. Zeros would not do:
            “abc” and “abc” with a zero byte would collide.
          </p>
          <p>
            So SHA-3 appends its <Term of="suffix" />, the bits <b className="toned tone-suffix">0, 1</b>.
            Then comes the <Term of="padding" />:{' '}
            <b className="toned tone-padding">a 1, zeros, and a last 1</b>.
          </p>
          <p>
            Bits fill a byte from its low end. So 0, 1, 1, 0, 0, 0, 0, 0 is the binary number 00000110, which
            is <code>06</code>. The last 1 is the top bit of the last byte: <code>80</code>.
          </p>
        </>
      ),
    },
    {
      title: 'At the end of a block',
      link: '/sponge?length=134',
      prose: (
        <>
          <p>SHA3-256 has a rate of 136 bytes.</p>
          <p>
            At{' '}
            <Try fields="length=134" tone="padding">
              134 bytes
            </Try>
            , there is just room for <code>06 80</code>.
          </p>
          <p>
            At{' '}
            <Try fields="length=135" tone="padding">
              135
            </Try>
            , the two share one byte, <code>86</code>.
          </p>
          <p>
            At{' '}
            <Try fields="length=136" tone="padding">
              136
            </Try>
            , the block is full. Padding is never left out, so it takes a whole block of its own, and another
            call of f.
          </p>
          <p>Many programs are right for “abc” and wrong at these lengths.</p>
        </>
      ),
    },
    {
      title: 'Squeeze',
      link: '/sponge?fn=shake256&text=abc&out=2560&call=0&step=read&read=0',
      prose: (
        <>
          <p>
            A sponge can give as much output as you like. The cursor reads along the rate. Press → to move it.
          </p>
          <p>
            The first 136 bytes are there as soon as absorbing ends, with no further call. Only when{' '}
            <Try fields="read=4" tone="output">
              the rate is used up
            </Try>{' '}
            does f <Try fields="call=1&step=permute&read=">run again</Try>.
          </p>
          <p>These 320 bytes take three calls in all. Click any f to see its rounds in the cube.</p>
        </>
      ),
    },
  ],
};
