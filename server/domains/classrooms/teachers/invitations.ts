import { type Selectable, sql } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { holdersOf } from '#server/domains/members/index.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db, isoText, transaction } from '#server/platform/db/index.ts';
import { randomToken, sign } from '#server/platform/secrets.ts';
import type { Member } from '#server/platform/sessions.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import type { OfferedClass, TeacherInvitation, teachersApi, Terms } from '#shared/classrooms/teachers-api.ts';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import { day } from '#shared/kit/dates.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, invalid, notFound, orNotFound } from '#shared/kit/errors.ts';
import { withQuery } from '#shared/kit/urls.ts';
import { coTeacherEmail } from '#templates/emails/classrooms.ts';
import { mailOneInvitation } from '../invitation-mail.ts';
import { teacherIdsOf, tellOfPlace, tellTeachers } from '../news.ts';
import { record } from '../record.ts';
import { teacherName } from '../student-classes.ts';
import type { TaughtClassroom } from '../taught-classrooms.ts';
import { type Access, accessFrom, changingTeam, storeAccess } from './team.ts';

type Stored = Selectable<Tables['teacherInvitations']>;

const lifetime = 30 * day;

export async function inviteTeacher(
  classroom: TaughtClassroom,
  sender: Member,
  { email, ...terms }: Terms & { email: string },
): Promise<TeacherInvitation> {
  return send(classroom, sender, email.toLowerCase(), accessFrom(terms));
}

export async function resendTeacherInvitation(
  classroom: TaughtClassroom,
  sender: Member,
  id: number,
): Promise<void> {
  const { email, accessType, endsAt } = orNotFound(
    (await storedFor(classroom)).find((each) => each.id === id),
  );
  if (endsAt && endsAt <= now()) throw conflict('Its last day has passed. Invite them again with a new one.');
  await send(classroom, sender, email, { accessType, endsAt });
}

export async function teacherInvitationsOf(classroom: TaughtClassroom): Promise<TeacherInvitation[]> {
  return (await storedFor(classroom)).map(listed);
}

export async function withdrawTeacherInvitation(classroom: TaughtClassroom, id: number): Promise<void> {
  orNotFound(
    await db()
      .deleteFrom('teacherInvitations')
      .where('classroomId', '=', classroom.id)
      .where('id', '=', id)
      .returning('id')
      .executeTakeFirst(),
  );
}

/** An invitation reaches a member through its mailed token, or an address that they have confirmed. */
export function classesOfferedTo(
  memberId: number,
  token?: string,
): Promise<(OfferedClass & { classroomId: number })[]> {
  return db()
    .selectFrom('teacherInvitations')
    .innerJoin('classrooms', 'classrooms.id', 'teacherInvitations.classroomId')
    .select(['teacherInvitations.id', 'classroomId', 'name as classroomName', teacherName, 'accessType'])
    .select(isoText<string | null>('endsAt').as('endsAt'))
    .where(
      sql<boolean>`(token_hash = ${token ? sign('teacher-invitation', token) : null}
      or email = any(array(select lower(email) from member_emails where member_id = ${memberId} and confirmed_at is not null)))`,
    )
    .where('declinedAt', 'is', null)
    .where('removedAt', 'is', null)
    .where('sentAt', '>', fromNow(-lifetime))
    .where((row) => row.or([row('endsAt', 'is', null), row('endsAt', '>', now())]))
    .orderBy('teacherInvitations.id')
    .execute();
}

export async function answerTeacherInvitation(
  memberId: number,
  { id, accept, token }: ParsedInputOf<typeof teachersApi.answerInvitation>,
): Promise<{ url: string }> {
  const find = async (): Promise<OfferedClass & { classroomId: number }> => {
    const offer = (await classesOfferedTo(memberId, token)).find((each) => each.id === id);
    if (!offer) throw notFound('That invitation is no longer open.');
    return offer;
  };
  const { classroomId, classroomName } = await find();
  await changingTeam(classroomId, async () => {
    const { accessType, endsAt } = await find();
    if ((await teacherIdsOf(classroomId)).includes(memberId))
      throw conflict(`You already teach ${classroomName}. This invitation is for a colleague.`);
    await tellTeachers(classroomId, 'owners', {
      topic: `teacher-invitation:${id}`,
      title: `An invitation to teach ${classroomName} was ${accept ? 'accepted' : 'declined'}`,
      detail: 'Its teachers are listed under Settings.',
      url: classroomUrl(classroomId, 'settings'),
    });
    await record(
      { id: classroomId, teacherId: memberId },
      accept ? 'invitation-accepted' : 'invitation-declined',
      { memberId, accessType },
    );
    if (accept) {
      await db().deleteFrom('teacherInvitations').where('id', '=', id).execute();
      await storeAccess(classroomId, memberId, { accessType, endsAt: endsAt ? new Date(endsAt) : null });
    } else {
      await db().updateTable('teacherInvitations').set({ declinedAt: now() }).where('id', '=', id).execute();
    }
  });
  return { url: accept ? classroomUrl(classroomId) : '/classrooms' };
}

/** Inviting an address again replaces its invitation, and the older link stops working. */
function send(
  classroom: TaughtClassroom,
  sender: Member,
  email: string,
  access: Access,
): Promise<TeacherInvitation> {
  return transaction(async () => {
    const [holder] = await holdersOf([email]);
    if (holder && (await teacherIdsOf(classroom.id)).includes(holder.memberId))
      throw invalid({ email: 'That teacher is already in this class.' });
    const token = randomToken();
    const fresh = {
      ...access,
      tokenHash: sign('teacher-invitation', token),
      sentAt: now(),
      declinedAt: null,
    };
    const stored = await db()
      .insertInto('teacherInvitations')
      .values({ classroomId: classroom.id, email, ...fresh })
      .onConflict((existing) => existing.columns(['email', 'classroomId']).doUpdateSet(fresh))
      .returningAll()
      .executeTakeFirstOrThrow();
    const url = absoluteUrl(withQuery('/classrooms/invitation', { token }));
    const about = {
      teacherName: `${sender.firstName} ${sender.lastName}`,
      classroomName: classroom.name,
      ...access,
      url,
    };
    await mailOneInvitation(sender, { to: email, ...coTeacherEmail(about) });
    await record(classroom, 'teacher-invited', { accessType: access.accessType });
    if (holder?.confirmed) {
      const news = {
        title: `You are invited to teach ${classroom.name}`,
        detail: 'Accept or decline it.',
        url: '/classrooms',
      };
      await tellOfPlace([holder.memberId], classroom.id, news);
    }
    return listed(stored);
  });
}

function storedFor({ id }: TaughtClassroom): Promise<Stored[]> {
  return db()
    .selectFrom('teacherInvitations')
    .selectAll()
    .where('classroomId', '=', id)
    .orderBy('id')
    .execute();
}

function listed({ id, email, accessType, endsAt, sentAt, declinedAt }: Stored): TeacherInvitation {
  const hasExpired = sentAt <= fromNow(-lifetime) || (endsAt !== null && endsAt <= now());
  const status = declinedAt ? 'Declined' : hasExpired ? 'Expired' : 'Pending';
  return {
    ID: id,
    email,
    status,
    accessType,
    endsAt: endsAt?.toISOString() ?? null,
    sentAt: sentAt.toISOString(),
  };
}
