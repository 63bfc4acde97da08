import type { Mistake } from '#shared/questions/fields.ts';
import { leaveOut } from '../entry.ts';
import type { Reading } from '../reading.ts';
import { quoted } from '../text/plain.ts';

/** An option or a foreseen answer, as Moodle and QTI think of one. */
export interface Answer {
  text: string;
  /** Of the marks, from -1 to 1. */
  share: number;
  /** In Markdown. */
  feedback: string;
  tolerance?: string;
}

/** Those that earn the most. The others become plainly wrong, and `words` names any that earned something. */
export function bestOf(
  answers: Answer[],
  reading: Reading,
  words = (text: string) => text,
): [Answer, ...Answer[]] {
  const most = Math.max(0, ...answers.map(({ share }) => share));
  const [first, ...others] = answers.filter(({ share }) => share === most);
  if (!first || most === 0) leaveOut('It has no right answer.');
  if (most < 0.999) reading.note(`${quoted(words(first.text))} earned part marks, and now counts as right.`);
  for (const { text, share, tolerance } of answers) {
    const margin = Number(tolerance) > 0 ? ` ± ${tolerance}` : '';
    if (share > 0 && share < most)
      reading.note(`${quoted(words(text) + margin)} earned part marks, and now counts as wrong.`);
    if (share < 0) reading.note('Wrong answers no longer take marks away.');
  }
  return [first, ...others];
}

export function mistakeOf<Given>(answer: Given, words: string, feedback: string): Mistake<Given> {
  // A name is plain text, but is checked as if it could hold maths and blanks.
  return { answer, name: `Answers ${quoted(words.replace(/\$|<<|>>/g, ''))}`, feedback };
}

export function noteLostFeedback(feedback: string, on: string, reading: Reading): void {
  if (feedback) reading.note(`The feedback on ${on} is not kept.`);
}

/** Moodle's `*` stands for any other answer. */
export function withoutCatchAll(answers: Answer[], reading: Reading): Answer[] {
  for (const { share, feedback } of answers.filter(({ text }) => text === '*')) {
    if (share >= 1) leaveOut('It accepts any answer at all.');
    if (share > 0) reading.note('Any other answer earned part marks, and now counts as wrong.');
    noteLostFeedback(feedback, 'other wrong answers', reading);
  }
  return answers.filter(({ text }) => text !== '*');
}
