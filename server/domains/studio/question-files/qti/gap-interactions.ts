import { unique } from '#shared/kit/lists.ts';
import { type Body, leaveOut } from '../entry.ts';
import { dropdownOf } from '../questions/choice.ts';
import type { Gaps } from '../questions/gaps.ts';
import { numberOf } from '../questions/number.ts';
import { textOf } from '../questions/typed.ts';
import type { Tag } from '../xml.ts';
import type { ItemContent } from './content.ts';
import { feedbackOn } from './feedback.ts';
import { comparisonFor, type Key, keyFor, notePartMarks, shareOf } from './responses.ts';

export function gapFor(interaction: Tag, content: ItemContent): Body {
  const { item, reading } = content;
  const key = keyFor(interaction, item);
  if (interaction.name === 'inlineChoiceInteraction') {
    const options = interaction.children('inlineChoice').map((choice) => ({
      text: content.inline(choice),
      share: shareOf(choice.attributes.identifier ?? '', key),
      feedback: feedbackOn(choice, content),
    }));
    return dropdownOf(options, reading);
  }
  const blank = content.template.answerFor(key.identifier);
  const written = blank ? [blank] : unique([...key.values, ...key.scores.map(({ value }) => value)]);
  const answers = written.map((text) => ({ text, share: blank ? 1 : shareOf(text, key), feedback: '' }));
  const rule = comparisonFor(key, item);
  if (['integer', 'float'].includes(key.baseType)) {
    const tolerance = toleranceOf(rule, content);
    return {
      ...numberOf(
        answers.map((answer) => ({ ...answer, tolerance })),
        reading,
      ),
      ...roundingOf(rule, content),
    };
  }
  return blank ? { type: 'text', answer: blank } : textOf(answers, mindsCase(key, rule), reading);
}

export function gapMatchHtml(interaction: Tag, content: ItemContent, gaps: Gaps): string {
  if (interaction.child('gapImg')) leaveOut('It has pictures to choose from inside a gap.');
  const key = keyFor(interaction, content.item);
  notePartMarks(key, content.reading);
  const words = interaction
    .children('gapText')
    .map((choice) => ({ identifier: choice.attributes.identifier, text: content.inline(choice) }));
  const html = content.html(interaction, ({ name, attributes: { identifier: gap } }) => {
    if (name !== 'gap') return name === 'gapText' ? '' : undefined;
    const right = words.filter(({ identifier }) =>
      key.values.some((pair) => pair === `${identifier} ${gap}` || pair === `${gap} ${identifier}`),
    );
    const options = unique(words.map(({ text }) => text)).map((text) => ({
      text,
      share: Number(right.some((word) => word.text === text)),
      feedback: '',
    }));
    return gaps.hold(dropdownOf(options, content.reading));
  });
  return `<div>${html}</div>`;
}

/** QTI compares text exactly, unless the item says otherwise. */
function mindsCase({ scores }: Key, rule: Tag | undefined): boolean {
  return rule?.attributes.caseSensitive !== 'false' && scores.every(({ isCaseSensitive }) => isCaseSensitive);
}

function toleranceOf(rule: Tag | undefined, { reading }: ItemContent): string | undefined {
  const { toleranceMode = 'exact', tolerance = '0' } = rule?.attributes ?? {};
  if (toleranceMode === 'exact') return undefined;
  const sides = unique(tolerance.trim().split(/\s+/).map(Number));
  if (sides.some(Number.isNaN)) leaveOut('Its tolerance changes from one variant to the next.');
  if (sides.length > 1) reading.note('Its tolerance was wider on one side, and is now that wide on both.');
  return `${Math.max(...sides)}${toleranceMode === 'relative' ? '%' : ''}`;
}

function roundingOf(rule: Tag | undefined, { reading }: ItemContent): Pick<Body, string> {
  if (rule?.name !== 'equalRounded') return {};
  const { roundingMode, figures } = rule.attributes;
  reading.note('Students must now round the answer themselves. Check that the question says how.');
  return { [roundingMode === 'decimalPlaces' ? 'decimalPlaces' : 'significantFigures']: Number(figures) };
}
