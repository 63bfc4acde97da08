import { sql } from 'kysely';
import { asStudentAssessments, assessmentsOf } from '#server/domains/assessments/index.ts';
import { audit } from '#server/platform/audit.ts';
import { now } from '#server/platform/clock.ts';
import { db, isAnyOf, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import type { MemberQuery } from '#server/platform/db/read-together.ts';
import type { StudentAssessment } from '#shared/assessments/sit-api.ts';
import type { Offer } from '#shared/credits/api.ts';
import { conflict, orNotFound } from '#shared/kit/errors.ts';
import { factsWithId } from './facts.ts';

const stepsOnceEnrolled: Record<StudentAssessment['state'], Offer['step']> = {
  upcoming: 'sit',
  open: 'sit',
  sitting: 'sit',
  'handed-in': 'wait',
  released: 'released',
  missed: 'missed',
};

/** Those that the student has enrolled for, or still can. */
export async function offersFor(memberId: number): Promise<Offer[]> {
  const assessments = asStudentAssessments(await assessmentsOf(memberId).execute());
  const rows = await db()
    .selectFrom('sittings')
    .innerJoin('creditOffers as offer', (join) =>
      join.on(sql<boolean>`offer.sitting_id = coalesce(follows_id, sittings.id)`),
    )
    .select([
      'sittings.id as sittingId',
      'offer.sittingId as id',
      sql<number>`(content ->> 'standardId')::integer`.as('standardId'),
    ])
    .where(
      isAnyOf(
        'sittings.id',
        assessments.map(({ id }) => id),
      ),
    )
    .orderBy('opensAt')
    .execute();
  if (rows.length === 0) return [];
  const [enrolledIds, isReady] = [await enrolledOfferIds(memberId), await hasProfile(memberId)];
  // Of an offer's sittings, the latest is the one that counts.
  return [...new Map(rows.map((row) => [row.id, row])).values()].flatMap(({ id, sittingId, standardId }) => {
    const { title, classroomName, detail, state } = orNotFound(
      assessments.find((assessment) => assessment.id === sittingId),
    );
    const facts = factsWithId(standardId);
    const isEnrolled = enrolledIds.includes(id);
    if (!facts || !(isEnrolled || state === 'upcoming' || state === 'open')) return [];
    const step = isEnrolled ? stepsOnceEnrolled[state] : isReady ? 'enrol' : 'profile';
    return {
      id,
      sittingId,
      title,
      classroomName,
      detail,
      step,
      standard: `${facts.name} ${facts.standard}`,
      credits: facts.credits,
    };
  });
}

/** Keeps the time at which the student first reached each step, for the funnel. */
export async function noteSteps(memberId: number, offers: Offer[]): Promise<void> {
  if (offers.length === 0) return;
  await db()
    .insertInto('creditEntries')
    .values(
      offers.map(({ id, step }) => ({
        sittingId: id,
        memberId,
        seenAt: now(),
        profileAt: step === 'profile' ? null : now(),
      })),
    )
    .onConflict((existing) =>
      existing
        .columns(['sittingId', 'memberId'])
        .doUpdateSet({ profileAt: sql`coalesce(credit_entries.profile_at, excluded.profile_at)` }),
    )
    .execute();
}

export function setEnrolled(memberId: number, offerId: number, isEnrolled: boolean): Promise<void> {
  return transaction(async () => {
    await lockUntilCommit(`credit-offer:${offerId}`);
    const offer = orNotFound((await offersFor(memberId)).find(({ id }) => id === offerId));
    if (offer.step === 'profile') throw conflict('Fill in your NCEA details first, on your account page.');
    // Otherwise a student could see how it went, and only then decide whether it counts.
    if (await hasStarted(memberId, offerId))
      throw conflict('You have started this assessment, so your enrolment cannot change.');
    await noteSteps(memberId, [offer]);
    await db()
      .updateTable('creditEntries')
      .set({ enrolledAt: isEnrolled ? now() : null })
      .where('sittingId', '=', offerId)
      .where('memberId', '=', memberId)
      .execute();
    await audit(isEnrolled ? 'credits.enrolled' : 'credits.withdrawn', {
      actorId: memberId,
      memberId,
      details: { sittingId: offerId },
    });
  });
}

export const entriesQuery: MemberQuery<{ sittingId: number }> = (memberId) =>
  db()
    .selectFrom('creditEntries')
    .select('sittingId')
    .where('memberId', '=', memberId)
    .where('enrolledAt', 'is not', null);

export async function enrolledOfferIds(memberId: number): Promise<number[]> {
  return (await entriesQuery(memberId).execute()).map(({ sittingId }) => sittingId);
}

async function hasProfile(memberId: number): Promise<boolean> {
  return (
    (await db().selectFrom('nceaProfiles').select('memberId').where('memberId', '=', memberId).execute())
      .length > 0
  );
}

async function hasStarted(memberId: number, offerId: number): Promise<boolean> {
  const scripts = await db()
    .selectFrom('responses')
    .innerJoin('sittings', 'sittings.id', 'sittingId')
    .select('responses.id')
    .where('memberId', '=', memberId)
    .where(sql<boolean>`coalesce(follows_id, sittings.id) = ${offerId}`)
    .execute();
  return scripts.length > 0;
}
