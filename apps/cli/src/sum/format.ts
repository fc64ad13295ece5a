/** One line of a checksum list. A leading backslash says that the name has escapes. */
import { spellOutControls } from '../command.ts';

export interface Entry {
  /** Lower-case hex. */
  digest: string;
  name: Buffer;
  /** The function, as a BSD-style line spells it. */
  tag?: string;
}

/** Why a line cannot be checked. */
export class LineError extends Error {}

const ESCAPES: Record<string, string> = { '\\': '\\\\', '\n': '\\n', '\r': '\\r' };
const UNESCAPES: Record<string, string> = { '\\': '\\', n: '\n', r: '\r' };

// Lists joined with `cat` have byte order marks on later lines too.
const INDENT = /^(\xef\xbb\xbf)?[ \t]*/;
const GNU_LINE = /^(?<escaped>\\?)(?<digest>[\da-f]+)[ \t][ *]?(?<name>.+)$/is;
const BSD_LINE = /^(?<escaped>\\?)(?<tag>[\w/-]+) ?\((?<name>.+)\) ?= ?(?<digest>[\da-f]+)[ \t]*$/is;

const escapeName = (name: string): string => name.replace(/[\\\n\r]/g, (character) => ESCAPES[character]);

function unescapeName(name: string): string {
  return name.replace(/\\(x[\da-f]{2}|.?)/gs, (_, code: string) => {
    if (code.length === 3) {
      return Buffer.from(String.fromCharCode(Number.parseInt(code.slice(1), 16))).toString('latin1');
    }
    if (code in UNESCAPES) return UNESCAPES[code];
    throw new LineError('the name has a backslash that starts no known escape');
  });
}

/** Exactly what sha256sum writes, except that a terminal gets no control characters. */
export function formatEntry(digest: string, name: string, forTerminal: boolean): string {
  const shown = forTerminal ? spellOutControls(escapeName(name)) : escapeName(name);
  return `${shown === name ? '' : '\\'}${digest}  ${shown}`;
}

export function formatVerdict(name: string, verdict: string): string {
  return `${/\p{Cc}/u.test(name) ? `\\${spellOutControls(escapeName(name))}` : name}: ${verdict}`;
}

/** Takes a line from `readLines`. Blank lines and comments hold no entry. */
export function parseLine(line: string): Entry | undefined {
  const text = line.replace(INDENT, '');
  if (text === '' || text.startsWith('#')) return undefined;

  const fields = (GNU_LINE.exec(text) ?? BSD_LINE.exec(text))?.groups;
  if (!fields) throw new LineError('expected "DIGEST  FILE" or "FUNCTION (FILE) = DIGEST"');
  const name = fields.escaped ? unescapeName(fields.name) : fields.name;
  if (name.includes('\0')) throw new LineError('the name has a zero byte');
  return { digest: fields.digest.toLowerCase(), name: Buffer.from(name, 'latin1'), tag: fields.tag };
}
