import { isSameDocument } from '#shared/kit/documents.ts';
import type { ActivityDocument, QuestionEntry } from './document.ts';

/** Joins two editors' changes to `base`. Where both changed one field, `mine` stands. An edit outlasts a removal. */
export function combine(
  base: ActivityDocument,
  mine: ActivityDocument,
  theirs: ActivityDocument,
): ActivityDocument {
  return {
    ...byField(base, mine, theirs),
    questions: combineQuestions(base.questions, mine.questions, theirs.questions),
  };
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
