import { db } from '#server/platform/db/index.ts';
import { type StandardRow, storeStandards } from '../store-standards.ts';
import type { CurriculumFile, WrittenStandard } from './format.ts';
import { upsert } from './upsert.ts';

export interface StoredCurriculum {
  gradeIds: Map<string, number>;
  standardIds: Map<string, number>;
}

type PlacedStandard = WrittenStandard & { subjectId: number };

export async function storeCurriculum(file: CurriculumFile): Promise<StoredCurriculum> {
  const curriculumId = await upsert('curricula', ['slug'], { slug: file.slug, name: file.name });
  const gradeIds = new Map<string, number>();
  for (const [position, grade] of file.grades.entries()) {
    gradeIds.set(
      grade.slug,
      await upsert('grades', ['curriculumId', 'slug'], { ...grade, curriculumId, position }),
    );
  }
  const standards = [...(await storeSubjects(file, curriculumId)), ...(await storeCourses(file))];
  return { gradeIds, standardIds: await storeStandards(await keepingChanges(standards)) };
}

async function storeSubjects(
  { levels, subjects }: CurriculumFile,
  curriculumId: number,
): Promise<PlacedStandard[]> {
  const placed: PlacedStandard[] = [];
  for (const level of levels) {
    const levelId = await upsert('levels', ['id'], { ...level, curriculumId });
    for (const { slug, name, standards } of subjects.filter((each) => each.level === level.slug)) {
      const subjectId = await upsert('subjects', ['levelId', 'slug'], { levelId, slug, name });
      placed.push(...standards.map((standard) => ({ ...standard, subjectId })));
    }
  }
  return placed;
}

async function storeCourses({ universities }: CurriculumFile): Promise<PlacedStandard[]> {
  const placed: PlacedStandard[] = [];
  for (const { slug, name, courses } of universities) {
    const universityId = await upsert('universities', ['slug'], { slug, name });
    for (const { standards, ...course } of courses) {
      const subjectId = await upsert('subjects', ['universityId', 'slug'], { ...course, universityId });
      placed.push(...standards.map((standard) => ({ ...standard, subjectId })));
    }
  }
  return placed;
}

/**
 * What staff have edited outlasts the library's own facts. So does what an operator imported, until the library
 * brings lessons written to those.
 */
async function keepingChanges(standards: PlacedStandard[]): Promise<StandardRow[]> {
  const rows = await db().selectFrom('standards').selectAll().execute();
  const known = new Map(rows.map((row) => [row.number, row]));
  return standards.map(({ skills, steps, ...written }) => {
    const standard = { ...written, hasSteps: steps, isBundled: true, isImported: false };
    const stored = known.get(written.number);
    if (!stored) return standard;
    const { subjectId, name, title, credits, mode, hasSteps, isImported, isEdited } = stored;
    if (isEdited) return { ...standard, subjectId, name, title, credits, mode, hasSteps, isImported };
    return isImported && skills.length === 0 ? { ...standard, title, credits, mode, isImported } : standard;
  });
}
