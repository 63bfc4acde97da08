import { theme } from '#shared/kit/theme.ts';
import { type Block, type Draw, joined, type Strip, together } from './blocks.ts';
import { type Inline, lengthOf } from './inline.ts';
import { type Alignment, paragraph } from './paragraph.ts';

export interface Cell {
  content: Inline[];
  isHeading?: boolean;
  alignment?: Alignment;
}

const padding = { across: 8, down: 4 };
const narrowest = 44;

/** A ruled table that is as wide as its contents need. A long one breaks between rows. */
export function table(rows: Cell[][]): Block {
  return together((width) => {
    const widths = columnWidths(rows, width);
    return rows.map((row, index) => ({ ...rowOf(row, widths), keepsWithNext: index === 0 }));
  });
}

/** Narrow columns get what they need, and the others share what is left. */
function columnWidths(rows: Cell[][], room: number): number[] {
  const wanted = (rows[0] ?? []).map((_, column) =>
    Math.max(narrowest, ...rows.map((row) => lengthOf(row[column]?.content ?? []) + 2 * padding.across + 1)),
  );
  let left = room;
  for (const [index, width] of wanted.toSorted((first, second) => first - second).entries()) {
    const share = left / (wanted.length - index);
    if (width > share) return wanted.map((each) => Math.min(each, share));
    left -= width;
  }
  return wanted;
}

function rowOf(row: Cell[], widths: number[]): Strip {
  const cells = widths.map((width, column) => {
    const { content = [], alignment, isHeading } = row[column] ?? {};
    const inset = Math.min(padding.across, width / 5);
    return { width, inset, isHeading, inside: joined(paragraph(content, alignment)(width - 2 * inset)) };
  });
  const height = Math.max(...cells.map(({ inside }) => inside.height)) + 2 * padding.down;
  const draw: Draw = (pdf, left, top) => {
    let across = left;
    for (const { width, inset, isHeading, inside } of cells) {
      if (isHeading) pdf.rect(across, top, width, height).fill(theme.colours.track);
      pdf.rect(across, top, width, height).lineWidth(0.6).stroke(theme.colours.control);
      inside.draw?.(pdf, across + inset, top + (height - inside.height) / 2);
      across += width;
    }
  };
  return { height, draw };
}
