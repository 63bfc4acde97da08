import type TurndownService from 'turndown';
import type { Reading } from '../reading.ts';

const widestSpan = 20;

/** A Markdown table always has headings, so the first row becomes them. */
export function addTableRules(service: TurndownService, reading: Reading): void {
  const cells = new Map<Element, string>();
  service.addRule('cell', {
    filter: ['td', 'th', 'caption'],
    replacement(content, node) {
      cells.set(node, content.trim());
      return '';
    },
  });
  service.addRule('table', {
    filter: 'table',
    replacement(_, node) {
      const table = node as HTMLTableElement;
      if (table.querySelector('table')) reading.note('A table inside a table lost its layout.');
      const rows = gridOf(table, reading).map((row) =>
        Array.from(row, (cell) => asCell((cell && cells.get(cell)) ?? '')),
      );
      const caption = (table.caption && cells.get(table.caption)) ?? '';
      return `\n\n${caption}\n\n${written(rows)}\n\n`;
    },
  });
}

function gridOf(table: HTMLTableElement, reading: Reading): (Element | null | undefined)[][] {
  const rows = Array.from(table.rows).filter((row) => row.closest('table') === table);
  const grid = rows.map((): (Element | null | undefined)[] => []);
  for (const [top, row] of rows.entries()) {
    let left = 0;
    for (const cell of Array.from(row.children)) {
      while (grid[top]?.[left] !== undefined) left += 1;
      const [width, height] = [spanOf(cell, 'colspan'), spanOf(cell, 'rowspan')];
      if (width * height > 1) reading.note('Merged cells in a table were split.');
      for (const [down, line] of grid.slice(top, top + height).entries())
        for (let across = 0; across < width; across++)
          line[left + across] = down + across === 0 ? cell : null;
    }
  }
  return grid;
}

function spanOf(cell: Element, attribute: string): number {
  return Math.min(widestSpan, Math.max(1, Number(cell.getAttribute(attribute)) || 1));
}

function asCell(markdown: string): string {
  return markdown.replace(/\s*\n\s*/g, '<br>').replace(/\\.|\|/g, (sign) => (sign === '|' ? '\\|' : sign));
}

function written(rows: string[][]): string {
  const width = Math.max(0, ...rows.map((row) => row.length));
  if (width === 0) return '';
  const line = (cell: (column: number) => string): string =>
    `| ${Array.from({ length: width }, (_, column) => cell(column)).join(' | ')} |`;
  return rows
    .map((row) => line((column) => row[column] ?? ''))
    .toSpliced(
      1,
      0,
      line(() => '---'),
    )
    .join('\n');
}
