import { randomInt } from 'node:crypto';
import { catalogue, questionRevision, typeset, variantFor } from '#server/domains/curriculum/index.ts';
import { markFor, totalPoints, worthInWords } from '#shared/assessments/results.ts';
import type { PaperContent, PaperItem } from '#shared/assessments/schemas.ts';
import type { AskedQuestion } from '#shared/assessments/sit-api.ts';
import { standardLabel } from '#shared/curriculum/outline.ts';
import { conflict, orNotFound } from '#shared/kit/errors.ts';
import { largestId } from '#shared/kit/fields.ts';
import { counted } from '#shared/kit/text.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import { questionType } from '#shared/questions/registry.ts';
import type { QuestionVariant } from '#shared/questions/variant.ts';

export interface AutomaticMarking {
  /** Null where a person has to look. */
  automaticMark: number | null;
  misconception: string | null;
}

/** A teacher's template can fail on numbers that its check never drew, and nobody may be given those. */
export async function seedFor(content: PaperContent, wanted = 1 + randomInt(largestId - 1)): Promise<number> {
  const revisions = await Promise.all(content.items.map(({ revisionId }) => questionRevision(revisionId)));
  for (let tries = 0; tries < 50; tries++) {
    const seed = 1 + ((wanted - 1 + tries) % (largestId - 1));
    if (revisions.every((each, position) => works(() => variantFor(each, seedAt(seed, position)))))
      return seed;
  }
  throw conflict('The random numbers in this paper too seldom work. Add conditions to its questions.');
}

export function works(makeVariant: () => QuestionVariant): boolean {
  try {
    return Boolean(makeVariant());
  } catch {
    return false;
  }
}

/** One seed fixes a whole paper, and a question used twice in it still comes out differently. */
export function seedAt(paperSeed: number, position: number): number {
  return (paperSeed + 7919 * position) % largestId;
}

export async function variantAt(
  { items }: PaperContent,
  paperSeed: number,
  position: number,
): Promise<QuestionVariant> {
  return variantFor(
    await questionRevision(orNotFound(items[position]).revisionId),
    seedAt(paperSeed, position),
  );
}

export async function variantsOf(
  content: PaperContent,
  paperSeed: number,
): Promise<{ item: PaperItem; variant: QuestionVariant; worth: string }[]> {
  const found = [];
  for (const [position, item] of content.items.entries())
    found.push({
      item,
      variant: await variantAt(content, paperSeed, position),
      worth: worthInWords(content.marking, item.points),
    });
  return found;
}

export function asAsked({
  type,
  stem,
  prompt,
  seed,
}: QuestionVariant): Pick<AskedQuestion, 'type' | 'stemHtml' | 'view'> {
  return {
    type,
    stemHtml: typeset.block(stem),
    view: questionType(type).present(prompt, seed, typeset) as Fields,
  };
}

/** What cannot be read, or may have working in a file, goes to a person rather than being marked wrong. */
export function markAutomatically(
  { marking: method }: PaperContent,
  { points, isVoid }: PaperItem,
  variant: QuestionVariant,
  { answer, hasFiles }: { answer: Fields | null; hasFiles: boolean },
): AutomaticMarking {
  const marking = answer
    ? questionType(variant.type).mark(answer, variant)
    : { verdict: 'incorrect' as const };
  if (isVoid || marking.verdict === 'correct') return { automaticMark: points, misconception: null };
  const misconception = ('misconception' in marking && marking.misconception) || null;
  const pieces =
    ('pieces' in marking && marking.pieces) || (marking.verdict === 'incorrect' ? [false] : null);
  const automaticMark =
    pieces && !hasFiles ? markFor(method, points, pieces.filter(Boolean).length / pieces.length) : null;
  return { automaticMark, misconception };
}

export function factsOf({ standardId, marking, items }: PaperContent): string {
  const standard = catalogue().standardsById.get(standardId ?? 0);
  const worth = {
    points: counted(totalPoints(items), 'mark'),
    'grade-scores': 'grade scores',
    holistic: 'marked as a whole',
  }[marking];
  return [standard && standardLabel(standard), counted(items.length, 'question'), worth]
    .filter(Boolean)
    .join(' · ');
}
