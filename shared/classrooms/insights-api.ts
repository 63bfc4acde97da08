import * as z from 'zod/mini';
import { endpoint } from '#shared/kit/endpoint.ts';
import { id, moment } from '#shared/kit/fields.ts';
import { spreadsheetFormat } from '#shared/kit/files.ts';
import { pastAnswer } from '#shared/learning/past-answer.ts';

const reteaching = z.object({
  skillId: id,
  gradeName: z.string(),
  /** How many students have tried the skill at this grade. */
  tried: z.int(),
  /** Those for whom it is the next grade, and is not secure. */
  studentIds: z.array(id),
  misconception: z.nullable(z.object({ name: z.string(), students: z.int() })),
});

const concern = z.object({
  studentId: id,
  kind: z.enum(['stuck', 'away', 'not-started']),
  detail: z.string(),
  skillId: z.nullable(id),
});

export const insights = z.object({
  standardId: id,
  /** The name of each level, from "Not yet" at 0. */
  levelNames: z.array(z.string()),
  skills: z.array(z.object({ id, title: z.string() })),
  /** `levels` has a character for each skill: its working level as a digit, or "-" if it has not been tried. */
  students: z.array(z.object({ id, name: z.string(), levels: z.string() })),
  reteach: z.array(reteaching),
  checkIn: z.array(concern),
});

const history = z.object({
  levelNames: z.array(z.string()),
  /** How many of the class's skills, counting each student's, stood at each level at the end of each week. */
  weeks: z.array(z.object({ startsAt: moment, levels: z.array(z.int()) })),
});

export type Insights = z.output<typeof insights>;
export type Reteaching = z.output<typeof reteaching>;
export type Concern = z.output<typeof concern>;
export type History = z.output<typeof history>;

export const insightsApi = {
  insights: endpoint({
    method: 'GET',
    path: '/classroom-app/classroom/{id}/standard/{standardId}/insights',
    summary: "Working grades in one of the class's standards, what to reteach, and whom to check in with",
    input: { id, standardId: id },
    output: insights,
  }),
  history: endpoint({
    method: 'GET',
    path: '/classroom-app/classroom/{id}/standard/{standardId}/history',
    summary: "The class's working grades in a standard, week by week",
    input: { id, standardId: id },
    output: history,
  }),
  answers: endpoint({
    method: 'GET',
    path: '/classroom-app/classroom/{id}/students/{studentId}/skills/{skillId}/answers',
    summary: "A student's latest answers in a skill of the class's standards",
    input: { id, studentId: id, skillId: id },
    output: z.array(pastAnswer),
  }),
  export: endpoint({
    method: 'GET',
    path: '/classroom-app/classroom/{id}/export',
    summary: "The class's working grades, or its task results, as a spreadsheet",
    input: { id, table: z.enum(['grades', 'tasks']), format: spreadsheetFormat },
    output: z.file(),
  }),
};
