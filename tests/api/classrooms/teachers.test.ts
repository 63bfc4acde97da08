import { expect, test } from 'vitest';
import { unsentMail } from '#server/platform/mail.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { teachersApi as api } from '#shared/classrooms/teachers-api.ts';
import { day, hour } from '#shared/kit/dates.ts';
import { membersApi } from '#shared/members/api.ts';
import { newClass, newsOf } from '#tests/support/classes.ts';
import {
  confirmed,
  mailedToken,
  newEmail,
  newTeacher,
  newVerifiedTeacher,
  password,
  signedIn,
} from '#tests/support/people.ts';
import { passTime, stopClockAt } from '#tests/support/site.ts';

const accessOf = async (teacher, id) =>
  (await teacher.attempt(classroomsApi.classroom, { id })).body.accessType;

test('an invitation is answered with its mailed link, once', async () => {
  const { id, teacher } = await newClass();
  const [email, colleague] = [newEmail(), await newTeacher()];
  const { ID } = await teacher.call(api.invite, { id, email, accessType: 'viewer' });
  const token = await mailedToken(email);

  expect(await colleague.statusOf(api.answerInvitation, { id: ID, accept: true })).toBe(404);
  expect(await colleague.call(api.answerInvitation, { id: ID, accept: true, token })).toEqual({
    url: `/classrooms/${id}`,
  });
  expect(await accessOf(colleague, id)).toBe('viewer');
  expect(await (await newTeacher()).statusOf(api.answerInvitation, { id: ID, accept: true, token })).toBe(
    404,
  );
  expect(await teacher.call(api.invitations, { id })).toEqual([]);
  expect(await newsOf(teacher)).toEqual(['An invitation to teach 12 Maths was accepted']);
});

test('an invitation reaches an address only once it is confirmed, and can be declined', async () => {
  const { id, teacher } = await newClass();
  const colleague = await newTeacher();
  const confirmation = await mailedToken(colleague.email);
  const { ID } = await teacher.call(api.invite, { id, email: colleague.email.toUpperCase() });
  expect(await colleague.page('/classrooms')).not.toContain('teacher-classroom-invite');

  await colleague.call(membersApi.confirmEmail, { token: confirmation });
  expect(await colleague.page('/classrooms')).toContain('teacher-classroom-invite');
  await colleague.call(api.answerInvitation, { id: ID, accept: false });

  expect(await teacher.call(api.invitations, { id })).toMatchObject([{ ID, status: 'Declined' }]);
  expect(await accessOf(colleague, id)).toBeUndefined();
});

test('resending replaces the link, is limited, and withdrawing ends it', async () => {
  const { id, teacher } = await newClass();
  const [email, colleague] = [newEmail(), await newTeacher()];
  const { ID } = await teacher.call(api.invite, { id, email });
  const first = await mailedToken(email);
  for (let count = 0; count < 4; count++) await teacher.call(api.resendInvitation, { id, teacherId: ID });

  expect(await teacher.statusOf(api.resendInvitation, { id, teacherId: ID })).toBe(429);
  expect(await unsentMail(email)).toHaveLength(5);
  expect(await colleague.statusOf(api.answerInvitation, { id: ID, accept: true, token: first })).toBe(404);
  await teacher.call(api.withdrawInvitation, { id, invitationId: ID });
  expect(
    await colleague.statusOf(api.answerInvitation, { id: ID, accept: true, token: await mailedToken(email) }),
  ).toBe(404);
});

test("a reliever's access ends at Auckland's midnight after their last day", async () => {
  stopClockAt('2027-04-03T00:00:00Z');
  const { id, teacher } = await newClass();
  const { email } = await confirmed(await newTeacher());
  const { ID, endsAt } = await teacher.call(api.invite, { id, email, lastDay: '2027-04-04' });
  await (await signedIn(email)).call(api.answerInvitation, { id: ID, accept: true });
  expect(endsAt).toBe('2027-04-04T12:00:00.000Z');

  passTime(day + 12 * hour - 1);
  const reliever = await signedIn(email);
  expect(await accessOf(reliever, id)).toBe('editor');
  passTime(1);
  expect(await reliever.statusOf(classroomsApi.students, { id })).toBe(404);
  expect((await (await signedIn(teacher.email, password)).call(api.team, { id })).teachers).toHaveLength(1);
});

