import {
  blank,
  type Block,
  columns,
  gap,
  type Inline,
  labelled,
  leading,
  paragraph,
  picture,
  plainText,
  stack,
  words,
} from '#server/platform/pdf/index.ts';
import type { QuestionTypeName } from '#shared/questions/registry.ts';
import { drawingGraphic, plotGraphic } from './figures.ts';
import { gappedLines, gappedTable, letteredList, numbered, options, partList, unitOf } from './layouts.ts';
import { ruledLines, styles } from './look.ts';
import { phrase } from './markdown.ts';
import type { Shown, ViewOf } from './shown.ts';

const spaces: { [Name in QuestionTypeName]: (view: ViewOf<Name>) => Block } = {
  choice: (view) => directed('Tick one answer.', options(view.options, 'round')),
  'multiple-choice': (view) => directed('Tick every answer that is right.', options(view.options, 'square')),
  number: (view) => working(3, 'Answer', 150, unitOf({ type: 'number', view })),
  quantity: () => working(3, 'Answer, with its unit', 150),
  expression: () => working(4, 'Answer', 230),
  text: () => paragraph([...words('Answer ', styles.bold), blank(330)]),
  written: () => ruledLines(12),
  drawing: (view) => picture(drawingGraphic(view, [])),
  plot: (view) =>
    directed(
      view.plot === 'line' ? 'Rule your line on the grid.' : 'Mark each point on the grid with a cross.',
      picture(plotGraphic(view, [])),
    ),

  matching(view) {
    const items = view.items.map(({ html }, index) =>
      labelled(paragraph([blank(30)]), 38, numbered(index, paragraph(phrase(html)))),
    );
    const choices = stack([gap(9), letteredList(view.options, 9)]);
    return directed('Beside each item, write the letter of its match.', columns([stack(items), choices]));
  },

  ordering({ items }) {
    const places = items.flatMap((_, index) => [
      ...words(`${index + 1}.\u00a0`),
      blank(36),
      ...words('    '),
    ]);
    return directed(
      'Write the letters in order, first to last.',
      stack([letteredList(items), paragraph(places)], 6),
    );
  },

  gaps: (view) =>
    withCircling(
      view.gaps,
      gappedLines(view, (piece) => gapSpace(piece, blank(gapWidth(piece)))),
    ),
  table: (view) =>
    withCircling(
      view.gaps,
      gappedTable(view, (piece) => gapSpace(piece, { ...blank(gapWidth(piece) / 2), draw() {} })),
    ),
  parts: (view) => partList(view, answerSpace),
};

/** What a student with a pen answers on. */
export function answerSpace({ type, view }: Shown): Block {
  return spaces[type as QuestionTypeName](view as never);
}

function directed(direction: string, block: Block): Block {
  return stack([leading(plainText(direction, styles.quiet)), block], 5);
}

function working(lines: number, label: string, width: number, unit: Inline[] = []): Block {
  const answer = paragraph([...words(`${label} `, styles.bold), blank(width), ...unit], 'right');
  return stack([leading(ruledLines(lines)), answer], 6);
}

function withCircling(gaps: Shown[], block: Block): Block {
  const hasChoice = gaps.some(({ type }) => type === 'choice');
  return hasChoice ? directed('Where there is a choice in brackets, circle one.', block) : block;
}

function gapSpace(piece: Shown, room: Inline): Inline[] {
  if (piece.type !== 'choice') return [room, ...unitOf(piece)];
  const choices = (piece.view as ViewOf<'choice'>).options.flatMap(({ html }, index) => [
    ...words(index > 0 ? '  /  ' : ''),
    ...phrase(html, styles.bold),
  ]);
  return [...words('[\u00a0'), ...choices, ...words('\u00a0]')];
}

function gapWidth({ type }: Shown): number {
  return type === 'number' ? 80 : 150;
}
