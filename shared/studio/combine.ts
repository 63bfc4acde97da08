import { isSameDocument } from '#shared/kit/documents.ts';
import type { ActivityDocument, QuestionEntry } from './activity-fields.ts';

/** Joins two editors' changes to `base`. Where both changed one field, `mine` stands. An edit outlasts a removal. */
export function combine(
  base: ActivityDocument,
  mine: ActivityDocument,
  theirs: ActivityDocument,
): ActivityDocument {
  return {
    ...byField(base, mine, theirs),
    text: combineTexts(base.text, mine.text, theirs.text),
    questions: combineQuestions(base.questions, mine.questions, theirs.questions),
  };
}

/** Both stand when the paragraphs that one changed all come before those that the other did. */
function combineTexts(base: string, mine: string, theirs: string): string {
  if (mine === base || theirs === base) return whicheverChanged(base, mine, theirs);
  const was = base.split('\n\n');
  const [own, other] = [changeIn(was, mine.split('\n\n')), changeIn(was, theirs.split('\n\n'))];
  const [first, second] = own.to <= other.from ? [own, other] : [other, own];
  if (mine === theirs || first.to > second.from) return mine;
  return [
    ...was.slice(0, first.from),
    ...first.written,
    ...was.slice(first.to, second.from),
    ...second.written,
    ...was.slice(second.to),
  ].join('\n\n');
}

/** The one stretch of `was` that holds every change, and what now stands in its place. */
function changeIn(was: string[], now: string[]): { from: number; to: number; written: string[] } {
  const alike = (first: string[], second: string[]): number =>
    [...first, null].findIndex((paragraph, index) => paragraph !== second[index]);
  const from = alike(was, now);
  const kept = alike(was.slice(from).reverse(), now.slice(from).reverse());
  return { from, to: was.length - kept, written: now.slice(from, now.length - kept) };
}

function combineQuestions(
  base: QuestionEntry[],
  mine: QuestionEntry[],
  theirs: QuestionEntry[],
): QuestionEntry[] {
  const slugsOf = (entries: QuestionEntry[]): string[] => entries.map(({ slug }) => slug);
  const order = whicheverChanged(slugsOf(base), slugsOf(mine), slugsOf(theirs));
  return [...new Set([...order, ...slugsOf(mine), ...slugsOf(theirs)])].flatMap((slug) => {
    const [was, own, other] = [base, mine, theirs].map((entries) =>
      entries.find((entry) => entry.slug === slug),
    );
    if (!was || !own || !other)
      return whicheverChanged(was, own, other) ?? (isSameDocument(was, other) ? [] : (other ?? []));
    // A key counts the options of its own prompt, so a question is never put together from two.
    return byField(was, own, other);
  });
}

function byField<Whole extends object>(base: Whole, mine: Whole, theirs: Whole): Whole {
  const names = Object.keys(mine) as (keyof Whole)[];
  return Object.fromEntries(
    names.map((name) => [name, whicheverChanged(base[name], mine[name], theirs[name])]),
  ) as Whole;
}

function whicheverChanged<Value>(base: Value, mine: Value, theirs: Value): Value {
  return isSameDocument(base, mine) ? theirs : mine;
}
