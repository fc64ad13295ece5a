import type { Lesson } from '../lesson.ts';
import { Term, Try } from '../prose.tsx';

export const FAMILY: Lesson = {
  id: 'family',
  title: 'SHA-3, Keccak and SHAKE',
  question: 'Why do two libraries give different “SHA-3” digests?',
  symbol: '06',
  tone: 'suffix',
  scenes: [
    {
      title: 'One sponge, three suffixes',
      link: '/sponge?fn=compare&text=abc',
      prose: (
        <>
          <p>These three have the same permutation and the same rate. They differ in one byte.</p>
          <p>
            Keccak won NIST’s contest in 2012, with no suffix: its padding begins <code>01</code>. The
            standard of 2015 added the bits 0, 1 for SHA-3, which makes <code>06</code>, and 1, 1, 1, 1 for
            SHAKE, which makes <code>1F</code>.
          </p>
          <p>
            Ethereum was built in between. It uses Keccak-256, and older code calls that “sha3”. The digests
            have nothing in common.
          </p>
        </>
      ),
    },
    {
      title: 'Four sizes',
      link: '/sponge?fn=sha3-256&length=300',
      prose: (
        <>
          <p>
            Each SHA-3 has a capacity of twice its digest. The rate is what is left of 200 bytes: 144 for{' '}
            <Try fields="fn=sha3-224">SHA3-224</Try>, 136 for <Try fields="fn=sha3-256">SHA3-256</Try>, 104
            for <Try fields="fn=sha3-384">SHA3-384</Try> and 72 for <Try fields="fn=sha3-512">SHA3-512</Try>.
          </p>
          <p>
            Watch the same 300 bytes take more blocks. SHA3-512 is about half as fast as SHA3-256, though its
            permutation is the very same.
          </p>
        </>
      ),
    },
    {
      title: 'Output of any length',
      link: '/sponge?fn=shake128&text=abc&out=256&call=0&step=read',
      prose: (
        <>
          <p>
            SHAKE is an <Term of="XOF" />: you choose how much to read. Its number is its strength, and not
            its length.
          </p>
          <p>
            Ask for{' '}
            <Try fields="out=64" tone="output">
              8 bytes
            </Try>
            , then for{' '}
            <Try fields="out=256" tone="output">
              32
            </Try>
            . The shorter is the start of the longer. So two lengths of one input are <em>not</em> two
            independent keys.
          </p>
          <p>SHA3-224 is no prefix of SHA3-256, because their rates differ.</p>
        </>
      ),
    },
    {
      title: 'Framing makes more',
      link: '/sponge?fn=cshake128&text=abc&view=framing',
      prose: (
        <>
          <p>
            The rest of the family feeds the same sponge with more than the message. This is{' '}
            <Term of="domain separation" />: different uses can never have the same input.
          </p>
          <p>
            <Try fields="fn=cshake128">cSHAKE</Try> starts with a name for the use.{' '}
            <Try fields="fn=kmac128" tone="key">
              KMAC
            </Try>{' '}
            adds a key, and ends with the output’s length.
          </p>
          <p>
            <Try fields="fn=kt128&text=&length=20000&view=tree" tone="output">
              KT128
            </Try>{' '}
            hashes chunks side by side, with 12 rounds, and then hashes their results.
          </p>
        </>
      ),
    },
  ],
};
