import * as z from 'zod/mini';
import { id } from '#shared/kit/fields.ts';

export const weeklyMinutes = { fewest: 30, most: 900 };
const minutesAdvice = `Choose from ${weeklyMinutes.fewest} to ${weeklyMinutes.most} minutes a week.`;

export const goalGrades = ['achieved', 'merit', 'excellence'] as const;
export const gradeNames = { achieved: 'Achieved', merit: 'Merit', excellence: 'Excellence' };

export const goalSettings = z.object({
  kind: z.enum(['certificate', 'certificate-endorsement', 'course-endorsement', 'university-entrance']),
  /** Of a certificate or its endorsement. */
  level: z._default(z.int().check(z.minimum(1), z.maximum(3)), 2),
  /** Of either endorsement. */
  grade: z._default(z.enum(goalGrades), 'merit'),
  /** Of a course endorsement. */
  subjectId: z._default(z.nullable(id), null),
  minutes: z
    .int()
    .check(z.minimum(weeklyMinutes.fewest, minutesAdvice), z.maximum(weeklyMinutes.most, minutesAdvice)),
});

const choice = z.object({ id, label: z.string() });
const explained = z.object({ number: z.string(), label: z.string(), reason: z.string() });

export const plan = z.object({
  /** The most worthwhile first. */
  shares: z.array(z.extend(explained, { activityIds: z.array(id) })),
  /** Standards that would help, but that cannot be studied here. */
  withoutLessons: z.array(explained),
});

const item = z.object({
  id,
  title: z.string(),
  topic: z.string(),
  minutes: z.int(),
  url: z.string(),
  isDone: z.boolean(),
});

const week = z.object({
  title: z.string(),
  /** What the goal lacks. Empty once it is reached. */
  missing: z.array(z.string()),
  /** Says so if the week before was missed. */
  catchUp: z.nullable(z.string()),
  shares: z.array(z.extend(explained, { items: z.array(item) })),
  /** Finished this week, before the plan last changed. */
  doneEarlier: z.array(item),
  withoutLessons: z.array(explained),
});

export const coachingView = z.object({
  nextCoachingDay: z.string(),
  goal: z.nullable(goalSettings),
  week: z.nullable(week),
  exams: z.array(z.object({ standardId: id, label: z.string(), date: z.string(), daysLeft: z.int() })),
  /** What the forms offer. */
  subjects: z.array(choice),
  standards: z.array(choice),
});

export type GoalSettings = z.output<typeof goalSettings>;
export type GoalGrade = GoalSettings['grade'];
export type Plan = z.output<typeof plan>;
export type PlanItem = z.output<typeof item>;
export type Week = z.output<typeof week>;
export type CoachingView = z.output<typeof coachingView>;
