import type { DraftBody } from '#shared/questions/draft.ts';
import { piecesIn } from '#shared/questions/draft-pieces.ts';
import type { GuideStep } from '#shared/questions/question-type.ts';
import type { FileQuestion } from '#shared/studio/question-files.ts';
import { fromTypedAnswer } from './text/escape.ts';
import { plainOf } from './text/plain.ts';

interface Outline extends Record<string, unknown> {
  type: string;
}

/** An imported question in plain words, for a dry run to print. */
export function outlineOf({ name, category, question }: FileQuestion): Outline {
  const { type, stem, prompt, hints, solution, template } = question;
  const gapped = [prompt.text, prompt.rows, prompt.stems].flat(2).filter((text) => typeof text === 'string');
  return {
    type,
    name,
    category,
    prompt: [stem, ...gapped].map((text) => plainOf(text)).join(' '),
    ...answersOf(question),
    hints: inPlain(hints),
    solution: plainOf(solution),
    variables: template ? Object.fromEntries(template.variables) : undefined,
  };
}

function answersOf({ type, prompt, key }: DraftBody & { type: string }): Record<string, unknown> {
  const [options, items] = [inPlain(prompt.options), inPlain(prompt.items)];
  const mistakes = ((key.mistakes ?? []) as { answer: string | number; feedback: string }[]).map(
    ({ answer, feedback }) => ({
      answer: typeof answer === 'number' ? options[answer - 1] : fromTypedAnswer(answer),
      feedback: plainOf(feedback),
    }),
  );
  if (key.pieces)
    return { pieces: piecesIn({ prompt, key }).map((piece) => ({ type: piece.type, ...answersOf(piece) })) };
  if (type === 'matching') return { options, answers: items.map((item, index) => [item, options[index]]) };
  if (type === 'ordering') return { answers: items };
  if (type === 'written')
    return { guide: (key.guide as GuideStep[]).map(({ criteria }) => plainOf(criteria)) };
  const answers = [key.answers ?? key.answer, key.alsoAccept ?? []].flat();
  if (prompt.options)
    return { options, answers: answers.map((answer) => options[Number(answer) - 1]), mistakes };
  return {
    answers: answers.map(String).map(fromTypedAnswer),
    tolerance: key.tolerance,
    unit: prompt.unit,
    mistakes,
  };
}

function inPlain(texts: unknown = []): string[] {
  return (texts as string[]).map((text) => plainOf(text));
}
