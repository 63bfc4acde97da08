import * as z from 'zod/mini';
import type { Grade, GradeSubSkillOutline, SkillOutline } from '#shared/curriculum/outline.ts';
import { id, moment } from '#shared/kit/fields.ts';
import { counted, inWords } from '#shared/kit/text.ts';

export const recentTries = 5;
const rightToBeSecure = 4;

/** How well one member knows one sub-skill. */
export const mastery = z.object({
  subSkillId: id,
  /** The last five first tries, oldest first: whether each was right without a hint. */
  recent: z.array(z.boolean()),
  /** When it comes back for review. Null until it has first been secure. */
  dueAt: z.nullable(moment),
  /** The placement check chose it as the place to start in its skill. */
  isStart: z.boolean(),
});

export type Mastery = z.output<typeof mastery>;
export type MasteryBySubSkill = Partial<Record<number, Mastery>>;

type Tries = Pick<Mastery, 'recent'> | undefined;

export function bySubSkill(records: Mastery[]): MasteryBySubSkill {
  return Object.fromEntries(records.map((record) => [record.subSkillId, record]));
}

export function isSecure(record: Tries): boolean {
  return record !== undefined && record.recent.filter(Boolean).length >= rightToBeSecure;
}

export function hasSlipped(record: Mastery | undefined): boolean {
  return Boolean(record?.dueAt) && !isSecure(record);
}

/** `now` is ISO text, like the record's date. */
export function isDue(record: Mastery, now: string): boolean {
  return isSecure(record) && record.dueAt !== null && record.dueAt <= now;
}

export function withFirstTry(recent: boolean[], isRight: boolean): boolean[] {
  return [...recent, isRight].slice(-recentTries);
}

/** How many right answers in a row would make it secure. */
export function rightAnswersNeeded(record: Tries): number {
  return isSecure(record) ? 0 : 1 + rightAnswersNeeded({ recent: withFirstTry(record?.recent ?? [], true) });
}

export function roadToSecure(record: Tries, { grade }: GradeSubSkillOutline): string {
  const needed = rightAnswersNeeded(record);
  if (needed === 0) return `This skill is secure at ${grade.name}.`;
  const answers = inWords(counted(needed, 'more right answer makes', 'more right answers make'));
  return `${answers} this skill secure at ${grade.name}.`;
}

/** The highest grade that is secure along with all below it. It is an estimate, never a result. */
export function workingGrade(skill: SkillOutline, records: MasteryBySubSkill): Grade | undefined {
  return gradeReached(skill, (subSkillId) => isSecure(records[subSkillId]));
}

export function gradeReached(
  skill: SkillOutline,
  isSecureIn: (subSkillId: number) => boolean,
): Grade | undefined {
  const firstGap = skill.grades.findIndex((subSkill) => !isSecureIn(subSkill.id));
  return skill.grades[(firstGap < 0 ? skill.grades.length : firstGap) - 1]?.grade;
}

export function hasStarted(skill: SkillOutline, records: MasteryBySubSkill): boolean {
  return skill.grades.some((subSkill) => records[subSkill.id]?.recent.length);
}

export interface Standing {
  /** The highest working grade that at least half of the started skills have. */
  grade: Grade | undefined;
  started: number;
  secure: number;
  total: number;
}

export function standingIn(skills: SkillOutline[], records: MasteryBySubSkill): Standing {
  const started = skills.filter((skill) => hasStarted(skill, records));
  const grades = started
    .map((skill) => workingGrade(skill, records))
    .filter((grade) => grade !== undefined)
    .sort((first, second) => second.position - first.position);
  return {
    grade: grades[Math.ceil(started.length / 2) - 1],
    started: started.length,
    secure: grades.length,
    total: skills.length,
  };
}

export function standingLabel({ grade, started }: Pick<Standing, 'grade' | 'started'>): string {
  if (grade) return `Working at ${grade.name}`;
  return started > 0 ? 'Under way' : 'Not started';
}
