import { typeset } from '#server/domains/curriculum/index.ts';
import type { DraftBody } from '#shared/questions/draft.ts';
import type { Mistake } from '#shared/questions/fields.ts';
import { leaveOut } from '../entry.ts';
import type { Answer } from '../questions/answers.ts';
import { escapeMarkup, fromTypedAnswer } from '../text/escape.ts';
import { numericalFrom } from './numerical.ts';
import type { Writing } from './writing.ts';

/** The kinds that Moodle marks from a list of answers. Options and feedback are HTML. */
export type Answered = { answers: Answer[] } & (
  | { kind: 'multichoice'; isSingle: boolean }
  | { kind: 'shortanswer'; isCaseSensitive: boolean }
  | { kind: 'numerical'; unit?: string; needsUnit: boolean }
);

/** Moodle takes only the shares on its own list, which has no elevenths. */
const mostRightOptions = 10;

export function answeredFrom(
  type: string,
  body: DraftBody,
  writing: Writing,
  isDropdown: boolean,
): Answered | undefined {
  if (type === 'choice' || type === 'multiple-choice')
    return choiceFrom(type === 'choice', body, writing, isDropdown);
  if (type === 'number' || type === 'quantity')
    return { kind: 'numerical', ...numericalFrom(type === 'quantity', body, writing) };
  return type === 'text' ? shortAnswerFrom(body, writing) : undefined;
}

export function percentOf({ share }: Answer): number {
  return Number((share * 100).toFixed(5));
}

export function isTrueFalse(question: Answered): boolean {
  return (
    question.kind === 'multichoice' &&
    question.isSingle &&
    question.answers.map(({ text }) => text).join() === 'True,False'
  );
}

function choiceFrom(
  isSingle: boolean,
  { prompt, key }: DraftBody,
  writing: Writing,
  isDropdown: boolean,
): Answered {
  const right = [key.answers ?? key.answer].flat();
  if (right.length > mostRightOptions)
    leaveOut('It has more right options than Moodle can share marks between.');
  if (right.length > 1) writing.note('Moodle will give part marks for some of the right options.');
  const answers = (prompt.options as string[]).map((option, index) => ({
    text: isDropdown ? escapeMarkup(typeset.spoken(option)) : writing.inline(option),
    share: right.includes(index + 1) ? 1 / right.length : isSingle ? 0 : -1,
    feedback: writing.block(
      (key.mistakes as Mistake<number>[]).find(({ answer }) => answer === index + 1)?.feedback ?? '',
    ),
  }));
  return { kind: 'multichoice', isSingle, answers };
}

function shortAnswerFrom({ key }: DraftBody, writing: Writing): Answered {
  const accepted = [String(key.answer), ...(key.alsoAccept as string[])];
  // Moodle minds macrons, so the spelling without them is listed too.
  const withoutMacrons = accepted.map((text) => text.normalize('NFD').replaceAll('\u0304', '').normalize());
  const spellings = new Set([...accepted, ...(key.macrons === 'optional' ? withoutMacrons : [])]);
  const literal = (text: string): string => fromTypedAnswer(text).replaceAll('*', '\\*');
  const answers = [
    ...Array.from(spellings, (text) => ({ text: literal(text), share: 1, feedback: '' })),
    ...(key.mistakes as Mistake<string>[]).map(({ answer, feedback }) => ({
      text: literal(answer),
      share: 0,
      feedback: writing.block(feedback),
    })),
  ];
  return { kind: 'shortanswer', isCaseSensitive: key.caseSensitive === true, answers };
}
