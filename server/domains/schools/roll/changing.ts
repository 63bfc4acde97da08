import { studentsInSchool } from '#server/domains/classrooms/index.ts';
import { addressesOf, reissueSignInCode, type Slip, unusedSlips } from '#server/domains/members/index.ts';
import { notify } from '#server/domains/notifications/index.ts';
import { audit } from '#server/platform/audit.ts';
import { db, isAnyOf, transaction } from '#server/platform/db/index.ts';
import { randomToken, sign } from '#server/platform/secrets.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import { billingUrl } from '#shared/billing/urls.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, orNotFound } from '#shared/kit/errors.ts';
import { groupBy, unique } from '#shared/kit/lists.ts';
import { counted } from '#shared/kit/text.ts';
import { bySurname } from '#shared/members/names.ts';
import type { rollApi } from '#shared/schools/roll-api.ts';
import { joinSchoolUrl } from '#shared/schools/urls.ts';
import type { AtSchool } from '../policies.ts';
import { lockSchool } from '../settings.ts';
import { repeatedMail } from '../teachers/inviting.ts';
import { addToRoll, mailClaimLinks, mailStudents } from './admitting.ts';
import { fillSeats, freeSeatsOf, type RollEntry, rollOf, setSeats } from './records.ts';

type Actor = Pick<AtSchool, 'member' | 'school'>;

export function changeRoll(
  { member, school }: Actor,
  { action, studentIds }: ParsedInputOf<typeof rollApi.change>,
): Promise<void> {
  return transaction(async () => {
    await lockSchool(school.id);
    const entries = await entriesIn(school.id, studentIds);
    if (action === 'remove') return takeOffRoll(school.id, studentIds, member.id);
    if (action === 'approve')
      await approve(
        school,
        entries.filter(({ state }) => state === 'requested'),
      );
    else if (action === 'give-seat')
      await giveSeats(
        school.id,
        entries.filter(({ hasSeat }) => !hasSeat),
      );
    else await setSeats(studentIds, false);
    await fillSeats(school.id);
    await audit(
      `school.${action}`,
      ...entries.map(({ memberId }) => ({
        actorId: member.id,
        memberId: memberId ?? undefined,
        details: { schoolId: school.id },
      })),
    );
  });
}

/** Their account, work and classes stay. */
export async function takeOffRoll(schoolId: number, entryIds: number[], actorId: number): Promise<void> {
  const gone = await db()
    .deleteFrom('schoolStudents')
    .where('schoolId', '=', schoolId)
    .where(isAnyOf('id', entryIds))
    .returning('memberId')
    .execute();
  if (gone.length > 0) await fillSeats(schoolId);
  await audit(
    'school.student-removed',
    ...gone.map(({ memberId }) => ({ actorId, memberId: memberId ?? undefined, details: { schoolId } })),
  );
}

export function addFromClasses({ member, school }: Actor): Promise<{ added: number }> {
  return transaction(async () => {
    await lockSchool(school.id);
    const [roll, free] = [await rollOf(school.id), await freeSeatsOf(school.id)];
    const known = new Set(roll.flatMap(({ memberId, email }) => [memberId ?? [], email ?? []].flat()));
    const missing = (await studentsInSchool(school.id, { isRunningOnly: true })).filter(
      ({ memberId, email }) => !known.has(memberId) && !known.has(email?.toLowerCase() ?? ''),
    );
    const arrivals = [...new Map(missing.map((student) => [student.memberId, student])).values()];
    await addToRoll(
      school,
      arrivals.map((student, index) => ({ ...student, isIn: student.isManaged, getsSeat: index < free })),
      member.id,
    );
    return { added: arrivals.length };
  });
}

/** A managed account's link goes only to the address that it was made with, or the roll could be used to take it over. */
export function resendToStudent({ school }: Actor, id: number): Promise<void> {
  return transaction(async () => {
    const { memberId, isManaged, state, firstName, email: listed } = await entryIn(school.id, id);
    const email = isManaged && memberId ? (await addressesOf(memberId))[0]?.email : listed;
    if (state !== 'invited' && !isManaged) throw conflict('This student has no invitation waiting.');
    if (!email)
      throw conflict(
        isManaged
          ? 'Their account has no email. Give them a sign-in slip.'
          : 'You gave no email for this student. The invitation is on their home page.',
      );
    await repeatedMail.spend(`${school.id}:${email.toLowerCase()}`);
    if (isManaged && memberId) return mailClaimLinks(school, [{ memberId, firstName, email }]);
    const token = randomToken();
    await db()
      .updateTable('schoolStudents')
      .set({ tokenHash: sign('school-offer', token) })
      .where('id', '=', id)
      .execute();
    await mailStudents(school, [
      { firstName, email, url: absoluteUrl(joinSchoolUrl({ invitation: token })) },
    ]);
  });
}

export async function newSlip({ member, school }: Actor, id: number): Promise<void> {
  const { memberId, state } = await entryIn(school.id, id);
  if (!memberId || state !== 'member') throw conflict('That student has not joined yet.');
  await reissueSignInCode(memberId, member.id);
}

/** Whoever reads a slip could sign in with it, so showing one is audited. */
export async function slipsOfRoll({ member, school }: Actor, onlyId?: number): Promise<(RollEntry & Slip)[]> {
  const entries = (await rollOf(school.id))
    .filter(({ id, state }) => state === 'member' && id === (onlyId ?? id))
    .sort(bySurname);
  const slips = await unusedSlips(entries.flatMap(({ memberId }) => memberId ?? []));
  await audit('sign-in-code.shown', ...slips.map(({ memberId }) => ({ actorId: member.id, memberId })));
  const slipsOf = groupBy(slips, 'memberId');
  return entries.flatMap((entry) => slipsOf(entry.memberId ?? 0).map((slip) => ({ ...entry, ...slip })));
}

async function approve(school: Actor['school'], entries: RollEntry[]): Promise<void> {
  const ids = entries.map(({ id }) => id);
  await db().updateTable('schoolStudents').set({ state: 'member' }).where(isAnyOf('id', ids)).execute();
  await setSeats(ids.slice(0, await freeSeatsOf(school.id)), true);
  const news = {
    topic: `school:${school.id}`,
    title: `You have joined ${school.name}`,
    detail: 'Your request was approved.',
    url: billingUrl,
  };
  await notify(
    entries.flatMap(({ memberId }) => memberId ?? []),
    news,
  );
}

async function giveSeats(schoolId: number, entries: RollEntry[]): Promise<void> {
  const free = await freeSeatsOf(schoolId);
  if (entries.some(({ state }) => state === 'requested')) throw conflict('Approve their request first.');
  if (entries.length > free)
    throw conflict(
      `${free === 0 ? 'No seat is' : `Only ${counted(free, 'seat is', 'seats are')}`} left. Free another student’s seat first.`,
    );
  await setSeats(
    entries.map(({ id }) => id),
    true,
  );
}

async function entriesIn(schoolId: number, ids: number[]): Promise<RollEntry[]> {
  const roll = new Map((await rollOf(schoolId)).map((entry) => [entry.id, entry]));
  return unique(ids).map((id) => orNotFound(roll.get(id)));
}

async function entryIn(schoolId: number, id: number): Promise<RollEntry> {
  return orNotFound((await entriesIn(schoolId, [id]))[0]);
}
