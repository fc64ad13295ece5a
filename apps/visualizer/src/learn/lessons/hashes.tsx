import { Digest } from '../figures/Digest.tsx';
import type { Lesson } from '../lesson.ts';
import { Term, Try } from '../prose.tsx';

export const HASHES: Lesson = {
  id: 'hashes',
  title: 'What a hash promises',
  question: 'What is a digest good for, and what would break it?',
  symbol: '#',
  tone: 'message',
  scenes: [
    {
      title: 'A fingerprint of any data',
      link: '/permutation?text=abc&round=23&step=iota&view=bytes',
      keep: ['inputs'],
      prose: (
        <>
          <p>
            A <Term of="hash function" /> turns a message of any length into a short <Term of="digest" />.
            This course is about Keccak, the design behind the standard hash SHA-3.
          </p>
          <p>
            SHA3-256 of “abc” begins <Digest of="abc" />, on every computer and every time. There is no key
            and no secret.
          </p>
          <p>
            Change one letter, to{' '}
            <Try fields="text=abd" tone="message">
              “abd”
            </Try>
            , and it begins <Digest of="abd" />, with no likeness to the old one. Type a message of your own
            in the field.
          </p>
          <p>
            The table is the 200 bytes inside the function when it ends. The digest is the first 32, which are
            underlined.
          </p>
        </>
      ),
    },
    {
      title: 'What it is used for',
      link: '/permutation?text=Pay%20Bob%2010%20euros&round=23&step=iota&view=bytes',
      keep: ['inputs'],
      prose: (
        <>
          <p>
            A short digest can stand in for long data. If you trust the digest of{' '}
            <Try fields="text=Pay%20Bob%2010%20euros" tone="message">
              this order
            </Try>
            , you will notice{' '}
            <Try fields="text=Pay%20Bob%2090%20euros" tone="bad">
              a changed one
            </Try>
            .
          </p>
          <p>
            So a download is checked against its digest, a signature signs the digest of a document, and
            version control names files by their digests. With a secret key mixed in, a hash makes a{' '}
            <Term of="MAC" />, which only holders of the key can compute.
          </p>
          <p>
            It is not encryption: nothing can be decrypted. And it is too fast for storing passwords, which an
            attacker can guess by the billion. Those need a slow function, such as Argon2.
          </p>
        </>
      ),
    },
    {
      title: 'Three promises',
      link: '/diffusion?show=capacity&capacity=24',
      prose: (
        <>
          <p>
            There are more messages than digests, so many share one. A hash promises that nobody can{' '}
            <em>find</em> any of these:
          </p>
          <ul>
            <li>
              A <Term of="preimage" />: given only a digest, a message that has it.
            </li>{' '}
            <li>
              A <Term of="second preimage" />: given a message, another with the same digest.
            </li>{' '}
            <li>
              A <Term of="collision" />: any two messages with the same digest. The attacker chooses both, so
              this is the easiest.
            </li>
          </ul>
          <p>
            The picture shows a collision in a toy Keccak, made weak on purpose. Messages A and B differ at
            the top, yet their outputs at the bottom are equal. Lesson 8 explains the rows between.
          </p>
        </>
      ),
    },
    {
      title: 'Like tossing coins',
      link: '/diffusion?show=avalanche&rounds=24&samples=20000',
      prose: (
        <>
          <p>A good hash behaves like coin tosses, so that no attack does better than guessing.</p>
          <p>
            Keccak stirs its 1,600 bits in 24 rounds. Here we flip one bit before the stirring, and count how
            many differ after it, 20,000 times over.
          </p>
          <p>
            <Try fields="rounds=24">After 24 rounds</Try> the count is always near 800, or half. It follows
            the curve that 1,600 fair coins would give. This is the <Term of="avalanche" /> effect.
          </p>
          <p>
            <Try fields="rounds=1,2,24">One or two rounds</Try> fall far short. Passing this test is needed
            for security, but does not prove it.
          </p>
        </>
      ),
    },
    {
      title: 'A hash sees only bytes',
      link: '/permutation?text=abc&view=bytes',
      keep: ['inputs'],
      prose: (
        <>
          <p>
            A “wrong” digest is often the right digest of other bytes. The line under the field shows what
            really goes in.
          </p>
          <p>
            <Try fields="text=abc" tone="message">
              The text abc
            </Try>{' '}
            is the bytes 61 62 63, and gives <Digest of="abc" />
          </p>
          <p>
            <Try fields="text=&hex=616263" tone="message">
              The hex 616263
            </Try>{' '}
            is the same three bytes, so it gives the same.
          </p>
          <p>
            <Try fields="text=616263" tone="message">
              The text 616263
            </Try>{' '}
            is six other bytes, one for each digit, and gives <Digest of="616263" />
          </p>
          <p>
            The command <code>echo abc</code> adds{' '}
            <Try fields="text=abc%0A" tone="message">
              a line feed
            </Try>
            , the byte 0a, and gives <Digest of={'abc\n'} />
          </p>
          <p>
            The 06 and 80 in the table are <Term of="padding" />, which the hash adds itself.
          </p>
        </>
      ),
    },
  ],
};
