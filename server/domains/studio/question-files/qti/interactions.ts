import { type Body, leaveOut } from '../entry.ts';
import type { Answer } from '../questions/answers.ts';
import { choiceOf, multipleChoiceOf } from '../questions/choice.ts';
import { matchingOf, orderingOf, type Pair } from '../questions/matching.ts';
import { writtenOf } from '../questions/written.ts';
import { escapeText } from '../text/escape.ts';
import type { Tag } from '../xml.ts';
import type { ItemContent } from './content.ts';
import { feedbackOn } from './feedback.ts';
import { gapFor } from './gap-interactions.ts';
import { type Key, keyFor, notePartMarks, shareOf } from './responses.ts';

export function bodyFor(interaction: Tag, content: ItemContent): Body {
  const key = (): Key => keyFor(interaction, content.item);
  switch (interaction.name) {
    case 'choiceInteraction':
      return choiceAmong(interaction.children('simpleChoice'), key(), content);
    case 'hottextInteraction':
      content.reading.note('The words to choose from are now in bold, and listed as options.');
      return choiceAmong(interaction.descendants('hottext'), key(), content);
    case 'orderInteraction':
      return orderIn(interaction, key(), content);
    case 'matchInteraction':
    case 'associateInteraction':
      return pairsIn(interaction, key(), content);
    case 'sliderInteraction':
      content.reading.note('Its slider is now a box to type in.');
      return gapFor(interaction, content);
    case 'extendedTextInteraction':
      for (const value of key().values) content.reading.explain(escapeText(value));
      return writtenOf();
    case 'uploadInteraction':
      return leaveOut('It asks for a file to be uploaded, which is not a type of question that we have.');
    default:
      return leaveOut(`QTI’s ${interaction.name} is not a type of question that we have.`);
  }
}

function choiceAmong(choices: Tag[], key: Key, content: ItemContent): Body {
  const answers = choices.map((choice): Answer => {
    const { identifier = '' } = choice.attributes;
    const share = key.isSingle ? shareOf(identifier, key) : Number(key.values.includes(identifier));
    return { text: content.inline(choice), share, feedback: feedbackOn(choice, content) };
  });
  if (key.isSingle) return choiceOf(answers, content.reading);
  notePartMarks(key, content.reading);
  return multipleChoiceOf(answers, content.reading);
}

function orderIn(interaction: Tag, { values }: Key, content: ItemContent): Body {
  const choices = interaction.children('simpleChoice');
  if (values.length === 0) leaveOut('It has no right answer.');
  if (values.length < choices.length)
    content.reading.note('Items that were not part of the right order are taken out.');
  return orderingOf(values.map((identifier) => content.inline(choiceCalled(identifier, choices))));
}

function pairsIn(interaction: Tag, key: Key, content: ItemContent): Body {
  const { reading } = content;
  const choices = interaction.descendants('simpleAssociableChoice');
  const [firstSet, secondSet] = interaction.children('simpleMatchSet').map((set) => set.children());
  const links = key.values.map((value) => {
    const ends = value.split(' ').map((identifier) => choiceCalled(identifier, choices));
    return firstSet?.some((choice) => choice === ends[1]) ? ends.toReversed() : ends;
  });
  const items = links.map(([item]) => item);
  if (links.length === 0) leaveOut('It has no right answer.');
  if (new Set(items).size < items.length) leaveOut('One of its items has several matches.');
  if (firstSet?.some((choice) => !items.includes(choice)))
    reading.note('Items that matched nothing are taken out.');
  if (!firstSet) reading.note('Its one list to pair up is now two lists.');
  notePartMarks(key, reading);

  const texts = new Map(choices.map((choice) => [choice, content.inline(choice)]));
  const textOf = (choice?: Tag): string => (choice && texts.get(choice)) ?? '';
  const spare = (secondSet ?? choices).filter((choice) => !links.flat().includes(choice));
  return matchingOf(
    [
      ...links.map(([item, match]): Pair => [textOf(item), textOf(match)]),
      ...spare.map((choice): Pair => ['', textOf(choice)]),
    ],
    reading,
  );
}

function choiceCalled(identifier: string, choices: Tag[]): Tag {
  return (
    choices.find(({ attributes }) => attributes.identifier === identifier) ??
    leaveOut('Its answer is not one of its choices.')
  );
}
