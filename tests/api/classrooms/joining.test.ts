import { expect, test } from 'vitest';
import { unsentMail } from '#server/platform/mail.ts';
import { classroomsApi as api } from '#shared/classrooms/api.ts';
import { day } from '#shared/kit/dates.ts';
import { newClass, outcomes } from '#tests/support/classes.ts';
import { confirmed, mailedToken, newStudent, newTeacher, signedIn } from '#tests/support/people.ts';
import { passTime } from '#tests/support/site.ts';

test('a code, in any case and spacing, makes one request and shows only a name', async () => {
  const { id, joinCode, teacher, students } = await newClass();
  const student = await newStudent();
  await student.call(api.join, { code: joinCode });
  const joined = await student.call(api.join, { code: ` ${joinCode.toLowerCase().replace('-', '  ')} ` });

  expect(joined).toEqual({
    id,
    classroomName: '12 Maths',
    teacherName: 'Kiri Whitiora',
    status: 'requested',
  });
  expect(await teacher.call(api.requests, { id })).toEqual([
    { id: student.id, firstName: 'Mere', surname: 'Hall', movingFrom: null },
  ]);
  expect((await teacher.call(api.dashboardInfo)).classrooms).toMatchObject([
    { requestCount: 1, hasNotifications: true },
  ]);
  expect(await students()).toEqual([]);
});

test('accepting puts the student in the class, and their code then changes nothing', async () => {
  const classroom = await newClass();
  const student = await classroom.admit(await newStudent());

  expect(await student.call(api.join, { code: classroom.joinCode })).toMatchObject({ status: 'member' });
  expect(await classroom.students()).toMatchObject([
    { id: student.id, email: student.email, invoiceStatus: 'free' },
  ]);
  expect(await classroom.teacher.call(api.requests, { id: classroom.id })).toEqual([]);
});

test('a declined request is gone, and nobody can be accepted without one', async () => {
  const { id, joinCode, teacher, students } = await newClass();
  const student = await newStudent();
  await student.call(api.join, { code: joinCode });
  await teacher.call(api.declineRequest, { id, studentId: student.id });

  expect(await teacher.statusOf(api.acceptRequest, { id, studentId: student.id })).toBe(404);
  expect(await students()).toEqual([]);
});

test('a declined student is told for 30 days, and can ask again', async () => {
  const { id, joinCode, teacher } = await newClass();
  const student = await newStudent();
  await student.call(api.join, { code: joinCode });
  await teacher.call(api.declineRequest, { id, studentId: student.id });

  expect(await teacher.call(api.requests, { id })).toEqual([]);
  expect(await student.page('/classes')).toContain('12 Maths');
  expect(await student.page('/dashboard')).not.toContain('12 Maths');

  expect(await student.call(api.join, { code: joinCode })).toMatchObject({ status: 'requested' });
  await teacher.call(api.declineRequest, { id, studentId: student.id });
  passTime(31 * day);
  expect(await (await signedIn(student.email)).page('/classes')).not.toContain('12 Maths');
});

test("only the class's editors answer a request", async () => {
  const classroom = await newClass();
  const student = await newStudent();
  await student.call(api.join, { code: classroom.joinCode });
  const people = [student, await newTeacher(), await classroom.coTeacher('viewer')];

  for (const call of [api.acceptRequest, api.declineRequest]) {
    const statuses = await Promise.all(
      people.map((person) => person.statusOf(call, { id: classroom.id, studentId: student.id })),
    );
    expect(statuses).toEqual([404, 404, 403]);
  }
});

test('a class can accept automatically', async () => {
  const { id, joinCode, teacher } = await newClass();
  await teacher.call(api.setJoining, { id, acceptsAutomatically: true });

  expect(await (await newStudent()).call(api.join, { code: joinCode })).toMatchObject({ status: 'member' });
  expect(await (await newTeacher()).statusOf(api.join, { code: joinCode })).toBe(403);
});

test('ten wrong codes in a minute stop that student, and no one else', async () => {
  const { joinCode } = await newClass();
  const student = await newStudent();
  const statuses = await Promise.all(
    Array.from({ length: 12 }, () => student.statusOf(api.join, { code: '000-000' })),
  );

  expect(statuses.filter((status) => status === 404)).toHaveLength(10);
  expect(await student.statusOf(api.join, { code: joinCode })).toBe(429);
  expect(await (await newStudent()).statusOf(api.join, { code: joinCode })).toBe(200);
});

async function invited(student) {
  const classroom = await newClass();
  const result = await classroom.upload([`Typed,Name,77,${student.email}`]);
  const invitations = () => classroom.teacher.call(api.invitations, { id: classroom.id });
  return { classroom, result, invitations, id: (await invitations())[0].id };
}

test('someone with their own account is invited, and the teacher sees only what they typed', async () => {
  const student = await confirmed(await newStudent());
  const { classroom, result, invitations } = await invited(student);

  expect(outcomes(result)).toEqual(['invitation']);
  expect(result.students[0]).not.toHaveProperty('memberId');
  expect(await classroom.students()).toEqual([]);
  expect(await invitations()).toMatchObject([{ firstName: 'Typed', surname: 'Name' }]);
  expect((await unsentMail(student.email))[0]!.text).toMatch(
    /Kiri Whitiora gave us your name.*so that.*To see or correct/,
  );
  expect(outcomes(await classroom.upload([`Typed,Name,77,${student.email}`]))).toEqual(['already-invited']);
});

test('a confirmed address answers its invitation without the link', async () => {
  const student = await confirmed(await newStudent());
  const { classroom, id, invitations } = await invited(student);
  expect(await student.page('/dashboard')).toContain('has invited you to 12 Maths');

  expect(await student.call(api.answerInvitation, { id, accept: true })).toMatchObject([
    { id: classroom.id, status: 'member' },
  ]);
  expect(await classroom.students()).toMatchObject([{ id: student.id, studentId: '77' }]);
  expect(await invitations()).toEqual([]);
});

test('an unconfirmed address needs the mailed token', async () => {
  const student = await newStudent();
  const { id } = await invited(student);

  expect(await student.page('/dashboard')).not.toContain('has invited you');
  expect(await student.statusOf(api.answerInvitation, { id, accept: true })).toBe(404);
  expect(await student.statusOf(api.answerInvitation, { id, accept: true, token: 'made-up' })).toBe(404);
  expect(
    await student.call(api.answerInvitation, { id, accept: true, token: await mailedToken(student.email) }),
  ).toHaveLength(1);
});

test('declining an invitation removes it', async () => {
  const student = await confirmed(await newStudent());
  const { id, invitations } = await invited(student);

  expect(await student.call(api.answerInvitation, { id, accept: false })).toEqual([]);
  expect(await invitations()).toEqual([]);
});
