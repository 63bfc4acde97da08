import { expect, test } from 'vitest';
import { grantAccess } from '#server/domains/access/index.ts';
import { db } from '#server/platform/db/index.ts';
import { classroomUpkeepJob } from '#server/domains/classrooms/index.ts';
import { accessApi } from '#shared/access/api.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { insightsApi } from '#shared/classrooms/insights-api.ts';
import { rosterApi as api } from '#shared/classrooms/roster-api.ts';
import { teachersApi } from '#shared/classrooms/teachers-api.ts';
import { giveSeats, newClass, newsOf, standard } from '#tests/support/classes.ts';
import {
  confirmed,
  mailedToken,
  newEmail,
  newStudent,
  newTeacher,
  newVerifiedTeacher,
} from '#tests/support/people.ts';
import { openQuiz } from '#tests/support/quizzes.ts';
import { changeSettings } from '#tests/support/site.ts';

const namesIn = async (classroom) => (await classroom.students()).map(({ firstName }) => firstName);
const statusesIn = async (classroom) =>
  (await classroom.students()).map(({ invoiceStatus }) => invoiceStatus);
const levelsIn = async ({ id, teacher }) =>
  (await teacher.call(insightsApi.insights, { id, standardId: standard().id })).students.map(
    ({ levels }) => levels[0],
  );

test('one student is added by the rules of a list: a new account, or an invitation to their own', async () => {
  const classroom = await newClass();
  const add = (student) => classroom.teacher.call(api.addStudent, { id: classroom.id, ...student });
  const [email, own] = [newEmail(), await confirmed(await newStudent())];

  expect(await add({ firstName: 'Ana', lastName: 'Fifita', email })).toMatchObject({
    outcome: 'new-account',
    withoutSeat: 1,
  });
  expect(await add({ firstName: 'Ana', lastName: 'Fifita', email })).toMatchObject({
    outcome: 'already-there',
  });
  expect(await add({ firstName: 'Ben', lastName: 'Clarke', email: '' })).toMatchObject({
    outcome: 'new-account',
  });
  expect(await add({ firstName: 'Mere', lastName: 'Hall', email: own.email })).toMatchObject({
    outcome: 'invitation',
  });
  expect(await namesIn(classroom)).toEqual(['Ben', 'Ana']);
  expect(await classroom.slips()).toHaveLength(2);
});

test('a namesake is asked about before anything is saved', async () => {
  const classroom = await newClass();
  await classroom.upload(['Sam,Lee']);
  const sam = { id: classroom.id, firstName: 'Sam', lastName: 'Lee', asksAboutNamesakes: true };

  expect(await classroom.teacher.call(api.addStudent, sam)).toMatchObject({
    isSaved: false,
    nameMatch: { classroomName: '12 Maths' },
  });
  expect(await classroom.teacher.call(api.addStudent, { ...sam, isSame: false })).toMatchObject({
    isSaved: true,
    outcome: 'new-account',
  });
  expect(await namesIn(classroom)).toEqual(['Sam', 'Sam']);
});

test("a student with a bad field, or another's id, is refused", async () => {
  const classroom = await newClass();
  await classroom.upload(['Ana,Fifita,101']);
  const wrongFields = async (fields) =>
    Object.keys(
      (
        await classroom.teacher.attempt(api.addStudent, {
          id: classroom.id,
          firstName: 'Ben',
          lastName: 'Clarke',
          ...fields,
        })
      ).body.errors,
    );

  expect(await wrongFields({ lastName: ' ', email: 'ben@' })).toEqual(['lastName', 'email']);
  expect(await wrongFields({ studentId: '101' })).toEqual(['studentId']);
  expect(await wrongFields({ email: classroom.teacher.email })).toEqual(['email']);
  expect(await namesIn(classroom)).toEqual(['Ana']);
});

test("a student's invitation can be sent again with a new link, or withdrawn", async () => {
  const { id, teacher, upload } = await newClass();
  const student = await newStudent();
  await upload([`Mere,Hall,,${student.email}`]);
  const listed = async () =>
    (await teacher.call(classroomsApi.invitations, { id })).map((invitation) => invitation.id);
  const old = await mailedToken(student.email);

  await teacher.call(api.resendInvitation, { id, invitationId: (await listed())[0] });
  const [invitationId] = await listed();
  expect(
    await student.statusOf(classroomsApi.answerInvitation, { id: invitationId, accept: true, token: old }),
  ).toBe(404);
  await teacher.call(api.withdrawInvitation, { id, invitationId });
  expect(await listed()).toEqual([]);
});

