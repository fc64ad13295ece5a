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
            SHA3-256 of “abc” begins <Digest of="abc" />, on every computer and every time. There is no key
            and no secret.
          </p>
          <p>
            Change one letter, to{' '}
            <Try fields="text=abd" tone="message">
              “abd”
            </Try>
            , and it begins <Digest of="abd" />. Nothing of the old digest is left. Type a message of your own
            above.
          </p>
          <p>The table is the 200 bytes inside the function when it ends. The digest is only the first 32.</p>
        </>
      ),
    },
    {
      title: 'Three promises',
      link: '/diffusion?show=avalanche&rounds=24',
      prose: (
        <>
          <p>
            There are more messages than digests, so many share one. The promise is that nobody can{' '}
            <em>find</em> them.
          </p>
          <ul>
            <li>
              <Term of="preimage">Preimage</Term>: given a digest, find any message for it.
            </li>
            <li>
              <Term of="second preimage">Second preimage</Term>: given a message, find another with its
              digest.
            </li>
            <li>
              <Term of="collision">Collision</Term>: find any two messages with one digest.
            </li>
          </ul>
          <p>
            A good hash behaves like coin tosses, so that guessing is the best attack. Here, one input bit is
            flipped again and again, and the changed bits are counted. They follow the curve of fair coins.
            After only <Try fields="rounds=2">two rounds</Try> they do not.
          </p>
        </>
      ),
    },
    {
      title: 'What it is used for',
      link: '/sponge?fn=kmac256&view=framing',
      prose: (
        <>
          <p>
            A short digest can stand in for long data. A download is checked against its digest. A signature
            signs the digest of a document. Version control and blockchains name things by their digests.
          </p>
          <p>
            With a key mixed in, it becomes a <Term of="MAC" />, which only holders of the key can make. The
            picture shows KMAC putting the key in before the message.
          </p>
          <p>
            It is not encryption: nothing can be decrypted. And it is too fast for passwords, which an
            attacker can guess by the billion. Those need a slow function, such as Argon2.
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
            Most “wrong” digests are right digests of other bytes. The line under the field shows what really
            goes in.
          </p>
          <p>
            <Try fields="text=abc" tone="message">
              The text abc
            </Try>{' '}
            is the bytes 61 62 63, and gives <Digest of="abc" />.{' '}
            <Try fields="text=&hex=616263" tone="message">
              The hex 616263
            </Try>{' '}
            is the same three bytes.
          </p>
          <p>
            <Try fields="text=616263" tone="message">
              The text 616263
            </Try>{' '}
            is six other bytes, and gives <Digest of="616263" />.
          </p>
          <p>
            <code>echo abc</code> adds{' '}
            <Try fields="text=abc%0A" tone="message">
              a line feed
            </Try>
            , 0a, and gives <Digest of={'abc\n'} />.
          </p>
        </>
      ),
    },
  ],
};
