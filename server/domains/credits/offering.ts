import { sql } from 'kysely';
import { summariesFor } from '#server/domains/assessments/index.ts';
import { verifiedSchoolId } from '#server/domains/members/index.ts';
import { notify } from '#server/domains/notifications/index.ts';
import { audit } from '#server/platform/audit.ts';
import { db, isAnyOf, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import type { PaperContent } from '#shared/assessments/schemas.ts';
import type { Offerable } from '#shared/credits/api.ts';
import { creditsUrl } from '#shared/credits/urls.ts';
import { conflict, forbidden, orNotFound } from '#shared/kit/errors.ts';
import { groupBy } from '#shared/kit/lists.ts';
import { counted } from '#shared/kit/text.ts';
import { fullName } from '#shared/members/names.ts';
import { factsWithId } from './facts.ts';

/** First sittings that the teacher can edit, of papers that give a grade in an internal standard. */
export async function offerableBy(teacherId: number): Promise<(Offerable & { classroomId: number })[]> {
  const sittings = (await summariesFor(teacherId)).filter(({ kind, canEdit }) => kind === 'first' && canEdit);
  const ids = sittings.map(({ id }) => id);
  const papers = await db()
    .selectFrom('sittings')
    .leftJoin('creditOffers', 'sittingId', 'id')
    .select(['id', 'content', 'sittingId as offerId'])
    .where(isAnyOf('id', ids))
    .execute();
  const enrolledIn = groupBy(await enrolledFor(ids), 'sittingId');
  return sittings.flatMap((sitting) => {
    const { content, offerId } = orNotFound(papers.find(({ id }) => id === sitting.id));
    const { standardId, marking, cutScores } = content as PaperContent;
    const facts = factsWithId(standardId);
    if (facts?.mode !== 'internal' || (marking !== 'holistic' && cutScores.length === 0)) return [];
    return {
      ...sitting,
      standard: `${facts.name} ${facts.standard}`,
      credits: facts.credits,
      isOffered: offerId !== null,
      enrolled: enrolledIn(sitting.id).map(fullName),
    };
  });
}

export async function setOffered(teacherId: number, sittingId: number, isOffered: boolean): Promise<void> {
  await transaction(async () => {
    await lockUntilCommit(`credit-offer:${sittingId}`);
    const sitting = orNotFound((await offerableBy(teacherId)).find(({ id }) => id === sittingId));
    if (!(await verifiedSchoolId(teacherId)))
      throw forbidden('Only a school can offer credits. Get verified under School first.');
    if (sitting.isOffered === isOffered) return;
    if (sitting.enrolled.length > 0)
      throw conflict('Students have enrolled for these credits, so the offer has to stand.');
    await audit(isOffered ? 'credits.offered' : 'credits.offer-ended', {
      actorId: teacherId,
      details: { sittingId },
    });
    if (isOffered) await announce(sitting);
    else await db().deleteFrom('creditOffers').where('sittingId', '=', sittingId).execute();
  });
}

async function announce({
  id,
  classroomId,
  title,
  standard,
  credits,
}: Offerable & { classroomId: number }): Promise<void> {
  await db().insertInto('creditOffers').values({ sittingId: id }).execute();
  const students = await db()
    .selectFrom('classroomStudents')
    .select('memberId')
    .where('classroomId', '=', classroomId)
    .execute();
  await notify(
    students.map(({ memberId }) => memberId),
    {
      topic: `credit-offer:${id}`,
      title: `${title} can earn you ${counted(credits, 'credit')}`,
      detail: `Enrol for ${standard} before you sit it.`,
      url: creditsUrl,
    },
  );
}

/** By the names that the class has for them. */
function enrolledFor(
  sittingIds: number[],
): Promise<{ sittingId: number; firstName: string; surname: string }[]> {
  return db()
    .selectFrom('creditEntries as entry')
    .innerJoin('sittings', 'sittings.id', 'sittingId')
    .leftJoin('classroomStudents as student', (join) =>
      join
        .onRef('student.classroomId', '=', 'sittings.classroomId')
        .onRef('student.memberId', '=', 'entry.memberId'),
    )
    .select([
      'sittingId',
      sql<string>`coalesce(first_name, 'A former')`.as('firstName'),
      sql<string>`coalesce(surname, 'student')`.as('surname'),
    ])
    .where(isAnyOf('sittingId', sittingIds))
    .where('enrolledAt', 'is not', null)
    .orderBy('surname')
    .execute();
}
