import * as z from 'zod/mini';
import { id } from '#shared/kit/fields.ts';

export const activityType = z.enum([
  'resource',
  'quiz',
  'question',
  'matching',
  'task',
  'paper',
  'flashcards',
  'generic',
  'video',
]);

export const activityOutline = z.object({ id, type: activityType, title: z.string(), minutes: z.int() });

const collectionOutline = z.object({ id, title: z.string(), activities: z.array(activityOutline) });

export const grade = z.object({ slug: z.string(), name: z.string(), position: z.int() });

const gradeSubSkillOutline = z.object({ id, grade, collections: z.array(collectionOutline) });

const skillOutline = z.object({
  id,
  slug: z.string(),
  title: z.string(),
  summary: z.string(),
  position: z.int(),
  /** Earlier skills of the same standard. */
  prerequisites: z.array(id),
  grades: z.array(gradeSubSkillOutline),
});

export const standardSummary = z.object({
  id,
  subjectLevelId: id,
  number: z.string(),
  name: z.string(),
  title: z.string(),
  credits: z.int(),
  mode: z.enum(['internal', 'external']),
});

/** A standard down to its activities' titles, each list in teaching order. It holds no lesson text. */
export const standardOutline = z.extend(standardSummary, { skills: z.array(skillOutline) });

export type ActivityOutline = z.output<typeof activityOutline>;
export type Grade = z.output<typeof grade>;
export type GradeSubSkillOutline = z.output<typeof gradeSubSkillOutline>;
export type SkillOutline = z.output<typeof skillOutline>;
export type StandardSummary = z.output<typeof standardSummary>;
export type StandardOutline = z.output<typeof standardOutline>;

interface Named {
  id: number;
  slug: string;
  name: string;
}

export type Level = Named;

/** What a student enrols in: a subject at a level, or a university's course. The two share one set of ids. */
export type SubjectOutline = LevelSubject | Course;

export interface LevelSubject extends Named {
  level: Level;
  standards: StandardOutline[];
}

export interface Course extends Named {
  code: string;
  university: Named;
  standards: StandardOutline[];
}

export interface University extends Named {
  courses: Course[];
}

export interface ActivityPlace {
  standard: StandardOutline;
  skill: SkillOutline;
  subSkill: GradeSubSkillOutline;
  activity: ActivityOutline;
}

export const activitiesOf = oncePerOutline(
  (part: StandardOutline | SkillOutline | GradeSubSkillOutline): readonly ActivityOutline[] => {
    if ('skills' in part) return part.skills.flatMap(activitiesOf);
    if ('grades' in part) return part.grades.flatMap(activitiesOf);
    return part.collections.flatMap((collection) => collection.activities);
  },
);

/** Whether its questions are the ones that reviews, placement checks and practice tests draw on. */
export function isPractice({ type }: ActivityOutline): boolean {
  return type === 'quiz' || type === 'question';
}

export const answeredTypes: ActivityOutline['type'][] = ['quiz', 'question', 'matching', 'task', 'paper'];

export const activityTypeNames: Record<ActivityOutline['type'], string> = {
  resource: 'Notes',
  quiz: 'Quiz',
  question: 'Question',
  matching: 'Matching',
  task: 'Written task',
  paper: 'Practice paper',
  flashcards: 'Flashcards',
  generic: 'Link',
  video: 'Video',
};

export function isCompletedByAnswers({ type }: ActivityOutline): boolean {
  return answeredTypes.includes(type);
}

export function subSkillIdsOf({ skills }: StandardOutline): number[] {
  return skills.flatMap((skill) => skill.grades.map((subSkill) => subSkill.id));
}

/** Whether it can be shown to a room as slides. */
export function isPresentable({ type }: ActivityOutline): boolean {
  return type !== 'video' && type !== 'generic';
}

export const placesIn = oncePerOutline((standard: StandardOutline): readonly ActivityPlace[] =>
  standard.skills.flatMap((skill) =>
    skill.grades.flatMap((subSkill) =>
      activitiesOf(subSkill).map((activity) => ({ standard, skill, subSkill, activity })),
    ),
  ),
);

/** An outline never changes once it is read, and flattening it again for each roll-up is slow. */
function oncePerOutline<Part extends object, Flat>(flatten: (part: Part) => Flat): (part: Part) => Flat {
  const known = new WeakMap<Part, Flat>();
  return (part) => {
    if (!known.has(part)) known.set(part, flatten(part));
    return known.get(part) as Flat;
  };
}

export function standardLabel({ name, number }: Pick<StandardSummary, 'name' | 'number'>): string {
  return isTopic({ number }) ? name : `${name} ${number}`;
}

export const topicPrefix = 'own-';

/** A teacher's own skills are kept in a topic, which classes, tasks and insights treat as a standard. */
export function isTopic({ number }: Pick<StandardSummary, 'number'>): boolean {
  return number.startsWith(topicPrefix);
}

export function subjectLabel(subject: SubjectOutline): string {
  return `${'level' in subject ? subject.level.name : subject.code} ${subject.name}`;
}

export function hasLessons({ skills }: StandardOutline): boolean {
  return skills.length > 0;
}

/** What a grade is called in a standard that has steps of difficulty instead. */
export function stepName(position: number): string {
  return `Step ${position + 1}`;
}

const gradeTones = ['achieved', 'merit', 'excellence'] as const;

export function gradeTone({ position }: Pick<Grade, 'position'>): (typeof gradeTones)[number] {
  return gradeTones[position] ?? 'excellence';
}

/** Those with lessons come first, and of those the ones with an exam to prepare for. */
export function inStudyOrder(standards: StandardOutline[]): StandardOutline[] {
  const rankOf = (standard: StandardOutline): number =>
    hasLessons(standard) ? Number(standard.mode === 'internal') : 2;
  return standards.toSorted(
    (first, second) => rankOf(first) - rankOf(second) || first.number.localeCompare(second.number),
  );
}
