/** Cost against message length, with a fitted fixed cost and cost per block. */
import { type CostModel, fitCost, KAPLESH, KAPLESH_TABLE, type Row } from '@keccak-lab/measurements';
import { count, range } from '../../shared/format.ts';
import { type Chart, provenanceOf, ROW_HEADER, rowCells, sourcesOf, TONES } from '../chart/chart.ts';
import { type Curve, drawPlot } from '../chart/plot.tsx';
import { nameOf, type Series } from '../series.ts';
import { formatValue } from '../units.ts';

export const MOST_CURVES = 6;
const MOST_POINTS = 400;
const MOST_STEPS = 300;

export interface Growth {
  readonly series: Series;
  /** Those with a length and cycles, shortest first. */
  readonly rows: readonly (Row & { messageBytes: number; cyclesPerByte: number })[];
  readonly model?: CostModel;
}

export function hasLengths({ rows }: Series): boolean {
  const first = rows.find((row) => row.basis === 'message' && row.cyclesPerByte);
  return rows.some(
    (row) => row.basis === 'message' && row.cyclesPerByte && row.messageBytes !== first?.messageBytes,
  );
}

export function growthOf(series: Series): Growth {
  const usable = (row: Row): row is Growth['rows'][number] =>
    row.basis === 'message' && !!row.messageBytes && !!row.cyclesPerByte;
  return {
    series,
    rows: series.rows.filter(usable).sort((a, b) => a.messageBytes - b.messageBytes),
    model: fitCost(series.rows),
  };
}

export function describeFit({ intercept, slope, rateBytes }: CostModel): string {
  return `${formatValue(intercept)} + ${formatValue(slope)} × ${rateBytes ? 'blocks' : 'bytes'}`;
}

/** What the paper printed as this row's cycles per byte, if it is one of Kaplesh's. */
export function printedFor({ source, messageBytes }: Row): number | undefined {
  return source === KAPLESH ? KAPLESH_TABLE.find(([bytes]) => bytes === messageBytes)?.[2] : undefined;
}

export interface GrowthSettings {
  readonly perByte: boolean;
  readonly printed: boolean;
  readonly upTo: number;
  readonly baseline?: Growth;
  readonly selected?: Row;
  readonly onSelect: (growth: Growth, messageBytes: number) => void;
}

/** Both sides of every step, or where the steps are too many to see, lengths spread evenly on a log scale. */
function lengthsToDraw({ rateBytes }: CostModel, from: number, to: number): number[] {
  if (!rateBytes || to / rateBytes > MOST_STEPS)
    return range(101).map((i) => from * (to / from) ** (i / 100));
  const edges = range(Math.floor(to / rateBytes)).flatMap((n) => [
    (n + 1) * rateBytes - 0.01,
    (n + 1) * rateBytes,
  ]);
  const between = range(41).map((i) => from * (to / from) ** (i / 40));
  return [...edges, ...between].filter((bytes) => bytes >= from).sort((a, b) => a - b);
}

export function growthChart(
  growths: readonly Growth[],
  matching: number,
  settings: GrowthSettings,
): Chart | undefined {
  const { perByte, printed, upTo, baseline, selected, onSelect } = settings;
  const base = baseline?.model;
  const y = (bytes: number, cycles: number): number =>
    base ? cycles / base.cyclesAt(bytes) : perByte ? cycles / bytes : cycles;
  const within = growths.map((growth) => growth.rows.filter(({ messageBytes }) => messageBytes <= upTo));
  if (within.every((rows) => rows.length === 0)) return undefined;

  const curves = growths.map((growth, n): Curve => {
    const [rows, { model }] = [within[n], growth];
    const every = Math.ceil(rows.length / MOST_POINTS);
    return {
      tone: TONES[n],
      points: rows
        .filter((_, i) => i % every === 0)
        .map((row) => ({
          x: row.messageBytes,
          y: y(row.messageBytes, row.messageBytes * row.cyclesPerByte),
          tooltip: `${count(row.messageBytes, 'byte')}: ${formatValue(row.cyclesPerByte)} cycles/byte\n${provenanceOf(row)}`,
          selected: row === selected,
          onSelect: () => onSelect(growth, row.messageBytes),
        })),
      line:
        model && rows.length > 0
          ? lengthsToDraw(model, rows[0].messageBytes, rows[rows.length - 1].messageBytes).map((bytes) => [
              bytes,
              y(bytes, model.cyclesAt(bytes)),
            ])
          : [],
    };
  });
  const misprints = (printed ? within.flat() : []).flatMap((row) => {
    const value = printedFor(row);
    return value
      ? [
          {
            x: row.messageBytes,
            y: y(row.messageBytes, value * row.messageBytes),
            tooltip: `Printed as ${value} cycles per byte`,
          },
        ]
      : [];
  });
  const label = base
    ? 'Cycles, as a multiple of the baseline’s fit'
    : perByte
      ? 'Cycles per message byte'
      : 'Cycles';

  return {
    title: `${label}, by message length`,
    caveats: [
      'Points are figures. Lines are fitted here, by least relative error.',
      ...(matching > growths.length
        ? [`These are ${growths.length} of ${count(matching, 'matching run')}. Filter to see others.`]
        : []),
      ...(within.some((rows) => rows.length > MOST_POINTS)
        ? [`At most ${MOST_POINTS} points of each are drawn. The fit and the table use all.`]
        : []),
    ],
    sources: sourcesOf(growths.map(({ series }) => series.first)),
    legend: [
      ...growths.map(
        ({ series, model }, n) =>
          [TONES[n], `${nameOf(series.first)}${model ? `: ${describeFit(model)}` : ''}`] as const,
      ),
      ...(misprints.length > 0 ? [['bad', 'as printed, which is per padded bit'] as const] : []),
    ],
    table: {
      header: ['Cycles', 'Cycles/byte', 'Printed as cycles/byte', 'Fitted cycles', ...ROW_HEADER],
      rows: () =>
        growths.flatMap(({ rows, model }) =>
          rows.map((row) => [
            row.messageBytes * row.cyclesPerByte,
            row.cyclesPerByte,
            printedFor(row) ?? null,
            model?.cyclesAt(row.messageBytes) ?? null,
            ...rowCells(row),
          ]),
        ),
    },
    draw: (size) =>
      drawPlot(
        {
          curves: [...curves, { tone: 'bad', points: misprints, line: [], doubtful: true }],
          x: { label: 'Message length in bytes', log: perByte },
          y: { label, log: perByte },
        },
        size,
      ),
  };
}
