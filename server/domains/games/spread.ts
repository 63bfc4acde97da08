import { typeset } from '#server/domains/curriculum/index.ts';
import type { SpreadRow } from '#shared/games/schemas.ts';
import { tally } from '#shared/kit/lists.ts';
import type { Label } from '#shared/questions/fields.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import { questionType } from '#shared/questions/registry.ts';
import type { QuestionVariant } from '#shared/questions/variant.ts';
import type { GameAnswer, Standings } from './standings.ts';

export function answersAt(position: number, { players }: Standings): GameAnswer[] {
  return players.flatMap(({ answers }) => answers.filter((answer) => answer.position === position));
}

export function presentAt(position: number, { players }: Standings): number {
  return players.filter(({ firstPosition }) => firstPosition <= position).length;
}

export function spreadOf(variant: QuestionVariant, position: number, standings: Standings): SpreadRow[] {
  const answers = answersAt(position, standings);
  const silent = presentAt(position, standings) - answers.length;
  const { options } = questionType(variant.type).present(variant.prompt, variant.seed, typeset) as {
    options?: Label[];
  };
  const rows = options ? byOption(variant, options, answers) : byKindOfAnswer(variant, answers);
  return silent > 0
    ? [...rows, { labelHtml: 'No answer', count: silent, isCorrect: false, misconception: null }]
    : rows;
}

function byOption(variant: QuestionVariant, options: Label[], answers: GameAnswer[]): SpreadRow[] {
  const type = questionType(variant.type);
  const right = chosenIn(type.rightResponse(variant) as Fields);
  return options.map(({ html }, choice) => {
    const marking = type.mark({ choice, choices: [choice] }, variant);
    return {
      labelHtml: html,
      count: answers.filter(({ response }) => chosenIn(response).includes(choice)).length,
      isCorrect: right.includes(choice),
      misconception: (marking.verdict === 'incorrect' && marking.misconception) || null,
    };
  });
}

/** This goes on the classroom's screen, so it counts what students typed and never shows it. */
function byKindOfAnswer(variant: QuestionVariant, answers: GameAnswer[]): SpreadRow[] {
  const wrong = answers.filter(({ isCorrect }) => !isCorrect).map(({ misconception }) => misconception);
  const rightRow = {
    labelHtml: typeset.inline(questionType(variant.type).rightAnswer?.(variant) ?? 'The right answer'),
    count: answers.length - wrong.length,
    isCorrect: true,
    misconception: null,
  };
  const wrongRows = tally(wrong)
    .sort((first, second) => Number(first.item === null) - Number(second.item === null))
    .map(({ item: misconception, count }) => ({
      labelHtml: misconception ? '' : 'Something else',
      count,
      isCorrect: false,
      misconception,
    }));
  return [rightRow, ...wrongRows];
}

function chosenIn({ choice, choices }: Fields): unknown[] {
  return Array.isArray(choices) ? choices : [choice];
}
