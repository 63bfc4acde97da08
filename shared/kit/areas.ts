import * as z from 'zod/mini';

/** The stable names of the parts of the product, on usage events and support requests, and how staff read them. */
export const areaLabels = {
  'activity.quiz': 'a quiz',
  'activity.video': 'a video',
  'activity.question': 'a question',
  'activity.resource': 'notes',
  'activity.task': 'a written task',
  'activity.assessment': 'an assessment',
  'activity.enrolment': 'choosing subjects',
  'activity.flashcard': 'flashcards',
  'activity.matching': 'a matching activity',
  'activity.generic': 'a linked activity',
  'career.profile': 'pathways',
  'career.scholarships': 'scholarships',
  'classroom.class': 'a class',
  'classroom.task': 'a set task',
  coaching: 'the weekly plan',
  teaching: 'a teaching page',
  dashboard: 'their home page',
  'text-editor': 'the studio’s editor',
};

export type Area = keyof typeof areaLabels;

export const area = z.enum(Object.keys(areaLabels) as Area[]);

const areasByPath: [RegExp, Area][] = [
  [/^\/(sit|rehearsal)\b/, 'activity.assessment'],
  [/^\/runs\//, 'activity.question'],
  [/^\/(onboarding|my-subjects)/, 'activity.enrolment'],
  [/^\/pathways/, 'career.profile'],
  [/^\/scholarships/, 'career.scholarships'],
  [/^\/(classes|classrooms)\//, 'classroom.class'],
  [/^\/tasks\//, 'classroom.task'],
  [/^\/coaching/, 'coaching'],
  [/\/teach$/, 'teaching'],
  [/^\/(dashboard|classrooms)$/, 'dashboard'],
  [/^\/studio\/activities\//, 'text-editor'],
];

export function areaAt(path: string): Area | undefined {
  return areasByPath.find(([pattern]) => pattern.test(path))?.[1];
}

/** Questions outside any activity, as in a review or a practice test, have no type. */
export function areaOfActivity(type: string | null | undefined): Area {
  if (type === 'paper') return 'activity.assessment';
  return area.safeParse(`activity.${type === 'flashcards' ? 'flashcard' : type}`).data ?? 'activity.question';
}
