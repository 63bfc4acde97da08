import { sql } from 'kysely';
import { joinSchoolClasses } from '#server/domains/classrooms/index.ts';
import { confirmedEmailsOf } from '#server/domains/members/index.ts';
import { notify } from '#server/domains/notifications/index.ts';
import { audit } from '#server/platform/audit.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { MemberQuery } from '#server/platform/db/read-together.ts';
import { randomToken, sign } from '#server/platform/secrets.ts';
import type { Member } from '#server/platform/sessions.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { notFound } from '#shared/kit/errors.ts';
import { domainsIn, isOnDomains } from '#shared/schools/domains.ts';
import type { Joined, LicenceOffer, rollApi } from '#shared/schools/roll-api.ts';
import { schoolUrl } from '#shared/schools/urls.ts';
import { changeSettings, lockSchool } from '../settings.ts';
import { adminsOf } from '../teachers/records.ts';
import { fillSeats, freeSeatsOf } from './records.ts';

interface Link {
  token: string;
  schoolId: number;
  schoolName: string;
  domains: string[];
  isOnDomain: boolean;
}

/** An offer reaches a member through the school's student id, its mailed token, or an address that they have confirmed. */
export function offersQuery(
  memberId: number,
  token?: string,
): ReturnType<MemberQuery<LicenceOffer & { schoolId: number }>> {
  const byToken = token ? sql`or token_hash = ${sign('school-offer', token)}` : sql``;
  return db()
    .selectFrom('schoolStudents')
    .select(['id', 'schoolId', sql<string>`(select name from schools where id = school_id)`.as('schoolName')])
    .where(
      sql<boolean>`state = 'invited' and (member_id = ${memberId} ${byToken}
      or email = any(array(select lower(email) from member_emails where member_id = ${memberId} and confirmed_at is not null)))`,
    );
}

export function answerOffer(
  memberId: number,
  { id, accept, token }: ParsedInputOf<typeof rollApi.answerOffer>,
): Promise<Joined | null> {
  return transaction(async () => {
    const offer = (await offersQuery(memberId, token).execute()).find((each) => each.id === id);
    if (offer) await lockSchool(offer.schoolId);
    const entry =
      offer &&
      (await db()
        .selectFrom('schoolStudents')
        .selectAll()
        .where('id', '=', id)
        .where('state', '=', 'invited')
        .executeTakeFirst());
    if (!entry) throw notFound('That invitation is no longer open.');
    const { schoolId } = entry;
    if (!accept)
      return db()
        .deleteFrom('schoolStudents')
        .where('id', '=', id)
        .execute()
        .then(() => null);
    // They may also have asked by the school's link. The school's own record of them is the one to keep.
    const other = await db()
      .deleteFrom('schoolStudents')
      .where('schoolId', '=', schoolId)
      .where('memberId', '=', memberId)
      .where('id', '!=', id)
      .returning('hasSeat')
      .executeTakeFirst();
    const joined = { state: 'member' as const, hasSeat: entry.hasSeat || other?.hasSeat === true };
    await db()
      .updateTable('schoolStudents')
      .set({ ...joined, memberId, tokenHash: null })
      .where('id', '=', id)
      .execute();
    await fillSeats(schoolId);
    await joinSchoolClasses(schoolId, { ...entry, memberId });
    await audit('school.joined', { actorId: memberId, memberId, details: { schoolId } });
    return joined;
  });
}

export async function linkFor(memberId: number, token: string): Promise<Link | undefined> {
  const found = await db()
    .selectFrom('schoolSettings')
    .innerJoin('schools', 'schools.id', 'schoolSettings.schoolId')
    .select(['schoolId', 'name as schoolName', 'studentDomains as domains'])
    .where('joinToken', '=', token)
    .executeTakeFirst();
  return (
    found && { ...found, token, isOnDomain: (await schoolAddressOf(memberId, found.domains)) !== undefined }
  );
}

/** Without a confirmed address on the school's domains, it is a request. Asking again changes nothing but that. */
export function joinByLink(
  { id: memberId, firstName, lastName }: Member,
  token: string,
): Promise<Joined | null> {
  return transaction(async () => {
    const link = await linkFor(memberId, token);
    if (!link) throw notFound('That link is closed, or has been replaced. Ask your school for the new one.');
    const { schoolId, isOnDomain } = link;
    await lockSchool(schoolId);
    const offer = (await offersQuery(memberId).execute()).find((each) => each.schoolId === schoolId);
    if (offer) return answerOffer(memberId, { id: offer.id, accept: true });
    const before = await db()
      .selectFrom('schoolStudents')
      .select(['state', 'hasSeat'])
      .where('schoolId', '=', schoolId)
      .where('memberId', '=', memberId)
      .executeTakeFirst();
    if (before?.state === 'member') return { state: 'member', hasSeat: before.hasSeat };
    const joined: Joined = {
      state: isOnDomain ? 'member' : 'requested',
      hasSeat: isOnDomain && (await freeSeatsOf(schoolId)) > 0,
    };
    // An unconfirmed address is left out, or the school's next list could take this student for its holder.
    const email =
      (await schoolAddressOf(memberId, link.domains)) ?? (await confirmedEmailsOf(memberId))[0] ?? null;
    await db()
      .insertInto('schoolStudents')
      .values({ schoolId, memberId, firstName, surname: lastName, email, ...joined })
      .onConflict((clash) => clash.columns(['memberId', 'schoolId']).doUpdateSet({ ...joined, email }))
      .execute();
    await audit(isOnDomain ? 'school.joined' : 'school.asked', {
      actorId: memberId,
      memberId,
      details: { schoolId },
    });
    const news = {
      topic: 'student-requests',
      title: 'A student has asked to join your school',
      detail: 'They used the school’s link.',
      url: schoolUrl('students'),
    };
    await (isOnDomain
      ? fillSeats(schoolId)
      : notify(
          (await adminsOf(schoolId)).map((admin) => admin.memberId),
          news,
        ));
    return joined;
  });
}

export function setLink(
  schoolId: number,
  { link, domains }: Omit<ParsedInputOf<typeof rollApi.setLink>, 'id'>,
): Promise<void> {
  return changeSettings(schoolId, {
    ...(link && { joinToken: link === 'new' ? randomToken().slice(0, 22) : null }),
    ...(domains !== undefined && { studentDomains: domainsIn(domains) }),
  });
}

async function schoolAddressOf(memberId: number, domains: string[]): Promise<string | undefined> {
  return (await confirmedEmailsOf(memberId)).find((email) => isOnDomains(email, domains));
}
