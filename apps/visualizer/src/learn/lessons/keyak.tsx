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
            Keyak is <Term of="authenticated encryption" />: it hides messages, and notices any change to
            them. It is a keyed duplex by the Keccak team, on 12 rounds. It is not a standard, but it shows
            the idea in full.
          </p>
          <p>
            Sender and receiver each hold a state, which Keyak calls a <Term of="piston" />. They share a
            secret key, and a <Term of="nonce" />: a public value that is new for each conversation, or
            session.
          </p>
          <p>
            Both{' '}
            <Try fields="turn=0&op=0" tone="key">
              XOR in the key and the nonce
            </Try>
            , and <Try fields="turn=0&op=1">run f</Try>. From now on their states are equal, and secret.
          </p>
          <p>The four offset bytes near the end record where each input starts and stops.</p>
        </>
      ),
    },
    {
      title: 'Encrypt, then tag',
      link: '/keyak?turn=1&op=0',
      prose: (
        <>
          <p>
            The start of the state is the <Term of="key stream" />. The sender{' '}
            <Try fields="op=0" tone="message">
              XORs the plaintext into it
            </Try>
            , and sends the result as the ciphertext.
          </p>
          <p>
            The receiver XORs the ciphertext with its own state, which gives the plaintext. It then puts the
            ciphertext in place of those bytes, so that the states are equal again.
          </p>
          <p>
            <Try fields="op=1" tone="metadata">
              Metadata
            </Try>
            , such as an address, goes into both states too. It is sent unencrypted, but cannot be changed
            unnoticed.
          </p>
          <p>
            After f, the first 16 bytes are{' '}
            <Try fields="op=2" tone="tag">
              the tag
            </Try>
            . The receiver releases the plaintext only if the tag that was sent equals its own.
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
            An attacker has flipped one bit of the ciphertext on its way. The receiver’s state now differs in{' '}
            <Try fields="op=0" tone="bad">
              one bit
            </Try>
            .{' '}
            <Try fields="op=2&x1=ciphertext-9" tone="bad">
              After f
            </Try>{' '}
            it differs nearly everywhere, and the tags do not match.
          </p>
          <p>A wrong tag ends the session: nothing later is accepted.</p>
          <p>
            The state runs on from message to message, so each tag vouches for all before it too. If a message
            is{' '}
            <Try fields="x1=drop&op=2" tone="bad">
              dropped
            </Try>{' '}
            or out of order, the one that arrives in its place fails. If one is{' '}
            <Try fields="x1=replay&turn=2&op=2" tone="bad">
              sent twice
            </Try>
            , the copy fails.
          </p>
          <p>Only cutting off the last messages goes unnoticed. So a protocol must mark its end.</p>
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
            the first block. See the two blue rows.
          </p>
          <p>
            XOR the two ciphertexts, and the key stream cancels. What is left is the XOR of the plaintexts:
          </p>
          <p>
            <code>C₁ ⊕ C₂ = P₁ ⊕ P₂</code>
          </p>
          <p>So an attacker who knows or guesses one plaintext can read the other, with no key at all.</p>
          <p>
            With{' '}
            <Try fields="fresh=1" tone="key">
              a fresh nonce
            </Try>
            , the key streams are unrelated, and the same sum gives noise.
          </p>
        </>
      ),
    },
    {
      title: 'More pistons',
      link: '/keyak?fn=sea&m1=0123456789&r1=33&turn=1&op=0',
      prose: (
        <>
          <p>
            One state is a chain: each call of f waits for the last. So far we have used Lake Keyak, which has
            one piston.
          </p>
          <p>
            <Try fields="fn=sea">Sea</Try>, <Try fields="fn=ocean&r1=66">Ocean</Try> and{' '}
            <Try fields="fn=lunar&r1=132">Lunar</Try> Keyak deal a long message out to 2, 4 and 8 pistons, 168
            bytes at a time. A processor can run those side by side.
          </p>
          <p>
            But each piston has seen only its own share. So before the tag they tie a knot.{' '}
            <Try fields="op=4" tone="output">
              Each gives a short digest
            </Try>{' '}
            of its state, and{' '}
            <Try fields="op=6" tone="output">
              each takes in all the digests
            </Try>
            .
          </p>
          <p>
            Then{' '}
            <Try fields="op=8" tone="tag">
              one tag
            </Try>
            , from the first piston, covers everything.
          </p>
        </>
      ),
    },
  ],
};
