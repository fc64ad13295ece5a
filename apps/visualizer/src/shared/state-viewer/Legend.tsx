import type { ReactElement } from 'react';
import { count } from '../format.ts';
import { type Display, ORIGIN } from './display.ts';
import { countFlipped, type Moment } from './moment.ts';
import { namePart } from './parts.ts';

type Entry = [swatch: string, text: string];

function colourEntries(moment: Moment, { colour }: Display): Entry[] {
  const { rate, stage, messageBits, after } = moment;
  if (colour === 'value') {
    if (rate === undefined) return [];
    return [
      ['tone-rate', `rate: the first ${count(rate, 'bit')}`],
      ['tone-capacity', `capacity: ${count(after.length - rate, 'bit')}`],
    ];
  }
  const changed: Entry[] =
    messageBits === undefined
      ? [[`tone-${stage}`, `changed: ${count(countFlipped(moment), 'bit')}`]]
      : [
          ['tone-message', 'flipped by the message'],
          ['tone-padding', 'by suffix and padding'],
        ];
  return [...changed, ['tone-unchanged', 'unchanged']];
}

export function Legend({ moment, display }: { moment: Moment; display: Display }): ReactElement {
  const { picture, highlight, selected } = display;
  const entries = colourEntries(moment, display);
  if (picture === 'cube' || picture === 'slices') entries.unshift(['one', '1'], ['zero', '0']);
  if (picture === 'bytes' && moment.outputBits > 0) entries.push(['output', 'read as output']);
  return (
    <ul className="legend note" aria-label="Legend">
      {entries.map(([swatch, text]) => (
        <li key={swatch}>
          <span className={`swatch ${swatch}`} />
          {text}
        </li>
      ))}
      {highlight && <li>Highlighted: {namePart(highlight, selected ?? ORIGIN)}</li>}
    </ul>
  );
}
