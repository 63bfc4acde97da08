import { catalogue, standardFor, topicsFor } from '#server/domains/curriculum/index.ts';
import { hasModel } from '#server/platform/gateways/model.ts';
import type { ClassTemplate, OfferedStandard, SubjectArea } from '#shared/classrooms/schemas.ts';
import type { SkillModules } from '#shared/classrooms/standards-api.ts';
import { hasLessons, standardLabel, type StandardOutline, subjectLabel } from '#shared/curriculum/outline.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { groupBy } from '#shared/kit/lists.ts';
import { taughtClassroom } from './taught-classrooms.ts';

/** Starting points of our own choosing. Schools design their own courses, so a teacher can change any of it. */
const templates: Record<string, string[]> = {
  'Year 12 Maths': ['91261', '91262', '91267', '91259', '91257'],
  'Year 11 Maths': ['91947', '91946', '91945', '91944'],
  'Year 13 Calculus': ['91578', '91579', '91577', '91575'],
  Numeracy: ['32406'],
  Literacy: ['32403', '32405'],
  'Year 11 Science': ['92022', '92021', '91920', '91922'],
  'Year 12 Physics': ['91171', '91170', '91173', '91168'],
  'Year 12 Chemistry': ['91166', '91164', '91165', '91910'],
  'Year 12 Biology': ['91159', '91157', '91156', '91153'],
  'Year 12 English': ['91100', '91098', '91099', '91101'],
};

/** Only those that have something to practise. */
export function classTemplates(): ClassTemplate[] {
  return Object.entries(templates).flatMap(([name, numbers]) => {
    const standards = numbers.flatMap((number) => catalogue().standardsByNumber.get(number) ?? []);
    const taught = standards.find(hasLessons);
    return taught
      ? { name, subjectAreaId: taught.subjectLevelId, standards: standards.map(({ id }) => id) }
      : [];
  });
}

/** The teacher's topics come after each subject's standards. */
export async function subjectAreas(
  teacherId: number,
  { withTutorOnly = false, except = [] as number[] } = {},
): Promise<SubjectArea[]> {
  const topicsIn = groupBy(await topicsFor(teacherId), 'subjectLevelId');
  return catalogue()
    .subjects.filter(({ standards }) => !withTutorOnly || (hasModel() && standards.some(hasLessons)))
    .map((subject) => ({
      id: subject.id,
      name: subjectLabel(subject),
      standards: [...subject.standards, ...topicsIn(subject.id)]
        .filter(({ id }) => !except.includes(id))
        .map(offered),
    }));
}

export async function standardsInArea(
  teacherId: number,
  areaId: number,
  classroomId?: number,
): Promise<(OfferedStandard & { isInClass: boolean })[]> {
  const topicsIn = groupBy(await topicsFor(teacherId), 'subjectLevelId');
  const held = classroomId ? (await taughtClassroom(teacherId, classroomId)).standardIds : [];
  return [...orNotFound(catalogue().subjectsById.get(areaId)).standards, ...topicsIn(areaId)].map(
    (standard) => ({
      ...offered(standard),
      isInClass: held.includes(standard.id),
    }),
  );
}

export async function modulesOf(
  teacherId: number,
  standardId: number,
  wanted: { grade?: string; type?: string },
): Promise<SkillModules[]> {
  return orNotFound(await standardFor(teacherId, standardId))
    .skills.map(({ id, title, grades }) => ({
      id,
      title,
      modules: grades
        .filter(({ grade }) => !wanted.grade || grade.slug === wanted.grade)
        .flatMap(({ grade, collections }) =>
          collections.map((collection) => ({
            ...collection,
            gradeName: grade.name,
            activities: collection.activities.filter(({ type }) => !wanted.type || type === wanted.type),
          })),
        )
        .filter(({ activities }) => activities.length > 0),
    }))
    .filter(({ modules }) => modules.length > 0);
}

function offered(standard: StandardOutline): OfferedStandard {
  return {
    id: standard.id,
    label: standardLabel(standard),
    title: standard.title,
    hasLessons: hasLessons(standard),
  };
}
