import type { Lesson } from '../lesson.ts';
import { Term, Try } from '../prose.tsx';

export const PIPELINES: Lesson = {
  id: 'pipelines',
  title: 'Hardware pipelines',
  question: 'Why do more stages not speed up one message?',
  symbol: '▸▸',
  tone: 'pi',
  scenes: [
    {
      title: 'One round a clock',
      link: '/pipeline?stages=1&blocks=1,1&clock=3',
      prose: (
        <>
          <p>
            In hardware, ρ and π are only wires, and the other steps a few layers of gates. So a whole round
            fits in one clock.
          </p>
          <p>
            The simplest core is one round, a register of 1,600 bits, and a multiplexer that feeds the
            register back. A block <Try fields="clock=0">enters</Try>, goes round 24 times, and{' '}
            <Try fields="clock=24" tone="output">
              leaves
            </Try>
            .
          </p>
          <p>This is the design of Assad et al. Its registers hold real states here. Press Play.</p>
        </>
      ),
    },
    {
      title: 'A chain of stages',
      link: '/pipeline?stages=2&blocks=1x6&clock=12',
      prose: (
        <>
          <p>
            Build the core twice. The first does rounds 0 to 11, and hands its block on. At once it is{' '}
            <Try fields="clock=12">free for another</Try>.
          </p>
          <p>
            Each block still takes 24 clocks. That is the <Term of="latency" />. But one comes out every 12,
            so the <Term of="throughput" /> doubles.
          </p>
          <p>
            With{' '}
            <Try fields="stages=6&blocks=1x12&clock=24" tone="pi">
              six stages
            </Try>
            , it is one every 4.
          </p>
        </>
      ),
    },
    {
      title: 'One message gains nothing',
      link: '/pipeline?stages=6&blocks=4&clock=30',
      prose: (
        <>
          <p>
            A sponge XORs each block into the <em>finished</em> state of the block before. So a message can
            use only one stage at a time, and the others stand idle. Those gaps are{' '}
            <Term of="bubble">bubbles</Term>.
          </p>
          <p>
            Race six stages against one, on{' '}
            <Try fields="view=race&clock=96" tone="pi">
              one long message
            </Try>{' '}
            and on{' '}
            <Try fields="view=race&blocks=4x6&clock=116" tone="pi">
              six
            </Try>
            .
          </p>
          <p>A pipeline suits a server with many packets, and not one large file.</p>
        </>
      ),
    },
    {
      title: 'What it costs',
      link: '/pipeline?view=area&stages=6',
      prose: (
        <>
          <p>Each stage is another round and another register, so area grows along with throughput.</p>
          <p>
            Read headline figures with care. The paper’s 102.98 Gbps is for SHA3-224, whose rate is twice that
            of the SHA3-512 designs it is often set against. And it needs six messages at once.
          </p>
          <p>
            <Try fields="view=tables">Its tables</Try> are here as printed, and as they should be.
          </p>
        </>
      ),
    },
  ],
};
