import { expect, test } from 'vitest';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { schoolsApi as api } from '#shared/schools/api.ts';
import { licencesApi } from '#shared/schools/licences-api.ts';
import { rollApi } from '#shared/schools/roll-api.ts';
import { verificationApi } from '#shared/schools/verification-api.ts';
import { newClass } from '#tests/support/classes.ts';
import { confirmed, mailedToken, newEmail, newTeacher, visitor } from '#tests/support/people.ts';
import { ask, invitationOf, newSchool, standingOf } from './new-school.ts';

test('an invitation verifies whoever has its newest link, once', async () => {
  const [{ id, licenceId, admin, teachers }, email, teacher] = [
    await newSchool(),
    newEmail(),
    await newTeacher(),
  ];
  const invited = await admin.call(api.invite, { id, email, firstName: 'Tui' });
  expect(invited).toMatchObject({ name: 'Tui', status: 'Pending', isInvited: true });
  const first = await mailedToken(email);
  await admin.call(api.resendInvitation, { schoolId: id, teacherId: invited.ID });
  await admin.call(rollApi.resendToTeacher, { id: licenceId, inviteId: invited.ID });
  const answer = { ...(await invitationOf(teacher, email)), accept: true };

  expect(await teacher.statusOf(verificationApi.answerInvitation, { ...answer, token: first })).toBe(404);
  expect(await admin.statusOf(api.setStatus, { id, teacherId: invited.ID, status: 'Accepted' })).toBe(409);
  await teacher.call(verificationApi.answerInvitation, answer);
  expect((await standingOf(teacher)).status).toBe('Accepted');
  expect(await (await newTeacher()).statusOf(verificationApi.answerInvitation, answer)).toBe(404);
  expect((await teachers()).map(({ status }) => status)).toEqual(['Accepted', 'Accepted']);
});

test('without its link, an invitation reaches only a confirmed address', async () => {
  const { id, admin } = await newSchool();
  const [claimer, holder] = [await newTeacher(), await confirmed(await newTeacher())];
  for (const { email } of [claimer, holder]) await admin.call(api.invite, { id, email });
  expect((await standingOf(claimer)).invitations).toEqual([]);
  const [invitation] = (await standingOf(holder)).invitations;
  await holder.call(verificationApi.answerInvitation, { id: invitation.id, accept: false });
  expect(await standingOf(holder)).toMatchObject({ status: null, invitations: [] });
});

test('an admin declines a request and withdraws an invitation', async () => {
  const [{ id, admin, placeOf }, teacher, email] = [await newSchool(), await newTeacher(), newEmail()];
  await ask(teacher, id);
  const teacherId = (await placeOf(teacher)).ID;
  expect(await admin.call(api.setStatus, { id, teacherId, status: 'Declined' })).toEqual({
    status: 'Declined',
  });
  expect((await standingOf(teacher)).status).toBe('Declined');
  expect(await admin.statusOf(api.setStatus, { id, teacherId, status: 'Accepted' })).toBe(409);
  await admin.call(api.setStatus, {
    id,
    teacherId: (await admin.call(api.invite, { id, email })).ID,
    status: 'Removed',
  });
  expect(await placeOf({ email })).toBeUndefined();
});

test('a leaver’s classes go to the chosen colleague, or else to the admin, with their students', async () => {
  const school = await newSchool();
  const [leaver, colleague] = [await school.addTeacher(), await school.addTeacher()];
  const [first, second] = [await newClass(leaver), await newClass(leaver)];
  await first.upload(['Ana,Fifita']);
  const successors = [{ classroomId: first.id, teacherId: colleague.placeId }];
  await school.admin.call(api.setStatus, {
    id: school.id,
    teacherId: leaver.placeId,
    status: 'Removed',
    successors,
  });

  const classesOf = async (teacher) => (await teacher.call(classroomsApi.dashboardInfo)).classrooms;
  expect(await classesOf(leaver)).toEqual([]);
  expect(await classesOf(colleague)).toMatchObject([{ Id: first.id, accessType: 'owner', studentCount: 1 }]);
  expect(await classesOf(school.admin)).toMatchObject([{ Id: second.id, accessType: 'owner' }]);
});

test('admins appoint others, and a school keeps at least one', async () => {
  const { id, admin, placeOf, addTeacher } = await newSchool();
  const [own, deputy] = [{ id, teacherId: (await placeOf(admin)).ID }, await addTeacher()];
  expect(await admin.statusOf(api.setAdmin, { ...own, isAdmin: false })).toBe(409);
  expect(await admin.statusOf(api.setStatus, { ...own, status: 'Removed' })).toBe(409);
  await admin.call(api.setAdmin, { id, teacherId: deputy.placeId, isAdmin: true });
  await deputy.call(api.setAdmin, { ...own, isAdmin: false });
  expect(await admin.statusOf(api.teachers, { id })).toBe(403);
});

test('two admins who remove each other at once leave one', async () => {
  const { id, admin, placeOf, addTeacher } = await newSchool();
  const [own, deputy] = [(await placeOf(admin)).ID, await addTeacher()];
  await admin.call(api.setAdmin, { id, teacherId: deputy.placeId, isAdmin: true });
  const statuses = await Promise.all([
    admin.statusOf(api.setStatus, { id, teacherId: deputy.placeId, status: 'Removed' }),
    deputy.statusOf(api.setStatus, { id, teacherId: own, status: 'Removed' }),
  ]);
  expect(statuses.filter((status) => status === 200)).toHaveLength(1);
});

test('staff appoint an accepted teacher only by an address that they have confirmed', async () => {
  const { id, staff, placeOf, addTeacher } = await newSchool();
  const teacher = await addTeacher();
  const appointment = { schoolID: id, adminEmail: teacher.email };
  expect(await staff.statusOf(licencesApi.setUpSchool, appointment)).toBe(409);
  await confirmed(teacher);
  await staff.call(licencesApi.setUpSchool, appointment);
  expect((await placeOf(teacher)).isAdmin).toBe(true);
});

test('one school cannot take another’s teacher', async () => {
  const [home, away] = [await newSchool(), await newSchool()];
  const teacher = await home.addTeacher();
  await away.admin.call(api.invite, { id: away.id, email: teacher.email });
  expect(
    await teacher.statusOf(verificationApi.answerInvitation, {
      ...(await invitationOf(teacher)),
      accept: true,
    }),
  ).toBe(409);
  expect(await teacher.statusOf(verificationApi.ask, { schoolID: away.id, subjects: ['Physics'] })).toBe(409);
  expect((await standingOf(teacher)).school.id).toBe(home.id);
});

test('someone who registers on the way to an invitation starts as a teacher', async () => {
  const formFor = (next) => visitor().page(`/register?next=${encodeURIComponent(next)}`);
  expect(await formFor('/school/invitation?token=abc')).toContain('react-role="Teacher"');
  expect(await formFor('/subjects')).not.toContain('react-role=');
});
