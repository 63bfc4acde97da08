// Arrangements that are the same whether a question is blank or answered.
import {
  type Block,
  columns,
  type Inline,
  labelled,
  leading,
  paragraph,
  plainText,
  stack,
  table,
  together,
  words,
} from '#server/platform/pdf/index.ts';
import type { Label } from '#shared/questions/fields.ts';
import { theme } from '#shared/kit/theme.ts';
import { letterOf, styles } from './look.ts';
import { phrase, prose } from './markdown.ts';
import type { Shown, ViewOf } from './shown.ts';

type Fill<Content> = (piece: Shown, index: number) => Content;

export function lettered(labels: Label[], index: number): Block {
  return labelled(plainText(letterOf(index), styles.bold), 20, paragraph(phrase(labels[index]?.html ?? '')));
}

export function letteredList(labels: Label[], spacing = 5): Block {
  return stack(
    labels.map((_, index) => lettered(labels, index)),
    spacing,
  );
}

export function numbered(index: number, block: Block): Block {
  return labelled(plainText(`${index + 1}.`, styles.bold), 24, block);
}

export function options(labels: Label[], shape: 'round' | 'square', chosen: number[] = []): Block {
  const option = (index: number): Block =>
    labelled(paragraph([tickBox(shape, chosen.includes(index))]), 20, lettered(labels, index));
  return stack(
    labels.map((_, index) => option(index)),
    5,
  );
}

/** Each item beside the option that it was given. */
export function pairs({ items, options: matches }: ViewOf<'matching'>, given: (number | null)[]): Block {
  const pair = ({ html }: Label, index: number): Block => {
    const match = given[index] ?? -1;
    const partner = matches[match] ? lettered(matches, match) : plainText('Not matched', styles.note);
    return columns([numbered(index, paragraph(phrase(html))), partner]);
  };
  return stack(items.map(pair), 5);
}

export function sequence({ items }: ViewOf<'ordering'>, order: number[]): Block {
  const known = order.filter((index) => items[index]);
  return stack(
    known.map((index, place) => numbered(place, lettered(items, index))),
    5,
  );
}

export function gappedLines({ lines, gaps }: ViewOf<'gaps'>, fill: Fill<Inline[]>): Block {
  const filled = gaps.map(fill);
  const line = (segments: (Label | number)[]): Inline[] =>
    segments.flatMap((segment, place) => {
      if (typeof segment !== 'number') return phrase(segment.html);
      const followsGap = typeof segments[place - 1] === 'number';
      return [...words(followsGap ? ' ' : ''), ...(filled[segment] ?? [])];
    });
  return stack(
    lines.map((segments) => paragraph(line(segments))),
    5,
  );
}

export function gappedTable({ rows, gaps }: ViewOf<'table'>, fill: Fill<Inline[]>): Block {
  const filled = gaps.map(fill);
  return table(
    rows.map((cells, row) =>
      cells.map((cell, column) => {
        if (typeof cell === 'number') return { content: filled[cell] ?? [], alignment: 'center' };
        const isHeading = row === 0 || column === 0;
        return { content: phrase(cell.html, { isBold: isHeading }), isHeading, alignment: 'center' };
      }),
    ),
  );
}

export function partList({ parts }: ViewOf<'parts'>, fill: Fill<Block>): Block {
  const blocks = parts.map((part, index) =>
    together(asPart(index, stack([leading(prose(part.stemHtml)), fill(part, index)], 5))),
  );
  return stack(blocks, 12);
}

export function asPart(index: number, block: Block): Block {
  return labelled(plainText(`(${letterOf(index).toLowerCase()})`, styles.bold), 26, block);
}

export function unitOf({ type, view }: Shown): Inline[] {
  const unit = type === 'number' && (view as ViewOf<'number'>).unit;
  return unit ? words(` ${unit}`) : [];
}

function tickBox(shape: 'round' | 'square', isTicked: boolean): Inline {
  return {
    width: 12,
    ascent: 11,
    descent: 4,
    draw(pdf, left, baseline) {
      const top = baseline - 9.5;
      const outline = pdf.roundedRect(left, top, 11, 11, shape === 'round' ? 5.5 : 1.5).lineWidth(0.8);
      if (!isTicked) return void outline.stroke(theme.colours.text);
      outline.fillAndStroke(styles.student.colour, styles.student.colour);
      pdf
        .moveTo(left + 2.7, top + 5.7)
        .lineTo(left + 4.7, top + 7.8)
        .lineTo(left + 8.3, top + 3.3);
      pdf.lineWidth(1.4).stroke(theme.colours.card);
    },
  };
}