test.each([api.removeStudent, api.deleteStudent])(
  '$path takes a student out, and their work is there if they return',
  async (call) => {
    const classroom = await newClass();
    const student = await classroom.admit(await newStudent());
    const input = { id: classroom.id, studentId: student.id };
    await classroom.teacher.call(api.saveGroup, {
      id: classroom.id,
      name: 'Front row',
      studentIds: [student.id],
    });
    await (await openQuiz(student)).finish();
    await classroom.teacher.call(call, input);

    expect(
      await classroom.teacher.statusOf(insightsApi.answers, { ...input, skillId: standard().skills[0]!.id }),
    ).toBe(404);
    expect(await classroom.teacher.statusOf(call, input)).toBe(404);
    expect(await classroom.teacher.call(api.groups, { id: classroom.id })).toMatchObject([
      { studentIds: [] },
    ]);
    expect(await newsOf(student)).toEqual(['You are no longer in 12 Maths']);
    await classroom.admit(student);
    expect(await levelsIn(classroom)).toEqual(['1']);
  },
);

test('a second list names the leavers, and removes only those chosen from among them', async () => {
  const classroom = await newClass();
  await classroom.upload(['Ana,Fifita,1', 'Ben,Clarke,2', 'Hana,Kim,3']);
  const [ben, ana] = await classroom.students();
  const rows = ['Ana,Fifita,1', 'Isla,Reid,4'];

  expect((await classroom.preview(rows)).leavers.map(({ firstName }) => firstName)).toEqual(['Ben', 'Hana']);
  expect(await classroom.upload(rows, { removeStudents: [ben.id, ana.id] })).toMatchObject({ removed: 1 });
  expect(await namesIn(classroom)).toEqual(['Ana', 'Hana', 'Isla']);
});

test("a move to the teacher's own class is immediate, and brings the student's work", async () => {
  const from = await newClass();
  const to = await newClass(from.teacher);
  const student = await from.admit(await newStudent());
  await (await openQuiz(student)).finish();
  const move = { id: from.id, studentIds: [student.id] };

  expect(await from.teacher.statusOf(api.moveStudents, { ...move, toClassroomId: from.id })).toBe(422);
  expect(await from.teacher.call(api.moveStudents, { ...move, toClassroomId: to.id })).toMatchObject({
    isWaiting: false,
  });
  expect([await levelsIn(from), await levelsIn(to)]).toEqual([[], ['1']]);
});

test("a move to a colleague's class waits for them, and keeps the school's student id", async () => {
  const from = await newClass(await newVerifiedTeacher());
  const to = await newClass(await newVerifiedTeacher(from.teacher.schoolId));
  await from.upload(['Ana,Fifita,0101', 'Ben,Clarke,0102']);
  const [ben, ana] = await from.students();
  expect(
    await from.teacher.call(api.moveStudents, {
      id: from.id,
      studentIds: [ana.id, ben.id],
      toClassroomId: to.id,
    }),
  ).toMatchObject({ isWaiting: true });
  expect([await namesIn(from), await namesIn(to)]).toEqual([['Ben', 'Ana'], []]);
  expect(await to.teacher.call(classroomsApi.requests, { id: to.id })).toMatchObject([
    { movingFrom: '12 Maths' },
    { movingFrom: '12 Maths' },
  ]);

  await to.teacher.call(classroomsApi.acceptRequest, { id: to.id, studentId: ana.id });
  await to.teacher.call(classroomsApi.declineRequest, { id: to.id, studentId: ben.id });
  expect(await to.students()).toMatchObject([{ id: ana.id, studentId: '0101' }]);
  expect(await namesIn(from)).toEqual(['Ben']);
  expect(await newsOf(from.teacher)).toEqual(['A move to 12 Maths was declined']);
});

