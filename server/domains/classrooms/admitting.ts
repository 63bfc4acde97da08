import { timedAmong } from '#server/domains/access/index.ts';
import { claimLinks, createManagedAccounts, lockAddresses } from '#server/domains/members/index.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { Member } from '#server/platform/sessions.ts';
import type { rosterApi } from '#shared/classrooms/roster-api.ts';
import type { PlannedStudent } from '#shared/classrooms/schemas.ts';
import type { OutputOf, ParsedInputOf } from '#shared/kit/endpoint.ts';
import { invalid } from '#shared/kit/errors.ts';
import { mailInvitations } from './invitation-mail.ts';
import { invite } from './invitations.ts';
import { findCandidates } from './list-candidates.ts';
import { type MatchedStudent, matchStudents } from './list-matching.ts';
import { addToRoster, checkRoom, lockRoster, type RosterEntry } from './roster.ts';
import type { TaughtClassroom } from './taught-classrooms.ts';

type AddStudent = typeof rosterApi.addStudent;

/** Admissions take turns, so that five teachers who list one student make one account. */
export function whileAdmitting<Result>(
  classroom: TaughtClassroom,
  work: () => Promise<Result>,
): Promise<Result> {
  return transaction(async () => {
    await lockAddresses();
    await lockRoster(classroom.id);
    return work();
  });
}

export function addStudent(
  classroom: TaughtClassroom,
  teacher: Member,
  given: ParsedInputOf<AddStudent>,
): Promise<OutputOf<AddStudent>> {
  const { firstName, lastName, email, studentId, asksAboutNamesakes, isSame } = given;
  const listed = [
    { row: 1, firstName, surname: lastName, email: email || null, studentId: studentId || null },
  ];
  return whileAdmitting(classroom, async () => {
    const candidates = await findCandidates(classroom, listed);
    const { students, problems } = matchStudents(
      listed,
      candidates,
      new Map(isSame === undefined ? [] : [[1, isSame]]),
    );
    const [student] = students;
    if (!student) throw invalid({ [problems[0]?.field ?? 'email']: problems[0]?.message ?? '' });
    if (student.nameMatch && asksAboutNamesakes && isSame === undefined)
      return { ...student, isSaved: false, unsentEmails: 0, withoutSeat: 0 };
    checkRoom(candidates.inClass.length + arrivalsAmong(students).length);
    return { ...student, isSaved: true, ...(await admit(classroom, teacher, students)) };
  });
}

export function arrivalsAmong(students: MatchedStudent[]): MatchedStudent[] {
  return withOutcome(students, 'new-account', 'existing-account', 'invitation');
}

/** Does what the matching decided for each student. */
export async function admit(
  classroom: TaughtClassroom,
  teacher: Member,
  students: MatchedStudent[],
): Promise<{ unsentEmails: number; withoutSeat: number }> {
  const created: RosterEntry[] = await createManagedAccounts(
    withOutcome(students, 'new-account'),
    teacher.id,
  );
  const origins = created.map(({ memberId }) => ({ memberId, classroomId: classroom.id }));
  if (origins.length > 0) await db().insertInto('managedAccountOrigins').values(origins).execute();
  const known = withOutcome(students, 'existing-account', 'already-there').flatMap(
    ({ memberId, ...student }) => (memberId === null ? [] : [{ ...student, memberId }]),
  );
  const arrivalIds = await addToRoster(classroom.id, [...created, ...known], teacher.id);

  const reachable = created.filter(({ email }) => email !== null);
  const links = await claimLinks(reachable);
  const welcomed = reachable.map((student, index) => ({
    ...student,
    url: links[index] ?? '',
    hasNewAccount: true,
  }));
  const invited = await invite(classroom.id, withOutcome(students, 'invitation'));
  return {
    unsentEmails: await mailInvitations(classroom, teacher, [...welcomed, ...invited]),
    withoutSeat: (await timedAmong(arrivalIds)).length,
  };
}

function withOutcome(students: MatchedStudent[], ...outcomes: PlannedStudent['outcome'][]): MatchedStudent[] {
  return students.filter(({ outcome }) => outcomes.includes(outcome));
}
