import {
  type Block,
  bodyHeight,
  paragraph,
  picture,
  plainText,
  stack,
  table,
  together,
  words,
} from '#server/platform/pdf/index.ts';
import { placeText } from '#shared/figures/lattice.ts';
import { type PiecesKey, piecesOf, type PiecesPrompt } from '#shared/questions/pieces.ts';
import type { GuideStep, Variant } from '#shared/questions/question-type.ts';
import { questionType, type QuestionTypeName } from '#shared/questions/registry.ts';
import { plotGraphic } from './figures.ts';
import { asPart, lettered, pairs, sequence, gappedLines, gappedTable } from './layouts.ts';
import { captioned, masthead, questionHeading, styles } from './look.ts';
import { phrase, prose } from './markdown.ts';
import type { PrintablePaper, PrintableQuestion } from './printable.ts';
import { type ResponseOf, shown, type ViewOf } from './shown.ts';

type Keyed = Variant<unknown, unknown> & { type: string };

/** Where the paper has letters or places, the answer is given in them. Other types state their own. */
const keys: {
  [Name in QuestionTypeName]?: (view: ViewOf<Name>, right: ResponseOf<Name>, whole: Keyed) => Block;
} = {
  choice: ({ options }, { choice }) => lettered(options, choice),
  'multiple-choice': ({ options }, { choices }) =>
    stack(
      choices.toSorted((first, second) => first - second).map((choice) => lettered(options, choice)),
      3,
    ),
  matching: (view, { matches }) => pairs(view, matches),
  ordering: (view, { order }) => sequence(view, order),
  plot(view, { points }) {
    const places = `${view.plot === 'line' ? 'The line through ' : ''}${points.map(placeText).join(', ')}`;
    return together(stack([plainText(places), picture(plotGraphic(view, points, 'reading'))]));
  },
  text: (_, { text }, { key }) =>
    plainText([text, ...(key as { alsoAccept: string[] }).alsoAccept].join('  or  ')),
  gaps: (view, _, whole) => gappedLines(view, inPlace(whole)),
  table: (view, _, whole) => gappedTable(view, inPlace(whole)),
  parts: (_view, _right, whole) =>
    stack(
      keyedPieces(whole).map((part, index) => asPart(index, keyOf(part))),
      4,
    ),
};

export function schedule({ title, facts, questions }: PrintablePaper, lines: string[]): Block {
  const heading = masthead('Marking schedule', [
    plainText(title, { size: 12, isBold: true }),
    plainText(facts, { colour: styles.quiet.colour }),
  ]);
  const opening = stack(
    [
      heading,
      stack(
        lines.map((line) => plainText(line)),
        3,
      ),
    ],
    10,
  );
  return stack([opening, ...questions.map(entry)], 20);
}

function entry({ variant, worth }: PrintableQuestion, index: number): Block {
  const guide = questionType(variant.type).guide?.(variant.key);
  const solution = captioned(guide ? 'Model answer' : 'Worked solution', prose(variant.solution));
  const blocks = [
    questionHeading(index, worth),
    guide ? captioned('Marking guide', guideTable(guide)) : captioned('Answer', keyOf(variant)),
    ...(variant.solution.trim() ? [solution] : []),
  ];
  return together(stack(blocks, 8), bodyHeight / 2);
}

function keyOf(variant: Keyed): Block {
  const print = keys[variant.type as QuestionTypeName];
  if (!print) return paragraph(phrase(statedAnswer(variant)));
  return print(
    shown(variant).view as never,
    questionType(variant.type).rightResponse(variant) as never,
    variant,
  );
}

function inPlace(whole: Keyed): Parameters<typeof gappedLines>[1] {
  const answers = keyedPieces(whole).map(statedAnswer);
  return (_, index) => phrase(answers[index] ?? '', { ...styles.student, isBold: true });
}

function statedAnswer(variant: Keyed): string {
  return questionType(variant.type).rightAnswer?.(variant) ?? '';
}

function keyedPieces(keyed: Keyed): Keyed[] {
  const whole = keyed as Variant<unknown, unknown> as Variant<PiecesPrompt, PiecesKey>;
  return piecesOf(whole).map(({ variant }, index) => ({
    ...variant,
    type: whole.prompt.pieces[index]?.type ?? '',
  }));
}

function guideTable(guide: GuideStep[]): Block {
  return table(
    guide.map(({ grade, criteria }) => [
      { content: words(grade, styles.bold), isHeading: true },
      { content: phrase(criteria.trim()) },
    ]),
  );
}
