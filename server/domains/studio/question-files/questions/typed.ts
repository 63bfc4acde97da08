import { unique } from '#shared/kit/lists.ts';
import type { Mistake } from '#shared/questions/fields.ts';
import { questionType } from '#shared/questions/registry.ts';
import { splitFields } from '#shared/questions/split.ts';
import { type Body, leaveOut } from '../entry.ts';
import type { Reading } from '../reading.ts';
import { asTypedAnswer } from '../text/escape.ts';
import { quoted } from '../text/plain.ts';
import { type Answer, bestOf, mistakeOf, withoutCatchAll } from './answers.ts';

const wildcard = /(?<!\\)\*/;

export function textOf(answers: Answer[], caseSensitive: boolean, reading: Reading): Body {
  const given = answers
    .map((answer) => ({ ...answer, text: answer.text.replace(/\s+/g, ' ').trim() }))
    .filter(({ text }) => text);
  const right = bestOf(given, reading);
  for (const { feedback } of right) reading.explain(feedback);
  const [answer, ...alsoAccept] = unique(right.map(({ text }) => asTypedAnswer(text)));
  const body = { type: 'text', answer, alsoAccept, caseSensitive };
  const wrong = given.filter((other) => !right.includes(other));
  return { ...body, mistakes: mistakesAmong(wrong, body, reading, asTypedAnswer) };
}

/** Moodle's short answer, in which `*` stands for anything. */
export function shortAnswerOf(answers: Answer[], caseSensitive: boolean, reading: Reading): Body {
  const literal = withoutCatchAll(answers, reading).flatMap((answer) => {
    const text = answer.text.replace(/^\*+|(?<!\\)\*+$/g, '').trim();
    const isLost = wildcard.test(text);
    if (isLost) reading.note(`The answer ${quoted(answer.text)} is not kept, because it has a wildcard (*).`);
    else if (text !== answer.text)
      reading.note(`Wildcards are not kept: ${quoted(answer.text)} now matches only ${quoted(text)}.`);
    return isLost ? [] : { ...answer, text: text.replaceAll('\\*', '*') };
  });
  const most = (some: Answer[]): number => Math.max(0, ...some.map(({ share }) => share));
  if (most(literal) < most(answers)) leaveOut('Its right answer has a wildcard (*), which we cannot mark.');
  return textOf(literal, caseSensitive, reading);
}

/** The wrong answers that have feedback, apart from any that our marking does not find wrong. */
export function mistakesAmong(
  wrong: Answer[],
  body: Body,
  reading: Reading,
  stored = (text: string) => text,
): Mistake<string>[] {
  return wrong.flatMap(({ text, feedback }) => {
    const verdict = verdictOn(text, body);
    if (verdict === 'incorrect') return feedback ? mistakeOf(stored(text), text, feedback) : [];
    if (feedback)
      reading.note(`The feedback on ${quoted(text)} is not kept, as that answer is not marked wrong here.`);
    return [];
  });
}

/** Undefined where the key is faulty or has blanks, which the check of the whole question deals with. */
export function verdictOn(text: string, { type: name, ...fields }: Body): string | undefined {
  const type = questionType(name);
  const written = splitFields(type, fields);
  const [prompt, key] = [type.prompt.safeParse(written.prompt), type.key.safeParse(written.key)];
  if (!prompt.success || !key.success) return undefined;
  return type.mark({ text }, { prompt: prompt.data, key: key.data, seed: 1 }).verdict;
}
