/** Takes off what terminals, loggers and languages add to a line. Every repeat is bounded, to stay linear. */
import { DiagnosisError } from '../functions.ts';

export const MOST_DUMP_BYTES = 16 * 2 ** 20;
const MOST_LINES = 1_200_000;
const LINE_END = /\r\n|[\n\r]/;

// biome-ignore lint/suspicious/noControlCharactersInRegex: colours begin with an escape
const COLOUR = /\u001b\[[\d;]{0,30}[a-zA-Z]/g;
const COLON_BYTES = /(?:\b[\da-f]{2}[:-]){7,8}/gi;
const TIME = /\b\d{4}[-/]\d\d[-/]\d\d[T ]?|(?<!\d)\d\d?:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?/g;
const TYPES =
  /\b(?:\w{0,12}Array\(\d{1,3}\)|dtype=[\w.']{1,12}|(?:np\.|numpy\.)?u?int\d\d?(?:_t|_c)?\b|(?:bytearray|array|BigInt)(?=\()|Buffer\b)/gi;
const COMMENT = /\/\*.{0,100}?\*\/|(?:\/\/|(?<=[\d,\])] {1,8})# ).{0,100}$/g;
const SHORTENED = /\.\.\. \d{1,9} more (?:items|bytes)/;
const HEXDUMP = /^ {0,8}(?:0x)?([\da-f]{3,16}):?[ \t]{1,4}((?:[\da-f]{2}(?:[\da-f]{2})?(?: {1,2}|$)){1,32})/i;

function refuseAt(line: number, limit: string): never {
  throw new DiagnosisError(`Line ${line}: the dump passes the limit of ${limit}. Keep its first calls only.`);
}

/** Counts UTF-8 bytes and lines without copying, and stops at the limit. */
function checkSize(text: string): void {
  let bytes = 0;
  let line = 1;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    bytes += code < 0x80 ? 1 : code < 0x800 || (code & 0xf800) === 0xd800 ? 2 : 3;
    if (bytes > MOST_DUMP_BYTES) refuseAt(line, `${MOST_DUMP_BYTES / 2 ** 20} MiB`);
    if (code === 0) throw new DiagnosisError(`Line ${line} has a NUL byte. Save the dump as UTF-8 text.`);
    if (code === 10 || (code === 13 && text.charCodeAt(i + 1) !== 10)) line++;
    if (line > MOST_LINES) refuseAt(line, `${MOST_LINES.toLocaleString('en')} lines`);
  }
}

function cleanLine(raw: string, index: number): string {
  if (/^[\da-f \t]*$/i.test(raw)) return raw;
  if (SHORTENED.test(raw)) {
    throw new DiagnosisError(`Line ${index + 1}: console.log cut this array short. Print array.join(' ').`);
  }
  const comments: string[] = [];
  const code = raw
    .replace(COLOUR, '')
    .replace(/\p{Cf}/gu, '')
    .replace(/−/g, '-')
    .normalize('NFKC')
    .replace(COLON_BYTES, (bytes) => bytes.replace(/[:-]/g, ' '))
    .replace(TIME, ' ')
    .replace(TYPES, ' ')
    .replace(COMMENT, (comment) => {
      comments.push(comment.replace(/[/*#]/g, ' '));
      return ' ';
    });
  return comments.length > 0 ? `${comments.join(' ')}: ${code}` : code;
}

/** Leaves the bytes of each hexdump, without offsets and text column, and with the rows that `*` stands for. */
function openHexdumps(lines: string[]): void {
  let next = 0;
  let row = '';
  let star: number | undefined;
  lines.forEach((line, i) => {
    if (next > 0 && line.trim() === '*') {
      star = i;
      return;
    }
    const match = HEXDUMP.exec(line) ?? (next > 0 ? /^([\da-f]{6,8})() ?$/i.exec(line) : null);
    const offsets = match ? [16, 10].map((radix) => Number.parseInt(match[1], radix)) : [];
    if (star !== undefined && offsets[0] > next && offsets[0] <= 200) {
      lines[star] = `${row} `.repeat((offsets[0] - next) / row.split(' ').length);
      next = offsets[0];
    }
    star = undefined;
    const groups = match?.[2].trim().split(/ +/) ?? [];
    const isOffset = match && (match[1].length > groups[0].length || line.includes(':'));
    const begins = offsets[0] === 0 && groups.length >= 4;
    if (!isOffset || !(begins || (next > 0 && offsets.includes(next)))) {
      next = 0;
      return;
    }
    if (begins) next = 0;
    // A text column may itself look like hex, but no row is longer than the first.
    const most = begins ? 32 : Math.min(row.split(' ').length, 200 - (next % 200));
    const bytes = (groups.join('').match(/../g) ?? []).slice(0, most);
    lines[i] = bytes.join(' ');
    if (begins || bytes.length === row.split(' ').length) row = lines[i];
    next += bytes.length;
  });
}

export function cleanLines(text: string): string[] {
  checkSize(text);
  const lines = text.split(LINE_END).map(cleanLine);
  openHexdumps(lines);
  return lines;
}
