import type { Reading } from '../reading.ts';
import { inlineCode } from './html-code.ts';

const fenced = /^[ >]*(`{3,})\n(.*?)\n[ >]*\1$/gms;
const tableRule = /^\|(?: --- \|)+$/;

/** Markdown as lines that each stand alone, for places that cannot show blocks. */
export function linesOf(markdown: string, reading: Reading): string[] {
  const lines = markdown
    .replace(fenced, (_, _fence, code: string) => code.split('\n').map(inlineCode).join('\n'))
    .replace(
      /<pre>(.*?)<\/pre>/gs,
      (_, code: string) => `<code>${code.replaceAll('&#10;', '</code>\n<code>')}</code>`,
    )
    .split('\n')
    .map((line) => line.trim());
  if (lines.some((line) => tableRule.test(line))) reading.note('A table became lines of text.');
  return lines
    .filter((line) => !tableRule.test(line) && line !== '* * *')
    .map((line) => (line.startsWith('|') ? cellsOf(line).filter(Boolean).join(' · ') : line))
    .map((line) =>
      line
        .replace(/^(?:> ?)*(?:#+ )?/, '')
        .replace(/^- +/, '• ')
        .replace(/^\$(\$[^$]+\$)\$$/, '$1'),
    )
    .filter(Boolean);
}

/** Null unless the block is a table. */
export function rowsOf(block: string): string[][] | null {
  const [headings = '', rule = '', ...rows] = block.split('\n');
  return tableRule.test(rule) ? [headings, ...rows].map(cellsOf) : null;
}

function cellsOf(row: string): string[] {
  return row
    .split(/(?<!\\)\|/)
    .slice(1, -1)
    .map((cell) => cell.trim().replaceAll('\\|', '|'));
}
