/** Markdown tables, with the headings and prose around them. */
import type { Line } from './sheet.ts';

const isRule = (row = ''): boolean => /^[\s|:+-]+$/.test(row) && row.includes('|') && row.includes('-');

export const isMarkdown = (text: string): boolean => text.includes('|') && text.split('\n').some(isRule);

const plain = (text: string): string =>
  text
    .replace(/<sup>[^<]*<\/sup>|\[\^\w+\]/g, '')
    .replace(/!?\[([^[\]]*)\](?:\([^()]*\)|\[[^[\]]*\])/g, '$1')
    .replace(/<br ?\/?>|&nbsp;|&thinsp;/g, ' ')
    .replace(/&micro;|&mu;/g, 'µ')
    .replace(/<\/?[a-z][^<>]*>|\*\*|__|`/g, '')
    .replace(/\\(\W|_)/g, '$1')
    .trim()
    .replace(/^([*_])(.+)\1$/, '$2');

export function markdownLines(text: string): Line[] {
  const rows = text.split('\n');
  const lines: Line[] = [];
  let inTable = false;
  rows.forEach((written, i) => {
    const row = written.trim();
    const line = i + 1;
    if (isRule(row) || /^(?:[-=+]+|```.*|\[[^\]]+\]: .*)$/.test(row)) return;
    const isHeader = !inTable && isRule(rows[i + 1]);
    inTable = row.includes('|') && (inTable || isHeader);
    if (inTable) {
      const cells = row.replace(/^\||(?<!\\)\|$/g, '').split(/(?<!\\)\|/);
      lines.push({ line, cells: cells.map(plain), kind: isHeader ? 'header' : undefined });
      return;
    }
    const underline = /^(?:(=)=+|--+)$/.exec(rows[i + 1] ?? '');
    const level = /^#{1,6}(?= )/.exec(row)?.[0].length ?? (underline ? (underline[1] ? 1 : 2) : undefined);
    lines.push({ line, cells: [plain(row.replace(/^#+ /, ''))], kind: 'prose', level });
  });
  return lines;
}
