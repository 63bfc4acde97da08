import { bankQuestionsWith, standardFor, questionRevision } from '#server/domains/curriculum/index.ts';
import { finishedState } from '#server/domains/learning/index.ts';
import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import type { Member } from '#server/platform/sessions.ts';
import type { Paper, PaperPreview, papersApi, PaperSummary } from '#shared/assessments/papers-api.ts';
import { scheduleLines, usualCutScores } from '#shared/assessments/results.ts';
import type { PaperContent } from '#shared/assessments/schemas.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, invalid, orNotFound } from '#shared/kit/errors.ts';
import { factsOf, seedFor, variantsOf } from '../questions.ts';
import { cardsOf, usableQuestions } from './bank.ts';
import { generateItems, secureItems } from './generating.ts';

export type StoredPaper = Omit<Paper, 'questions'>;

const usualGuide = [
  'Uses the methods of the standard to solve problems.',
  'Links several steps or ideas, and relates the answer to its context.',
  'Generalises, justifies or proves, with a clear chain of reasoning.',
];

export async function papersOf(authorId: number): Promise<PaperSummary[]> {
  const rows = await db()
    .selectFrom('papers')
    .selectAll()
    .where('authorId', '=', authorId)
    .orderBy('updatedAt', 'desc')
    .execute();
  return rows.map(({ id, title, content, updatedAt }) => ({
    id,
    title,
    facts: factsOf(content as PaperContent),
    updatedAt: updatedAt.toISOString(),
  }));
}

export async function ownPaper(authorId: number, id: number): Promise<StoredPaper> {
  const row = orNotFound(
    await db()
      .selectFrom('papers')
      .selectAll()
      .where('id', '=', id)
      .where('authorId', '=', authorId)
      .executeTakeFirst(),
  );
  return { ...row, content: row.content as PaperContent };
}

export async function withQuestions(paper: StoredPaper): Promise<Paper> {
  return {
    ...paper,
    questions: await cardsOf(
      await bankQuestionsWith(paper.content.items.map(({ revisionId }) => revisionId)),
    ),
  };
}

export async function createPaper(
  teacher: Member,
  wanted: ParsedInputOf<typeof papersApi.create>,
): Promise<Paper> {
  const content = wanted.copyOf
    ? (await ownPaper(teacher.id, wanted.copyOf)).content
    : await newContent(teacher, wanted);
  const { id } = await db()
    .insertInto('papers')
    .values({ authorId: teacher.id, title: wanted.title, content: JSON.stringify(content), updatedAt: now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  return withQuestions(await ownPaper(teacher.id, id));
}

/** A paper may be unfinished. It is checked as a whole when it is scheduled. */
export async function savePaper(
  teacher: Member,
  { id, title, version, content }: ParsedInputOf<typeof papersApi.save>,
): Promise<Paper> {
  await usableQuestions(
    teacher,
    content.items.map(({ revisionId }) => revisionId),
  );
  if (content.standardId && !(await standardFor(teacher.id, content.standardId)))
    throw invalid({ content: 'Choose a standard from the list.' });
  const saved = await db()
    .updateTable('papers')
    .set((row) => ({
      title,
      content: JSON.stringify(content),
      version: row('version', '+', 1),
      updatedAt: now(),
    }))
    .where('id', '=', id)
    .where('version', '=', version)
    .returning('id')
    .executeTakeFirst();
  if (!saved) throw conflict('This paper was changed in another tab.');
  return withQuestions(await ownPaper(teacher.id, id));
}

export async function deletePaper({ id }: StoredPaper): Promise<void> {
  await db().deleteFrom('papers').where('id', '=', id).execute();
}

export async function previewOf({ title, content }: StoredPaper, wanted?: number): Promise<PaperPreview> {
  const seed = await seedFor(content, wanted);
  const revisions = await Promise.all(content.items.map(({ revisionId }) => questionRevision(revisionId)));
  return {
    title,
    seed,
    facts: factsOf(content),
    instructions: content.instructions,
    schedule: scheduleLines(content),
    hasVariants: revisions.some(({ template }) => template !== null),
    questions: (await variantsOf(content, seed)).map(({ variant, worth }) => ({
      worth,
      question: finishedState(variant),
    })),
  };
}

async function newContent(
  teacher: Member,
  {
    standardId,
    marking = 'points',
    skills,
    isReadyMade,
    balance = [4, 3, 1],
  }: ParsedInputOf<typeof papersApi.create>,
): Promise<PaperContent> {
  const standard = await standardFor(teacher.id, standardId ?? 0);
  if ((standardId || skills || isReadyMade) && !standard)
    throw invalid({ standardId: 'Choose a standard from the list.' });
  const items =
    standard && isReadyMade
      ? await secureItems(teacher, standard, marking)
      : standard && skills
        ? await generateItems(teacher, { standard, skillIds: skills, balance, marking })
        : [];
  const cutScores = marking === 'grade-scores' ? usualCutScores(items) : [];
  return {
    instructions: '',
    standardId: standard?.id ?? null,
    marking,
    cutScores,
    guide: usualGuide,
    hasOwnVariants: true,
    items,
  };
}
