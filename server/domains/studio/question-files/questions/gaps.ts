import { type Body, type Found, leaveOut } from '../entry.ts';
import type { Reading } from '../reading.ts';
import { linesOf, rowsOf } from '../text/lines.ts';
import { holds, patternFor, Placeholders } from '../text/placeholders.ts';

export const standInStems = { one: 'Fill in the gap.', several: 'Fill in the gaps.' };

export class Gaps extends Placeholders<Body> {
  constructor() {
    super('gap');
  }

  /** The paragraphs before the first gap become the stem. */
  questionFrom(markdown: string, reading: Reading): Found {
    const gaps = this.foundIn(markdown);
    if (gaps.length === 0) leaveOut('It has no gap to fill.');
    const blocks = markdown.split('\n\n');
    const first = blocks.findIndex((block) => holds(block, 'gap'));
    const stem = blocks.slice(0, first).join('\n\n') || standInStems[gaps.length === 1 ? 'one' : 'several'];
    let count = 0;
    const numbered = (text: string): string => this.replace(text, () => `[[${(count += 1)}]]`);

    const rows = first === blocks.length - 1 ? rowsOf(blocks[first] ?? '') : null;
    if (rows && fitsTable(rows))
      return { stem, body: { type: 'table', rows: rows.map((row) => row.map(numbered)), gaps } };
    const text = numbered(linesOf(blocks.slice(first).join('\n\n'), reading).join('\n'));
    return { stem, body: { type: 'gaps', text, gaps } };
  }

  /** Each gap is a part, worded by what comes before it. The first part's opening paragraphs become the stem. */
  partsFrom(markdown: string): Found {
    const bodies = this.foundIn(markdown);
    if (bodies.some(({ type }) => ['written', 'table', 'parts'].includes(type)))
      leaveOut('It has several parts, and one is of a kind that cannot be a part here.');
    const [opening = '', ...later] = markdown.split(patternFor('gap')).filter((text) => !holds(text, 'gap'));
    const introduction = opening.trim().split('\n\n');
    const stems = [introduction.pop() ?? '', ...later].map((text) => text.trim());
    const stem = [...introduction, stems.pop()].filter(Boolean).join('\n\n') || 'Answer each part.';
    const parts = bodies.map((body, index) => ({ ...body, stem: stems[index] || 'Answer this part.' }));
    return { stem, body: { type: 'parts', parts } };
  }
}

/** Each gap needs a cell to itself, outside the headings. */
function fitsTable(rows: string[][]): boolean {
  return rows.every((row, down) =>
    row.every(
      (cell, across) =>
        !holds(cell, 'gap') || (down > 0 && across > 0 && cell.match(patternFor('gap'))?.[0] === cell),
    ),
  );
}