test('a move by join code always waits, and lapses if the student leaves first', async () => {
  const [from, to] = [await newClass(), await newClass()];
  const student = await from.admit(await newStudent());
  await to.teacher.call(classroomsApi.setJoining, { id: to.id, acceptsAutomatically: true });
  await from.teacher.call(api.moveStudents, { id: from.id, studentIds: [student.id], joinCode: to.joinCode });
  expect(await to.students()).toEqual([]);

  await from.teacher.call(api.removeStudent, { id: from.id, studentId: student.id });
  expect(await to.teacher.statusOf(classroomsApi.acceptRequest, { id: to.id, studentId: student.id })).toBe(
    404,
  );
});

test('groups are made, changed and deleted, and no two share a name', async () => {
  const { id, teacher, upload, students } = await newClass();
  await upload(['Ana,Fifita', 'Ben,Clarke']);
  const [ben, ana] = await students();
  const { id: groupId } = await teacher.call(api.saveGroup, {
    id,
    name: 'Tōtara',
    studentIds: [ana.id, ana.id],
  });

  expect(await teacher.statusOf(api.saveGroup, { id, name: 'tōtara', studentIds: [ben.id] })).toBe(422);
  expect(await teacher.statusOf(api.saveGroup, { id, name: 'Empty', studentIds: [] })).toBe(422);
  await teacher.call(api.saveGroup, { id, groupId, name: 'Kauri', studentIds: [ben.id] });
  expect(await teacher.call(api.groups, { id })).toEqual([
    { id: groupId, name: 'Kauri', studentIds: [ben.id] },
  ]);
  await teacher.call(api.deleteGroup, { id, groupId });
  expect(await teacher.call(api.groups, { id })).toEqual([]);
});

test("a student takes one of the owner's seats however many classes they are in, and the rest are added as free", async () => {
  const teacher = await newTeacher();
  await giveSeats(teacher, 2);
  const [first, second] = [await newClass(teacher), await newClass(teacher)];
  const [shared, paying] = [await newStudent({ lastName: 'A' }), await newStudent({ lastName: 'B' })];
  await grantAccess({ memberId: paying.id, source: 'plan' }, null);
  for (const classroom of [first, second]) await classroom.admit(shared);
  await first.admit(paying);

  expect(await first.upload(['Cara,C'])).toMatchObject({ withoutSeat: 0 });
  expect(await first.upload(['Dan,D'])).toMatchObject({ withoutSeat: 1 });
  expect(await statusesIn(first)).toEqual(['seat', 'own-plan', 'seat', 'free']);
  expect(await teacher.call(classroomsApi.seatInfo, { id: second.id })).toEqual({
    source: 'plan',
    totalSeats: 2,
    assignedSeats: 2,
    availableSeats: 0,
  });

  await teacher.call(api.removeStudent, { id: first.id, studentId: shared.id });
  expect(await statusesIn(first)).toEqual(['own-plan', 'seat', 'free']);
  await teacher.call(classroomsApi.archive, { id: second.id, isArchived: true });
  expect(await statusesIn(first)).toEqual(['own-plan', 'seat', 'seat']);
  expect((await shared.call(accessApi.timerInfo)).isTimed).toBe(true);
});

test('seats follow the owner when a class is handed over, and a new pool is filled overnight', async () => {
  const classroom = await newClass();
  const colleague = await classroom.coTeacher('editor');
  await classroom.upload(['Ana,Fifita']);
  await giveSeats(classroom.teacher, 5);
  await classroomUpkeepJob.run({});
  expect(await statusesIn(classroom)).toEqual(['seat']);

  await classroom.teacher.call(teachersApi.handOver, { id: classroom.id, teacherId: colleague.id });
  expect(await statusesIn(classroom)).toEqual(['free']);
});

test("seat info answers for a school's licence, a plan before that, and a site with no timer", async () => {
  const { id, teacher } = await newClass(await newVerifiedTeacher());
  await db()
    .insertInto('seatPools')
    .values({ schoolId: teacher.schoolId, seats: 900, startsAt: new Date() })
    .execute();
  expect(await teacher.call(classroomsApi.seatInfo, { id })).toMatchObject({
    source: 'licence',
    availableSeats: 900,
  });

  await giveSeats(teacher, 5);
  expect(await teacher.call(classroomsApi.seatInfo, { id })).toMatchObject({
    source: 'plan',
    availableSeats: 5,
  });

  changeSettings({ PAYWALL: 'off' });
  expect(await teacher.call(classroomsApi.seatInfo, { id })).toMatchObject({ source: 'not-needed' });
});
