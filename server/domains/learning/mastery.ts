import { now } from '#server/platform/clock.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import { db, isAnyOf, isoText } from '#server/platform/db/index.ts';
import type { MemberQuery } from '#server/platform/db/read-together.ts';
import type { SkillOutline } from '#shared/curriculum/outline.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { bySubSkill, isSecure, type Mastery, recentTries } from '#shared/learning/mastery.ts';
import type { Learner } from '#shared/learning/next-step.ts';
import { byActivity } from '#shared/learning/progress.ts';
import { progressQuery } from './progress.ts';
import { afterCorrection, afterFirstTry, type Memory } from './review-schedule.ts';

const columns = [
  'subSkillId',
  'recent',
  'isStart',
  isoText<string | null>('masteries.dueAt').as('dueAt'),
] as const;

export const masteryQuery: MemberQuery<Mastery> = (memberId) =>
  db().selectFrom('masteries').select(columns).where('memberId', '=', memberId);

export function masteryOf(memberId: number): Promise<Mastery[]> {
  return masteryQuery(memberId).execute();
}

export async function learnerOf(memberId: number): Promise<Learner> {
  return {
    progress: byActivity(await progressQuery(memberId).execute()),
    mastery: bySubSkill(await masteryOf(memberId)),
  };
}

type Identity = { memberId: number; subSkillId: number };

/** All that is kept about a member's first tries in one sub-skill. */
export interface TryRecord extends Memory {
  misconceptions: string[];
  unsecuredTries: number;
}

export interface FirstTry {
  isRight: boolean;
  misconception: string | null;
}

export const untried: TryRecord = { recent: [], schedule: null, misconceptions: [], unsecuredTries: 0 };

const readRecord = compiledOnce(({ memberId, subSkillId }: Identity) =>
  db()
    .selectFrom('masteries')
    .select(['recent', 'schedule', 'misconceptions', 'unsecuredTries', 'lastTriedAt'])
    .where('memberId', '=', memberId)
    .where('subSkillId', '=', subSkillId),
);

const storeRecord = compiledOnce(({ memberId, subSkillId, ...changes }: Identity & StoredRecord) =>
  db()
    .insertInto('masteries')
    .values({ memberId, subSkillId, ...changes })
    .onConflict((conflict) => conflict.columns(['memberId', 'subSkillId']).doUpdateSet(changes))
    .returning(columns),
);

/** Call it as the learner, since it reads before it writes. */
export async function recordFirstTry(
  memberId: number,
  subSkillId: number,
  given: FirstTry,
): Promise<Mastery> {
  const [before = untried] = (await readRecord({ memberId, subSkillId })).rows as TryRecord[];
  return replaceRecord({ memberId, subSkillId }, before, withTry(before, given, now()), now());
}

/** Counts one of the recent first tries as right after all. Call it as the learner. */
export async function correctFirstTry(memberId: number, subSkillId: number, triesAgo: number): Promise<void> {
  const [before] = (await readRecord({ memberId, subSkillId })).rows as (TryRecord & { lastTriedAt: Date })[];
  if (before?.recent.at(-1 - triesAgo) !== false) return;
  const recent = before.recent.with(-1 - triesAgo, true);
  const after = {
    recent,
    misconceptions: before.misconceptions.with(-1 - triesAgo, ''),
    unsecuredTries: isSecure({ recent }) ? 0 : before.unsecuredTries,
    schedule: afterCorrection(before, recent, now()),
  };
  await replaceRecord({ memberId, subSkillId }, before, after, before.lastTriedAt);
}

async function replaceRecord(
  { memberId, subSkillId }: Identity,
  before: TryRecord,
  after: TryRecord,
  lastTriedAt: Date,
): Promise<Mastery> {
  if (isMilestone(before, after)) {
    const change = { memberId, subSkillId, isSecure: isSecure(after), changedAt: now() };
    await db().insertInto('masteryChanges').values(change).execute();
  }
  return orNotFound((await storeRecord({ memberId, subSkillId, ...asStored(after, lastTriedAt) })).rows[0]);
}

export function withTry(before: TryRecord, { isRight, misconception }: FirstTry, moment: Date): TryRecord {
  const memory = afterFirstTry(before, isRight, moment);
  return {
    ...memory,
    misconceptions: [...before.misconceptions, misconception ?? ''].slice(-recentTries),
    unsecuredTries: isSecure(memory) ? 0 : before.unsecuredTries + 1,
  };
}

export function isMilestone(before: TryRecord, after: TryRecord): boolean {
  return before.recent.length === 0 || isSecure(before) !== isSecure(after);
}

type StoredRecord = Omit<TryRecord, 'schedule'> & {
  schedule: string | null;
  dueAt: Date | null;
  lastTriedAt: Date;
};

export function asStored({ schedule, ...record }: TryRecord, lastTriedAt: Date): StoredRecord {
  return {
    ...record,
    schedule: schedule && JSON.stringify(schedule),
    dueAt: schedule && new Date(schedule.due),
    lastTriedAt,
  };
}

/** Replaces the starting places in some skills. */
export async function recordStarts(
  memberId: number,
  skills: SkillOutline[],
  startIds: number[],
): Promise<void> {
  const subSkillIds = skills.flatMap((skill) => skill.grades.map(({ id }) => id));
  await db()
    .updateTable('masteries')
    .set({ isStart: false })
    .where('memberId', '=', memberId)
    .where(isAnyOf('subSkillId', subSkillIds))
    .execute();
  await db()
    .insertInto('masteries')
    .values(startIds.map((subSkillId) => ({ memberId, subSkillId, isStart: true })))
    .onConflict((conflict) => conflict.columns(['memberId', 'subSkillId']).doUpdateSet({ isStart: true }))
    .execute();
}
