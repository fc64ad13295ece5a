import type { Lesson } from '../lesson.ts';
import { Term, Try } from '../prose.tsx';

export const DUPLEX: Lesson = {
  id: 'duplex',
  title: 'The duplex',
  question: 'Can a sponge take turns, and encrypt?',
  symbol: '⇄',
  tone: 'output',
  scenes: [
    {
      title: 'In and out at every call',
      link: '/duplex',
      prose: (
        <>
          <p>
            A sponge absorbs everything, and only then squeezes. A <Term of="duplex" /> keeps its state, and
            takes turns.
          </p>
          <p>
            Each call{' '}
            <Try fields="call=0&step=absorb" tone="message">
              pads a short input and XORs it in
            </Try>
            , <Try fields="call=0&step=permute">runs f</Try>, and{' '}
            <Try fields="call=0&step=output" tone="output">
              gives an output
            </Try>
            .
          </p>
          <p>
            <Try fields="call=1&step=output" tone="output">
              The second output
            </Try>{' '}
            depends on both inputs. It is just what a fresh sponge would give for the padded inputs so far, so
            the duplex is as strong as the sponge.
          </p>
        </>
      ),
    },
    {
      title: 'What it saves',
      link: '/duplex?view=cost&times=5',
      prose: (
        <>
          <p>
            To give an output after each of n inputs, a sponge must start again each time. That is 1 + 2 + … +
            n calls of f. A duplex needs n.
          </p>
          <p>
            Compare <Try fields="times=1">2 inputs</Try> with <Try fields="times=20">40</Try>.
          </p>
          <p>
            That suits anything that goes back and forth: a random generator that takes in fresh noise, or a
            protocol that keeps a digest of all that was said.
          </p>
        </>
      ),
    },
    {
      title: 'Put a key in first',
      link: '/duplex?kind=keyed',
      prose: (
        <>
          <p>Start with a secret key in the state, and nobody else can predict the outputs.</p>
          <p>
            XOR an output with your plaintext, and you have encrypted it. Feed the plaintext back in, and the
            next output depends on it, and can serve as a <Term of="tag" />.
          </p>
          <p>
            With a secret state, input may even go{' '}
            <Try fields="call=1&step=absorb" tone="capacity">
              into the capacity
            </Try>
            . Only the output must keep to the rate. Keyak is built on this.
          </p>
        </>
      ),
    },
  ],
};
