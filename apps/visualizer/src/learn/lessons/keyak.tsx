import type { Lesson } from '../lesson.ts';
import { Term, Try } from '../prose.tsx';

export const KEYAK: Lesson = {
  id: 'keyak',
  title: 'Keyak',
  question: 'How does one state both encrypt and authenticate?',
  symbol: 'K',
  tone: 'key',
  scenes: [
    {
      title: 'Key and nonce',
      link: '/keyak?turn=0&op=0',
      prose: (
        <>
          <p>
            Keyak is <Term of="authenticated encryption" /> by the Keccak team, on 12 rounds. It is not a
            standard, but it shows the idea in full.
          </p>
          <p>
            Sender and receiver each hold a state, which Keyak calls a <Term of="piston" />. Both{' '}
            <Try fields="turn=0&op=0" tone="key">
              XOR in the key and a nonce
            </Try>
            , and <Try fields="turn=0&op=1">run f</Try>.
          </p>
          <p>From now on their states are equal, and secret. Press → to follow each operation.</p>
        </>
      ),
    },
    {
      title: 'Encrypt, then tag',
      link: '/keyak?turn=1&op=0',
      prose: (
        <>
          <p>
            <Try fields="op=0" tone="message">
              The plaintext is XORed with the state
            </Try>
            . The ciphertext goes on the wire, and also takes the place of those bytes in the state. The
            receiver does the same, and stays in step.
          </p>
          <p>
            <Try fields="op=1" tone="metadata">
              Metadata
            </Try>{' '}
            goes in too, though it is sent in the clear.
          </p>
          <p>
            After f, the first 16 bytes are{' '}
            <Try fields="op=2" tone="tag">
              the tag
            </Try>
            . The receiver compares it with its own, and only then releases the plaintext.
          </p>
        </>
      ),
    },
    {
      title: 'Tamper with it',
      link: '/keyak?turn=1&op=0&x1=ciphertext-9',
      prose: (
        <>
          <p>
            An attacker has flipped one bit on the wire. The receiver’s state now differs in{' '}
            <Try fields="op=0" tone="bad">
              one bit
            </Try>
            .{' '}
            <Try fields="op=2" tone="bad">
              After f
            </Try>
            , it differs nearly everywhere, and the tag fails.
          </p>
          <p>
            The state runs on from message to message, so each tag vouches for the whole session.{' '}
            <Try fields="x1=drop&op=2" tone="bad">
              Dropping
            </Try>{' '}
            or{' '}
            <Try fields="x1=swap&op=2" tone="bad">
              swapping
            </Try>{' '}
            messages fails too.
          </p>
        </>
      ),
    },
    {
      title: 'Never repeat a nonce',
      link: '/keyak?view=reuse',
      prose: (
        <>
          <p>
            The same key and the same <Term of="nonce" /> give the same state, and so the same key stream for
            the first block.
          </p>
          <p>
            XOR the two ciphertexts, and the key stream cancels. What is left is the XOR of the plaintexts.
            Whoever knows one has the other, with no key at all.
          </p>
          <p>
            With{' '}
            <Try fields="fresh=1" tone="key">
              a fresh nonce
            </Try>
            , it is noise.
          </p>
        </>
      ),
    },
    {
      title: 'More pistons',
      link: '/keyak?fn=sea&turn=1&op=0',
      prose: (
        <>
          <p>
            One state is a chain: each call of f waits for the last. <Try fields="fn=sea">Sea</Try>,{' '}
            <Try fields="fn=ocean">Ocean</Try> and <Try fields="fn=lunar">Lunar</Try> Keyak deal the message
            out to 2, 4 and 8 pistons, which a processor can run side by side.
          </p>
          <p>
            Before the tag they{' '}
            <Try fields="op=3" tone="output">
              tie a knot
            </Try>
            : each piston takes in a digest of all. So one tag still covers everything.
          </p>
        </>
      ),
    },
  ],
};
