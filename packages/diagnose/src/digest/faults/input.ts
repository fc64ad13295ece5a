/** The hash is right, but of other bytes. In the order in which these happen, so that two of them combine. */
import { bytesToHex, hexToBytes } from '@keccak-lab/keccak-ts';
import { type Faults, type Form, form } from '../fault.ts';

function recoding(explanation: string, recode: (bytes: Uint8Array) => Uint8Array | undefined): Form {
  return form(explanation, ({ encode }) => ({
    encode(message) {
      const bytes = encode(message);
      return bytes && recode(bytes);
    },
  }));
}

/** For what can happen only to text. */
function ofText(explanation: string, recode: (text: string) => Uint8Array | undefined): Form {
  return recoding(explanation, (bytes) => {
    const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
    return text.includes('\ufffd') ? undefined : recode(text);
  });
}

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);
const units = (text: string): number[] => text.split('').map((unit) => unit.charCodeAt(0));

function utf16(text: string, order: 'little' | 'big'): Uint8Array {
  return Uint8Array.from(
    units(text).flatMap((unit) => (order === 'little' ? [unit, unit >> 8] : [unit >> 8, unit])),
  );
}

const appending = (explanation: string, ...tail: number[]): Form =>
  recoding(explanation, (bytes) => Uint8Array.from([...bytes, ...tail]));

export const inputFaults: Faults = () => [
  {
    id: 'hex-as-text',
    title: 'Hex was hashed as text',
    place: 'input',
    fix: 'Decode the hex into bytes first, without any 0x.',
    forms: ['', '0x'].flatMap((prefix) =>
      (['lower', 'upper'] as const).map((letters) =>
        recoding(
          `The characters of the ${letters}-case hex${prefix && ', with its 0x,'} went in, and not the bytes that they spell.`,
          (bytes) =>
            utf8(prefix + (letters === 'upper' ? bytesToHex(bytes).toUpperCase() : bytesToHex(bytes))),
        ),
      ),
    ),
  },
  {
    id: 'text-as-hex',
    title: 'Text was read as hex',
    place: 'input',
    fix: 'Decide whether the message is these characters or the bytes that they spell, and give both programs the same.',
    forms: [
      ofText('The message looks like hex, and the bytes that it spells went in.', (text) =>
        /^(0x)?([\da-f]{2})*$/i.test(text) ? hexToBytes(text.replace(/^0x/i, '')) : undefined,
      ),
    ],
  },
  {
    id: 'line-end',
    title: 'The line end differs',
    place: 'input',
    fix: 'Use printf or echo -n, open files as binary, and print the length of what you hash.',
    forms: [
      appending('A line feed (0A) was added to the message, as echo and most editors do.', 0x0a),
      appending('A Windows line end (0D 0A) was added to the message.', 0x0d, 0x0a),
      ofText('The line end that the message finishes with was left out.', (text) =>
        utf8(text.replace(/\r?\n$/, '')),
      ),
      ofText('Every line feed (0A) became a Windows line end (0D 0A).', (text) =>
        utf8(text.replace(/\r?\n/g, '\r\n')),
      ),
    ],
  },
  {
    id: 'nul',
    title: 'A NUL was hashed too',
    place: 'input',
    fix: 'Pass strlen(message), and not sizeof(message).',
    forms: [appending('The zero byte that ends a C string was added to the message.', 0)],
  },
  {
    id: 'encoding',
    title: 'The text was not plain UTF-8',
    place: 'input',
    fix: 'Encode the string as UTF-8, with no byte order mark.',
    forms: [
      ...(['little', 'big'] as const).flatMap((order) => [
        ofText(`The text went in as ${order}-endian UTF-16, two bytes a character.`, (text) =>
          utf16(text, order),
        ),
        ofText(`The text went in as ${order}-endian UTF-16, after a byte order mark.`, (text) =>
          utf16(`\ufeff${text}`, order),
        ),
      ]),
      ofText('A UTF-8 byte order mark (EF BB BF) went in before the text.', (text) => utf8(`\ufeff${text}`)),
      ofText('The text went in as one byte a character, as in Latin-1.', (text) =>
        Uint8Array.from(units(text)),
      ),
    ],
  },
];
