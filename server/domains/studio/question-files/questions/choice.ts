import { type Body, leaveOut } from '../entry.ts';
import type { Reading } from '../reading.ts';
import { holds } from '../text/placeholders.ts';
import { plainOf, quoted } from '../text/plain.ts';
import { type Answer, bestOf, mistakeOf } from './answers.ts';

const pointsAtOthers =
  /\b(?:[Aa]ll|[Nn]one|[Bb]oth|[Nn]either|[Aa]ny|[Ee]ither) (?:of )?(?:the )?(?:\w+ )?(?:above|below|previous)\b|^(?:[Bb]oth |[Oo]nly |[Oo]ptions )?\(?[A-Ea-e]\)?(?:, \(?[A-Ea-e]\)?)* (?:and|or|&) \(?[A-Ea-e]\)?(?: only| are \w+)?\.?$|OF THE ABOVE/;

export function choiceOf(answers: Answer[], reading: Reading): Body {
  const [right, ...alsoRight] = bestOf(answers, reading, plainOf);
  for (const { text } of alsoRight)
    reading.note(
      `The option ${quoted(plainOf(text))} was also right. It is taken out, since only one can be.`,
    );
  const kept = answers.filter((answer) => !alsoRight.includes(answer));
  reading.explain(right.feedback);
  return { type: 'choice', answer: kept.indexOf(right) + 1, ...optionsOf(kept, [right], reading) };
}

export function multipleChoiceOf(answers: Answer[], reading: Reading): Body {
  const right = answers.filter(({ share }) => share > 0);
  if (right.length === 0) leaveOut('It has no right answer.');
  if (right.some(({ share }) => share < 1))
    reading.note('Part marks are not kept: a student must choose every right option, and no other.');
  for (const { text, feedback } of right) reading.explain(feedback && `${text}: ${feedback}`);
  return {
    type: 'multiple-choice',
    answers: right.map((answer) => answers.indexOf(answer) + 1),
    ...optionsOf(answers, right, reading),
  };
}

export function trueFalseOf(
  isTrue: boolean,
  feedback: { right: string; wrong: string },
  reading: Reading,
): Body {
  const answers = [true, false].map((value) => ({
    text: value ? 'True' : 'False',
    share: Number(value === isTrue),
    feedback: value === isTrue ? feedback.right : feedback.wrong,
  }));
  return choiceOf(answers, reading);
}

/** A choice inside a gap, whose options are plain text. */
export function dropdownOf(answers: Answer[], reading: Reading): Body {
  if (answers.some(({ text }) => holds(text, 'picture')))
    leaveOut('It has pictures to choose from inside a gap.');
  if (!fitDropdown(answers)) reading.note('Maths in a dropdown is now shown in words.');
  const body = choiceOf(answers, reading);
  // A dropdown drops asterisks, and "<<" would start a blank.
  const options = (body.options as string[]).map((option) =>
    plainOf(option, '\\$')
      .replaceAll('*', '∗')
      .replace(/<(?=<)/g, '<\u2060'),
  );
  return { ...body, options };
}

export function fitDropdown(answers: Pick<Answer, 'text'>[]): boolean {
  return answers.every(({ text }) => !holds(text, 'picture') && !/(?<!\\)\$/.test(text));
}

function optionsOf(answers: Answer[], right: Answer[], reading: Reading): Pick<Body, string> {
  if (answers.length < 2) leaveOut('It needs at least two options.');
  const pointer = answers.map(({ text }) => plainOf(text)).find((words) => pointsAtOthers.test(words));
  if (pointer) reading.note(`Options are shuffled here, so reword ${quoted(pointer)}.`);
  return {
    options: answers.map(({ text }) => text),
    mistakes: answers.flatMap((answer, index) =>
      answer.feedback && !right.includes(answer)
        ? mistakeOf(index + 1, plainOf(answer.text), answer.feedback)
        : [],
    ),
  };
}
