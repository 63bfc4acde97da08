import { sql } from 'kysely';
import { confirmedEmailsOf, staffIds } from '#server/domains/members/index.ts';
import { notify, withdrawNews } from '#server/domains/notifications/index.ts';
import { audit } from '#server/platform/audit.ts';
import { now } from '#server/platform/clock.ts';
import { db, isoText, transaction } from '#server/platform/db/index.ts';
import type { Member } from '#server/platform/sessions.ts';
import { conflict, forbidden, orNotFound } from '#shared/kit/errors.ts';
import type { RecruiterRequest } from '#shared/pathways/recruiters-api.ts';
import { recruiterUrl, staffRecruitersUrl } from '#shared/pathways/urls.ts';
import { institutionNamed } from '../institutions.ts';

type Status = RecruiterRequest['status'];

/** One member's, or else all that are waiting or approved. */
export function recruiterRequests(memberId?: number): Promise<RecruiterRequest[]> {
  const all = db()
    .selectFrom('recruiters')
    .innerJoin('members', 'members.id', 'recruiters.memberId')
    .leftJoin('institutions', 'institutions.id', 'institutionId')
    .leftJoin('memberEmails', (join) =>
      join
        .onRef('memberEmails.memberId', '=', 'members.id')
        .on('isPrimary', '=', true)
        .on('confirmedAt', 'is not', null),
    )
    .select(['members.id', 'email', 'jobTitle', 'status', isoText('requestedAt').as('requestedAt')])
    .select(sql<string>`first_name || ' ' || last_name`.as('name'))
    .select(sql<string>`coalesce(institutions.name, asked_for)`.as('institution'))
    .orderBy('recruiters.requestedAt');
  return (
    memberId ? all.where('members.id', '=', memberId) : all.where('status', 'in', ['Pending', 'Accepted'])
  ).execute();
}

export function requestApproval(
  member: Member,
  { institution, jobTitle }: { institution: string; jobTitle: string },
): Promise<RecruiterRequest> {
  const request = { askedFor: institution, jobTitle, status: 'Pending' as const, requestedAt: now() };
  return transaction(async () => {
    if ((await confirmedEmailsOf(member.id)).length === 0)
      throw forbidden('Confirm your work email first, so that we can check who you are.');
    const saved = await db()
      .insertInto('recruiters')
      .values({ memberId: member.id, ...request })
      .onConflict((existing) =>
        existing.column('memberId').doUpdateSet(request).where('recruiters.status', '!=', 'Accepted'),
      )
      .returning('memberId')
      .executeTakeFirst();
    if (!saved) throw conflict('You are already approved. Contact us to change your institution.');
    await notify(await staffIds(), {
      topic: `recruiter-request:${member.id}`,
      title: `${member.firstName} ${member.lastName} asks to recruit`,
      detail: `For ${institution}.`,
      url: staffRecruitersUrl,
    });
    return orNotFound((await recruiterRequests(member.id))[0]);
  });
}

export function approveRecruiter(staff: Member, memberId: number, institutionName: string): Promise<void> {
  return transaction(async () => {
    if ((await lockStatus(memberId)) !== 'Pending') throw conflict('That request has already been decided.');
    const { id, name } = await institutionNamed(institutionName);
    await decide(
      staff,
      memberId,
      { status: 'Accepted', institutionId: id },
      `You are approved to recruit for ${name}`,
    );
  });
}

export function refuseRecruiter(staff: Member, memberId: number): Promise<void> {
  return transaction(async () => {
    const status = await lockStatus(memberId);
    if (status === 'Pending')
      await decide(
        staff,
        memberId,
        { status: 'Declined', institutionId: null },
        'Your request to recruit was declined',
      );
    if (status === 'Accepted')
      await decide(
        staff,
        memberId,
        { status: 'Removed', institutionId: null },
        'Your approval to recruit has ended',
      );
  });
}

async function lockStatus(memberId: number): Promise<Status> {
  return orNotFound(
    await db()
      .selectFrom('recruiters')
      .select('status')
      .where('memberId', '=', memberId)
      .forUpdate()
      .executeTakeFirst(),
  ).status;
}

async function decide(
  staff: Member,
  memberId: number,
  decision: { status: Status; institutionId: number | null },
  title: string,
): Promise<void> {
  await db().updateTable('recruiters').set(decision).where('memberId', '=', memberId).execute();
  await audit(`recruiter.${decision.status.toLowerCase()}`, {
    actorId: staff.id,
    memberId,
    details: decision,
  });
  await withdrawNews([`recruiter-request:${memberId}`]);
  await notify([memberId], {
    topic: 'recruiter-decision',
    title,
    detail: 'Decided by our staff.',
    url: recruiterUrl,
  });
}
