import { sql } from 'kysely';
import {
  isEditable,
  rosterOf,
  type TaughtClassroom,
  taughtClassrooms,
} from '#server/domains/classrooms/index.ts';
import { now } from '#server/platform/clock.ts';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import type { SittingSummary } from '#shared/assessments/sittings-api.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import type { Taught } from '../policies.ts';
import { asSitting, type Sitting } from '../records.ts';

const counts = (condition: string): ReturnType<typeof sql<number>> =>
  sql`(select count(*)::integer from responses where sitting_id = sittings.id and ${sql.raw(condition)})`;

/** Latest first. */
export async function summariesIn(
  classrooms: TaughtClassroom[],
  only: { sittingId?: number; studentId?: number } = {},
): Promise<SittingSummary[]> {
  let query = db()
    .selectFrom('sittings')
    .selectAll()
    .select([
      counts('true').as('started'),
      counts('handed_in_at is not null').as('handedIn'),
      counts('handed_in_at is not null and responses.released_at is null').as('waiting'),
    ])
    .where(
      isAnyOf(
        'classroomId',
        classrooms.map(({ id }) => id),
      ),
    )
    .orderBy('opensAt', 'desc')
    .orderBy('id', 'desc');
  if (only.sittingId) query = query.where('id', '=', only.sittingId);
  if (only.studentId)
    query = query.where(
      'id',
      'in',
      db().selectFrom('responses').select('sittingId').where('memberId', '=', only.studentId),
    );
  return (await query.execute()).map(({ started, handedIn, waiting, ...row }) => {
    const [sitting, classroom] = [
      asSitting(row),
      orNotFound(classrooms.find(({ id }) => id === row.classroomId)),
    ];
    return {
      ...sitting,
      classroomId: classroom.id,
      classroomName: classroom.name,
      canEdit: isEditable(classroom),
      marking: sitting.content.marking,
      stage: stageOf(sitting, started - handedIn, waiting),
      opensAt: sitting.opensAt.toISOString(),
      closesAt: sitting.closesAt.toISOString(),
      started,
      handedIn,
      waiting,
    };
  });
}

export async function summariesFor(teacherId: number): Promise<SittingSummary[]> {
  return summariesIn((await taughtClassrooms(teacherId)).filter(({ archivedAt }) => !archivedAt));
}

export async function summaryOf({ classroom, sitting }: Taught): Promise<SittingSummary> {
  return orNotFound((await summariesIn([classroom], { sittingId: sitting.id }))[0]);
}

/** The class's students, less any who sat this paper at another of its sittings. */
export async function candidatesFor({ id, classroomId, commonKey }: Sitting): ReturnType<typeof rosterOf> {
  const roster = await rosterOf(classroomId ?? 0);
  const elsewhere = await db()
    .selectFrom('responses')
    .innerJoin('sittings', 'sittings.id', 'responses.sittingId')
    .select('memberId')
    .where('commonKey', '=', commonKey)
    .where('sittingId', '!=', id)
    .where(
      isAnyOf(
        'memberId',
        roster.map((student) => student.id),
      ),
    )
    .execute();
  const satIds = new Set(elsewhere.map(({ memberId }) => memberId));
  return roster.filter((student) => !satIds.has(student.id));
}

export async function openCatchUpId({ id }: Sitting): Promise<number | null> {
  const found = await db()
    .selectFrom('sittings')
    .select('id')
    .where('followsId', '=', id)
    .where('kind', '=', 'catch-up')
    .where('closesAt', '>', now())
    .executeTakeFirst();
  return found?.id ?? null;
}

function stageOf(
  { opensAt, closesAt, pausedAt, releasedAt, isOnPaper }: Sitting,
  stillSitting: number,
  waiting: number,
): SittingSummary['stage'] {
  if (releasedAt) return waiting > 0 ? 'marking' : 'released';
  if (opensAt > now() && waiting === 0) return 'scheduled';
  return !isOnPaper && (closesAt > now() || pausedAt || stillSitting > 0) ? 'open' : 'marking';
}
