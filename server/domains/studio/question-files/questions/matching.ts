import { unique } from '#shared/kit/lists.ts';
import { type Body, leaveOut } from '../entry.ts';
import type { Reading } from '../reading.ts';
import type { Answer } from './answers.ts';
import { choiceOf, dropdownOf, fitDropdown } from './choice.ts';

export type Pair = [item: string, match: string];

/** A pair with no item is a match that fits nothing. */
export function matchingOf(written: Pair[], reading: Reading): Body {
  const pairs = written.filter(([item]) => item);
  const options = unique(written.map(([, match]) => match)).filter(Boolean);
  if (pairs.some(([, match]) => !match)) leaveOut('One of its items has no match.');
  if (pairs.length === 0 || options.length < 2) leaveOut('It needs at least two things to match.');
  const matches = unique(pairs.map(([, match]) => match));
  if (matches.length === pairs.length && pairs.length > 1)
    return { type: 'matching', pairs, extras: options.filter((option) => !matches.includes(option)) };

  // Our matching uses each match once, so items that share one each get a choice of their own.
  const answersFor = (match: string): Answer[] =>
    options.map((text) => ({ text, share: Number(text === match), feedback: '' }));
  if (pairs.length > 1 && !fitDropdown(answersFor('')))
    return {
      type: 'parts',
      parts: pairs.map(([stem, match]) => ({ stem, ...choiceOf(answersFor(match), reading) })),
    };
  return {
    type: 'table',
    rows: [['Item', 'Match'], ...pairs.map(([item], index) => [item, `[[${index + 1}]]`])],
    gaps: pairs.map(([, match]) => dropdownOf(answersFor(match), reading)),
  };
}

export function orderingOf(order: string[]): Body {
  return order.length > 1
    ? { type: 'ordering', order }
    : leaveOut('It needs at least two things to put in order.');
}
