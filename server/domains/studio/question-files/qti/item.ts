import { type Entry, type Found, leaveOut } from '../entry.ts';
import { Gaps } from '../questions/gaps.ts';
import type { Reading } from '../reading.ts';
import type { Source } from '../text/markdown.ts';
import type { Tag } from '../xml.ts';
import { ItemContent } from './content.ts';
import { readFeedback } from './feedback.ts';
import { gapFor, gapMatchHtml } from './gap-interactions.ts';
import { bodyFor } from './interactions.ts';
import { noteOwnRules } from './responses.ts';

const inSentence = ['textEntryInteraction', 'inlineChoiceInteraction', 'gapMatchInteraction'];

export function itemEntry(item: Tag, position: string, findPicture?: Source['findPicture']): Entry {
  return {
    position,
    name: item.attributes.title ?? '',
    category: null,
    read: (reading) => readItem(item, reading, findPicture),
  };
}

function readItem(item: Tag, reading: Reading, findPicture: Source['findPicture']): Found {
  const body = item.child('itemBody') ?? leaveOut('It has no question text.');
  const content = new ItemContent(item, reading, findPicture);
  // The button that ends an attempt asks for a hint, and is not a question.
  const interactions = body
    .descendants()
    .filter(({ name }) => name.endsWith('Interaction') && name !== 'endAttemptInteraction');
  if (interactions.length === 0) leaveOut('It is a description, with nothing to answer.');
  const found = interactions.every(({ name }) => inSentence.includes(name))
    ? gapsIn(body, content)
    : partsIn(body, interactions, content);
  readFeedback(content);
  noteOwnRules(item, reading);
  return { ...found, template: content.template.draft };
}

function gapsIn(body: Tag, content: ItemContent): Found {
  const gaps = new Gaps();
  const markdown = content.block(body, (tag) => {
    if (tag.name === 'gapMatchInteraction') return gapMatchHtml(tag, content, gaps);
    return inSentence.includes(tag.name) ? gaps.hold(gapFor(tag, content)) : undefined;
  });
  const found = gaps.questionFrom(markdown, content.reading);
  const [only] = gaps.foundIn(markdown);
  // A box on a line of its own, under the question, is an ordinary typed answer.
  const isAlone = found.body.text === '[[1]]' && markdown.includes('\n\n');
  return only && isAlone ? { stem: found.stem, body: only } : found;
}

function partsIn(body: Tag, interactions: Tag[], content: ItemContent): Found {
  const [only] = interactions;
  if (only && interactions.length === 1)
    return {
      body: bodyFor(only, content),
      stem: content.block(body, (tag) => (tag === only ? wordingOf(tag, content) : undefined)),
    };

  // Each part's wording is whatever comes between the part before and its own interaction.
  const gaps = new Gaps();
  const markdown = content.block(body, (tag) => {
    if (!interactions.includes(tag)) return undefined;
    if (inSentence.includes(tag.name)) leaveOut('It mixes gaps in sentences with other kinds of answer.');
    return `${wordingOf(tag, content)}<p>${gaps.hold(bodyFor(tag, content))}</p>`;
  });
  return gaps.partsFrom(markdown);
}

function wordingOf(interaction: Tag, content: ItemContent): string {
  if (interaction.name === 'hottextInteraction')
    return `<div>${content.html(interaction, (tag) => (tag.name === 'hottext' ? `<strong>${content.html(tag)}</strong>` : undefined))}</div>`;
  const prompt = interaction.child('prompt');
  return prompt ? `<div>${content.html(prompt)}</div>` : '';
}
