import { claimLinks, createManagedAccounts, setYears } from '#server/domains/members/index.ts';
import { audit } from '#server/platform/audit.ts';
import { db } from '#server/platform/db/index.ts';
import { sendMail } from '#server/platform/mail.ts';
import { randomToken, sign } from '#server/platform/secrets.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import { contactUrl } from '#shared/kit/urls.ts';
import { joinSchoolUrl } from '#shared/schools/urls.ts';
import { studentInvitationEmail } from '#templates/emails/schools.ts';
import type { School } from '../settings.ts';
import { inviteTeachers } from '../teachers/inviting.ts';
import type { Step } from './planning.ts';
import { fillSeats } from './records.ts';

type Arrival = Pick<
  Step,
  'firstName' | 'surname' | 'email' | 'studentId' | 'memberId' | 'isIn' | 'getsSeat' | 'year'
>;
type Recipient = Pick<Step, 'firstName' | 'email'>;

/** Does what the plan decided for each person. The caller holds the locks on addresses and the school. */
export async function admit(school: School, steps: Step[], actorId: number): Promise<void> {
  const students = (outcome: Step['outcome']): Step[] =>
    steps.filter((step) => step.type === 'students' && step.outcome === outcome);
  const created = await createManagedAccounts(students('new-account'), actorId);
  await setYears(created.flatMap(({ memberId, year }) => (year ? { memberId, year } : [])));
  await mailClaimLinks(school, created);
  const arrivals = [...created, ...students('existing-account'), ...students('invitation')];
  await addToRoll(
    school,
    arrivals.sort((first, second) => first.row - second.row),
    actorId,
  );
  for (const { placeId, firstName, surname, email, studentId, year } of students('changed'))
    await db()
      .updateTable('schoolStudents')
      .set({ firstName, surname, email: email?.toLowerCase(), studentId, listedYear: year })
      .where('id', '=', placeId)
      .execute();
  const teachers = steps.flatMap(({ type, outcome, email, ...name }) =>
    type === 'teachers' && outcome === 'invitation' && email ? { ...name, email } : [],
  );
  await inviteTeachers(school, teachers, actorId);
}

/** Someone with their own account is only invited, and their seat waits for them. */
export async function addToRoll(school: School, arrivals: Arrival[], actorId: number): Promise<void> {
  if (arrivals.length === 0) return;
  const placed = arrivals.map((arrival) => ({ ...arrival, token: arrival.isIn ? null : randomToken() }));
  const rows = placed.map(({ firstName, surname, email, studentId, memberId, getsSeat, year, token }) => ({
    firstName,
    surname,
    studentId,
    memberId,
    schoolId: school.id,
    email: email?.toLowerCase(),
    hasSeat: getsSeat,
    listedYear: year,
    state: token ? ('invited' as const) : ('member' as const),
    tokenHash: token && sign('school-offer', token),
  }));
  await db().insertInto('schoolStudents').values(rows).execute();
  await mailStudents(
    school,
    placed.flatMap(({ token, ...student }) =>
      token ? { ...student, url: absoluteUrl(joinSchoolUrl({ invitation: token })) } : [],
    ),
  );
  await audit(
    'school.student-added',
    ...arrivals.flatMap(({ memberId }) =>
      memberId ? { actorId, memberId, details: { schoolId: school.id } } : [],
    ),
  );
  await fillSeats(school.id);
}

export async function mailClaimLinks(
  school: School,
  students: (Recipient & { memberId: number })[],
): Promise<void> {
  const reachable = students.filter(({ email }) => email !== null);
  const links = await claimLinks(reachable);
  await mailStudents(
    school,
    reachable.map((student, index) => ({ ...student, url: links[index] ?? '', hasNewAccount: true })),
  );
}

export function mailStudents(
  school: School,
  students: (Recipient & { url: string; hasNewAccount?: boolean })[],
): Promise<void> {
  const from = { schoolName: school.name, contactUrl: absoluteUrl(contactUrl('My details')) };
  return sendMail(
    ...students.flatMap(({ email, ...student }) =>
      email ? { to: email, ...studentInvitationEmail({ ...student, ...from }) } : [],
    ),
  );
}
