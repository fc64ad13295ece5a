/** Synthesizes native/hdl for a Virtex-5 with Yosys, and records the LUTs and flip-flops. It takes some minutes. */
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyse, ghdl, isInstalled } from './ghdl.ts';

const STAGES = [1, 2, 3, 4, 6];
const RECORD = new URL('../../packages/pipeline/src/generated/synthesis.json', import.meta.url);
/** These are the same for every number of stages, and nearly all of the work, so each is mapped once. */
const WIDE_MODULES = ['round_core', 'absorber'];

type Cells = Readonly<Record<string, number>>;

for (const program of ['ghdl', 'yosys']) {
  if (isInstalled(program)) continue;
  console.error(`${program} is not on PATH. On Debian: apt-get install ghdl yosys`);
  process.exit(1);
}

const folder = analyse();

/** Maps one entity, leaving out some of the modules in it, and counts its cells by type. */
function cellsOf(top: string, generics: string[], leftOut: readonly string[]): Cells {
  writeFileSync(
    join(folder, 'design.v'),
    ghdl(folder, '--synth', [...generics, '--no-formal', '--out=verilog', top]),
  );
  const script = [
    'read_verilog design.v',
    ...leftOut.map((name) => `blackbox ${name}`),
    `synth_xilinx -family xc5v -top ${top} -flatten -noiopad -noclkbuf -nowidelut`,
    'tee -q -o cells.txt stat',
  ];
  execFileSync('yosys', ['-qq', '-p', script.join('; ')], { cwd: folder, stdio: 'inherit' });
  const rows = readFileSync(join(folder, 'cells.txt'), 'utf8').matchAll(/^ +(\w+) +(\d+)$/gm);
  return Object.fromEntries(Array.from(rows, ([, type, amount]) => [type, Number(amount)]));
}

try {
  const wide = new Map(WIDE_MODULES.map((name) => [name, cellsOf(name, [], [])]));
  function total(cells: Cells, type: RegExp): number {
    return Object.entries(cells).reduce((sum, [name, amount]) => {
      const inside = wide.get(name);
      return sum + amount * (inside ? total(inside, type) : Number(type.test(name)));
    }, 0);
  }
  const designs = STAGES.map((stages) => {
    const cells = cellsOf('sha3_pipeline', [`-gSTAGES=${stages}`], WIDE_MODULES);
    return { stages, luts: total(cells, /^(LUT\d|INV)$/), flipFlops: total(cells, /^FD/) };
  });
  const tool = execFileSync('yosys', ['-V'], { encoding: 'utf8' }).split(' ').slice(0, 2).join(' ');
  writeFileSync(RECORD, `${JSON.stringify({ tool, designs }, null, 2)}\n`);
  console.table(designs);
} finally {
  rmSync(folder, { recursive: true });
}
