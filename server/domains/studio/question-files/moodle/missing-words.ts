import { unique } from '#shared/kit/lists.ts';
import { type Found, leaveOut } from '../entry.ts';
import { dropdownOf } from '../questions/choice.ts';
import { Gaps } from '../questions/gaps.ts';
import { blockMarkdown, inlineMarkdown } from '../text/markdown.ts';
import type { Texts } from './texts.ts';

/** `[[2]]` is a gap for the second choice, and offers every choice in that one's group. */
export function missingWordsFrom({ question, reading, wording }: Texts): Found {
  const choices = [...question.children('selectoption'), ...question.children('dragbox')].map((choice) => ({
    text: inlineMarkdown({ text: choice.textAt('text'), format: 'moodle' }, reading),
    group: choice.textAt('group'),
  }));
  const gaps = new Gaps();
  const text = wording.text.replace(/\[\[(\d+)\]\]/g, (gap, number: string) => {
    const right = choices[Number(number) - 1] ?? leaveOut(`The gap ${gap} has no choice.`);
    const options = unique(choices.filter(({ group }) => group === right.group).map((choice) => choice.text));
    const answers = options.map((option) => ({
      text: option,
      share: Number(option === right.text),
      feedback: '',
    }));
    return gaps.hold(dropdownOf(answers, reading));
  });
  return gaps.questionFrom(blockMarkdown({ ...wording, text }, reading), reading);
}
