import * as z from 'zod/mini';
import {
  catalogue,
  type Home,
  type LibrarySkill,
  publishedLessons,
  questionsIn,
} from '#server/domains/curriculum/index.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { activitiesIn, inUse, stage, type StandardTree } from '#shared/studio/tree.ts';
import type { Tree } from '../tree.ts';

export const manifestName = 'archive.yaml';
export const formatVersion = 1;

export const manifest = z.object({ fernpathArchive: z.int(), stage });

type Facts = Pick<StandardTree, 'number' | 'name' | 'title' | 'credits' | 'mode' | 'hasSteps' | 'stage'>;

/** A standard's published lessons, whether they are in an archive or on this site. */
export interface Contents extends Facts {
  home: Home;
  skills: LibrarySkill[];
}

export async function contentsOf(tree: Tree): Promise<Contents> {
  const lessons = await publishedLessons(activitiesIn(tree.skills).map(({ id }) => id));
  const secureOf = await questionsIn(
    'subSkillId',
    tree.skills.flatMap(({ collections }) => collections.map(({ subSkillId }) => subSkillId)),
  );
  const gradeOf = (gradeId: number): string => orNotFound(tree.grades.find(({ id }) => id === gradeId)).slug;
  const taught = inUse(tree.skills).filter((skill) =>
    activitiesIn([skill]).some(({ id }) => lessons.has(id)),
  );

  const skills = taught.map(
    ({ slug, title, summary, prerequisites, collections: all }, position): LibrarySkill => {
      const collections = inUse(all)
        .map((collection) => ({
          ...collection,
          grade: gradeOf(collection.gradeId),
          activities: inUse(collection.activities).flatMap(({ id, slug: name }) => {
            const lesson = lessons.get(id);
            return lesson ? { ...lesson, slug: name, file: name } : [];
          }),
        }))
        .filter(({ activities }) => activities.length > 0);
      const gradesBySubSkill = new Map(collections.map(({ subSkillId, grade }) => [subSkillId, grade]));
      return {
        standardNumber: tree.number,
        slug,
        position,
        title,
        summary,
        prerequisites: prerequisites.filter((other) =>
          taught.slice(0, position).some((earlier) => earlier.slug === other),
        ),
        collections,
        secureQuestions: [...gradesBySubSkill].flatMap(([id, grade]) =>
          secureOf(id).map((question) => ({ ...question, grade, file: slug })),
        ),
      };
    },
  );
  return { ...tree, home: homeOf(tree.subjectId), skills };
}

function homeOf(subjectId: number): Home {
  const subject = orNotFound(catalogue().subjectsById.get(subjectId));
  const { slug, name } = subject;
  if ('level' in subject) return { slug, name, level: subject.level.slug };
  return {
    slug,
    name,
    code: subject.code,
    university: { slug: subject.university.slug, name: subject.university.name },
  };
}
