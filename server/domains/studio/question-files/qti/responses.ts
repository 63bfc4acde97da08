import { leaveOut } from '../entry.ts';
import type { Reading } from '../reading.ts';
import type { Tag } from '../xml.ts';

export interface Key {
  identifier: string;
  baseType: string;
  isSingle: boolean;
  /** The right response, in order. */
  values: string[];
  /** What the item's mapping gives each value. */
  scores: { value: string; score: number; isCaseSensitive: boolean }[];
}

const standardTemplate = /(?:match_correct|map_response)(?:\.xml)?$/;
const comparisons =
  /^(?:match|equal|equalRounded|stringMatch|patternMatch|substring|member|contains|inside|[gl]te?|customOperator)$/;

export function keyFor(interaction: Tag, item: Tag): Key {
  const identifier = interaction.attributes.responseIdentifier ?? '';
  const declaration =
    item.children('responseDeclaration').find(({ attributes }) => attributes.identifier === identifier) ??
    leaveOut('It has no right answer.');
  const tidy = (value: string): string => value.replace(/\s+/g, ' ').trim();
  const scores = declaration.descendants('mapEntry').map(({ attributes }) => ({
    value: tidy(attributes.mapKey ?? ''),
    score: Number(attributes.mappedValue) || 0,
    isCaseSensitive: attributes.caseSensitive !== 'false',
  }));
  const isSingle = declaration.attributes.cardinality === 'single';
  const declared =
    declaration
      .child('correctResponse')
      ?.children('value')
      .map(({ text }) => tidy(text)) ?? [];
  const scoring = scores.filter(({ score }) => score > 0).toSorted((one, other) => other.score - one.score);
  const values =
    declared.length > 0 ? declared : scoring.slice(0, isSingle ? 1 : undefined).map(({ value }) => value);
  return { identifier, baseType: declaration.attributes.baseType ?? '', isSingle, values, scores };
}

/** For a response that has one value. */
export function shareOf(value: string, { values, scores }: Key): number {
  if (values.includes(value)) return 1;
  const most = Math.max(0, ...scores.map(({ score }) => score));
  return most === 0 ? 0 : (scores.find((entry) => entry.value === value)?.score ?? 0) / most;
}

export function notePartMarks({ scores }: Key, reading: Reading): void {
  if (scores.length > 1) reading.note('Part marks are not kept: the whole answer must be right.');
}

/** The rule that compares a typed response with its right answer, if the item spells one out. */
export function comparisonFor({ identifier }: Key, item: Tag): Tag | undefined {
  return comparisonsIn(item).find((rule) => rule.child('correct')?.attributes.identifier === identifier);
}

/** Rules that only compare each response with its right answer do what we do anyway. */
export function noteOwnRules(item: Tag, reading: Reading): void {
  if (item.attributes.adaptive === 'true') reading.note('It no longer adapts as a student tries again.');
  const template = item.child('responseProcessing')?.attributes.template;
  const responses = item.children('responseDeclaration').map(({ attributes }) => attributes.identifier);
  const isOwn = (rule: Tag): boolean =>
    !rule.child('correct') &&
    rule.descendants('variable').some(({ attributes }) => responses.includes(attributes.identifier));
  if ((template && !standardTemplate.test(template)) || comparisonsIn(item).some(isOwn))
    reading.note('Its own marking rules, such as part marks, are not kept. Only its stated answer is right.');
}

function comparisonsIn(item: Tag): Tag[] {
  return (
    item
      .child('responseProcessing')
      ?.descendants()
      .filter(({ name }) => comparisons.test(name)) ?? []
  );
}