test.each([
  [{ email: 'nobody' }, 'email'],
  [{ lastDay: '2020-01-01' }, 'lastDay'],
  [{ lastDay: '2099-02-30' }, 'lastDay'],
  [{ lastDay: '2099-01-01', accessType: 'owner' }, 'lastDay'],
  [{ accessType: 'admin' }, 'accessType'],
])('a bad invitation is refused: %j', async (fields, wrongField) => {
  const { id, teacher } = await newClass();
  const { status, body } = await teacher.attempt(api.invite, { id, email: newEmail(), ...fields });

  expect([status, Object.keys(body.errors)]).toEqual([422, [wrongField]]);
  expect(await teacher.call(api.invitations, { id })).toEqual([]);
});

test("a colleague asks from the school's list, a stranger by code, and only an owner sees who", async () => {
  const { id, teacher, joinCode, coTeacher } = await newClass(await newVerifiedTeacher());
  const [colleague, stranger, editor] = [
    await newVerifiedTeacher(teacher.schoolId),
    await newTeacher(),
    await coTeacher('editor'),
  ];
  expect(await colleague.call(classroomsApi.schoolClasses)).toEqual([
    { id, classroomName: '12 Maths', teacherName: 'Kiri Whitiora' },
  ]);
  expect(await stranger.call(classroomsApi.schoolClasses)).toEqual([]);
  await colleague.call(api.askForAccess, { classroomId: id });
  await stranger.call(api.askForAccess, { joinCode });

  expect((await teacher.call(api.team, { id })).requests).toMatchObject([
    { isVerified: true },
    { isVerified: false, isEmailConfirmed: false },
  ]);
  expect((await editor.call(api.team, { id })).requests).toEqual([]);
  expect((await teacher.call(classroomsApi.dashboardInfo)).classrooms[0].hasNotifications).toBe(true);

  await teacher.call(api.grantAccess, { id, accessId: colleague.id });
  await teacher.call(api.declineAccess, { id, accessId: stranger.id });
  expect([await accessOf(colleague, id), await accessOf(stranger, id)]).toEqual(['editor', undefined]);
  expect(await newsOf(stranger)).toEqual(['Your request for access to 12 Maths was declined']);
  expect(await teacher.statusOf(api.grantAccess, { id, accessId: stranger.id })).toBe(404);
  expect(await colleague.statusOf(api.askForAccess, { joinCode })).toBe(409);
});

test('the last owner cannot leave or step down until they hand over', async () => {
  const { id, teacher, coTeacher } = await newClass();
  const colleague = await coTeacher('viewer');
  expect(await teacher.statusOf(api.leave, { id })).toBe(409);
  expect(await teacher.statusOf(api.changeAccess, { id, teacherId: teacher.id, accessType: 'editor' })).toBe(
    409,
  );

  await teacher.call(api.changeAccess, {
    id,
    teacherId: colleague.id,
    accessType: 'editor',
    lastDay: '2099-01-01',
  });
  await teacher.call(api.handOver, { id, teacherId: colleague.id });
  expect(await colleague.call(classroomsApi.classroom, { id })).toMatchObject({
    accessType: 'owner',
    accessEndsAt: null,
  });
  expect(await accessOf(teacher, id)).toBe('editor');
  await teacher.call(api.leave, { id });
  expect(await accessOf(teacher, id)).toBeUndefined();
});

test('two owners who leave at once leave one behind', async () => {
  const { id, teacher, coTeacher } = await newClass();
  const other = await coTeacher('owner');
  const statuses = await Promise.all([teacher, other].map((owner) => owner.statusOf(api.leave, { id })));

  expect(statuses.toSorted((first, second) => first - second)).toEqual([200, 409]);
});
