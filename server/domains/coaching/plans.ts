import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { workDone } from '#server/domains/learning/index.ts';
import { now } from '#server/platform/clock.ts';
import { db, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import { daysBetween, mondayOf } from '#shared/coaching/days.ts';
import { minutesIn } from '#shared/coaching/minutes.ts';
import { missingFor } from '#shared/coaching/needs.ts';
import { planWeek, type Situation } from '#shared/coaching/planner.ts';
import { catchUpNote } from '#shared/coaching/reasons.ts';
import { plan } from '#shared/coaching/schemas.ts';
import { id } from '#shared/kit/fields.ts';

const storedPlan = z.extend(plan, { catchUp: z.nullable(z.string()), doneEarlierIds: z.array(id) });

export type KeptPlan = z.output<typeof storedPlan> & { doneIds: number[] };
type Latest = KeptPlan & { week: string; basis: string; activityIds: number[] };
type Circumstances = Omit<Situation, 'doneIds'>;

/** The plan stays put while the student works through it. It is made again each week, and when what it rests on changes. */
export function planFor(memberId: number, today: string, circumstances: Circumstances): Promise<KeptPlan> {
  const [week, basis] = [mondayOf(today), basisOf(circumstances)];
  return transaction(async () => {
    await lockUntilCommit(`coaching:${memberId}`);
    const latest = await latestPlan(memberId);
    if (latest?.week === week && latest.basis === basis) return latest;
    const carried = carriedFrom(latest, week);
    const done = carried.doneEarlierIds.flatMap(
      (each) => catalogue().placesByActivityId.get(each)?.activity ?? [],
    );
    const minutes = circumstances.minutes - minutesIn(done);
    const made = { ...planWeek({ ...circumstances, minutes, doneIds: carried.doneEarlierIds }), ...carried };
    const activityIds = made.shares.flatMap((share) => share.activityIds);
    const row = { week, basis, activityIds, plannedAt: now(), plan: JSON.stringify(made) };
    await db()
      .insertInto('coachingPlans')
      .values({ memberId, ...row })
      .onConflict((conflict) => conflict.column('memberId').doUpdateSet(row))
      .execute();
    return { ...made, doneIds: [] };
  });
}

function carriedFrom(latest: Latest | undefined, week: string): Pick<KeptPlan, 'catchUp' | 'doneEarlierIds'> {
  if (!latest) return { catchUp: null, doneEarlierIds: [] };
  const { catchUp, doneEarlierIds, doneIds, activityIds } = latest;
  const allDone = [...doneEarlierIds, ...doneIds];
  if (latest.week === week) return { catchUp, doneEarlierIds: allDone };
  const planned = doneEarlierIds.length + activityIds.length;
  return {
    catchUp: catchUpNote(allDone.length, planned, daysBetween(latest.week, week) / 7),
    doneEarlierIds: [],
  };
}

/** Exams count by their day and whether it has gone, so that a new day alone changes nothing. */
function basisOf({ goal, results, candidates, minutes }: Circumstances): string {
  const own = candidates
    .filter(({ isOwn }) => isOwn)
    .map(({ outline, exam }) => [outline.id, exam?.date, exam && exam.daysLeft < 0]);
  const facts = JSON.stringify([goal, minutes, missingFor(goal, results), own]);
  return createHash('sha256').update(facts).digest('base64url');
}

async function latestPlan(memberId: number): Promise<Latest | undefined> {
  const done = workDone({
    memberId: 'coachingPlans.memberId',
    among: 'coachingPlans.activityIds',
    since: 'coachingPlans.plannedAt',
  });
  const row = await db()
    .selectFrom('coachingPlans')
    .select(['week', 'basis', 'activityIds', 'plan', done.as('done')])
    .where('memberId', '=', memberId)
    .executeTakeFirst();
  return (
    row && { ...row, ...storedPlan.parse(row.plan), doneIds: row.done.map(({ activityId }) => activityId) }
  );
}
