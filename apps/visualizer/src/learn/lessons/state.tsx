import type { Lesson } from '../lesson.ts';
import { Point, Term, Try } from '../prose.tsx';

export const STATE: Lesson = {
  id: 'state',
  title: 'The state',
  question: 'How are the bits arranged, and in which order?',
  symbol: '5×5',
  tone: 'rate',
  scenes: [
    {
      title: 'Twenty-five bits',
      link: '/permutation?state=d2a46901&width=25&camera=front&packed=1&bit=1,2,0',
      prose: (
        <>
          <p>
            All of Keccak’s work is done on one block of bits, the <Term of="state" />. The smallest has 25,
            in a square. A large box is a 1, and a small one a 0.
          </p>
          <p>
            Each bit has an x and a y, from 0 to 4. Five bits along x are a{' '}
            <Point fields="highlight=row" tone="chi">
              row
            </Point>
            , and five along y a{' '}
            <Point fields="highlight=column" tone="theta">
              column
            </Point>
            . Both wrap round: after 4 comes 0.
          </p>
          <p>Click a bit to flip it.</p>
        </>
      ),
    },
    {
      title: 'Stack the squares',
      link: '/permutation?width=200&rate=160&text=Keccak%20has%20a%20state.&bit=2,1,3',
      prose: (
        <>
          <p>Put w such squares one behind another, along z. Here w = 8, which makes 200 bits.</p>
          <p>
            Each square is a <Point fields="highlight=slice">slice</Point>. The w bits that share an x and a y
            are a{' '}
            <Point fields="highlight=lane" tone="rho">
              lane
            </Point>
            . A layer of five lanes is a <Point fields="highlight=plane">plane</Point>, and a wall of them a{' '}
            <Point fields="highlight=sheet">sheet</Point>.
          </p>
          <p>
            SHA-3 takes{' '}
            <Try fields="width=1600&rate=" tone="rho">
              w = 64
            </Try>
            , so that a <Term of="lane" /> is one word of a 64-bit processor, and the state has 1,600 bits.
            The steps are the same at every width. Drag the cube to look round it.
          </p>
        </>
      ),
    },
    {
      title: 'Follow one bit in',
      link: '/permutation?width=200&rate=40&text=abc&view=bytes&bit=1,0,1',
      prose: (
        <>
          <p>
            The message “abc” is the bytes 61 62 63. Bytes go into the state in order, and in each byte the{' '}
            <em>lowest</em> bit comes first.
          </p>
          <p>
            62 is 01100010 in binary, so its bit 1 is set. That is bit 9 of the message. See the same bit{' '}
            <Point fields="view=bytes">in its byte</Point>, <Point fields="view=lanes">in its lane</Point> and{' '}
            <Point fields="view=cube">in the cube</Point>, where it is x = 1, y = 0, z = 1.
          </p>
          <p>
            With <Try fields="width=1600&rate=&view=lanes&bit=0,0,9">longer lanes</Try>, the first byte is the
            lowest. So as a number, the lane reads backwards: …636261.
          </p>
        </>
      ),
    },
    {
      title: 'Two ways to get lost',
      link: '/permutation?width=400&rate=256&text=Lanes%20fill%20along%20x,%20then%20y.&view=lanes&bit=1,0,0',
      prose: (
        <>
          <p>
            Lanes are numbered x + 5y, so x changes fastest. <Point fields="bit=1,0,0">Lane (1, 0)</Point> is
            number 1, and <Point fields="bit=0,1,0">lane (0, 1)</Point> is number 5. An array{' '}
            <code>A[x][y]</code> lies in memory the other way round, and that has broken many programs.
          </p>
          <p>
            The standard, FIPS 202, draws x and y <Point fields="centred=1">in the order 3, 4, 0, 1, 2</Point>
            , to put lane (0, 0) in the middle. Compare <Point fields="centred=0">the plain order</Point>. No
            value changes: it is only a way of drawing.
          </p>
        </>
      ),
    },
  ],
};
