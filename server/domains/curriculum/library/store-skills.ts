import { db } from '#server/platform/db/index.ts';
import { insertMany } from '#server/platform/db/insert-many.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { unique } from '#shared/kit/lists.ts';
import type { LibrarySkill } from './parse.ts';
import type { StoredCurriculum } from './store-curriculum.ts';
import { storeQuestions } from './store-questions.ts';
import { syncRows, type Writer } from './sync-rows.ts';

interface SubSkill extends Pick<LibrarySkill, 'collections' | 'secureQuestions'> {
  id: number;
}

/** Makes the lessons of every standard in `curriculum` match `skills`. */
export async function storeSkills(
  skills: LibrarySkill[],
  { gradeIds, standardIds }: StoredCurriculum,
  writer: Writer,
): Promise<void> {
  const stored = await syncRows(
    { table: 'skills', parent: 'standardId', parentIds: [...standardIds.values()] },
    writer,
    skills,
    ({ standardNumber, slug, position, title, summary, prerequisites }) => ({
      standardId: orNotFound(standardIds.get(standardNumber)),
      slug,
      position,
      title,
      summary,
      prerequisites,
    }),
  );
  const subSkills = await storeSubSkills(stored, gradeIds);
  const activities = await storeActivities(subSkills, writer);
  await storeQuestions(
    'activityId',
    activities.filter(({ isKept }) => !isKept),
    writer,
  );
  await storeQuestions(
    'subSkillId',
    subSkills.map(({ id, secureQuestions }) => ({ id, questions: secureQuestions })),
    writer,
  );
}

/** Gives every sub-skill that the skills have ever had, so that one which is now empty gets emptied. */
async function storeSubSkills(
  skills: (LibrarySkill & { id: number })[],
  gradeIds: Map<string, number>,
): Promise<SubSkill[]> {
  await insertMany(
    'subSkills',
    skills.flatMap(({ id, collections }) =>
      unique(collections.map(({ grade }) => grade)).map((grade) => ({
        skillId: id,
        gradeId: orNotFound(gradeIds.get(grade)),
      })),
    ),
  );
  const rows = await db().selectFrom('subSkills').selectAll().orderBy('id').execute();
  return skills.flatMap(({ id: skillId, collections, secureQuestions }) =>
    rows
      .filter((row) => row.skillId === skillId)
      .map(({ id, gradeId }) => {
        const isAtGrade = ({ grade }: { grade: string }): boolean => gradeIds.get(grade) === gradeId;
        return {
          id,
          collections: collections.filter(isAtGrade),
          secureQuestions: secureQuestions.filter(isAtGrade),
        };
      }),
  );
}

type StoredActivity = LibrarySkill['collections'][number]['activities'][number] & {
  id: number;
  isKept: boolean;
};

async function storeActivities(subSkills: SubSkill[], writer: Writer): Promise<StoredActivity[]> {
  const collections = await syncRows(
    { table: 'collections', parent: 'subSkillId', parentIds: subSkills.map(({ id }) => id) },
    writer,
    subSkills.flatMap(({ id, collections: own }) =>
      own.map((each, position) => ({ ...each, subSkillId: id, position })),
    ),
    ({ subSkillId, slug, position, title }) => ({ subSkillId, slug, position, title }),
  );
  return syncRows(
    { table: 'activities', parent: 'collectionId', parentIds: collections.map(({ id }) => id) },
    writer,
    collections.flatMap(({ id, activities }) =>
      activities.map((each, position) => ({ ...each, collectionId: id, position })),
    ),
    ({ file: _, questions: __, ...row }) => ({ ...row, isDraft: false }),
  );
}
