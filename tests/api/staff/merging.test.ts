import { expect, test } from 'vitest';
import { mergeMembers } from '#server/domains/account/data/merge.ts';
import { liveGrantsOf } from '#server/domains/access/index.ts';
import { domains } from '#server/domains/index.ts';
import { db, runSql, transaction } from '#server/platform/db/index.ts';
import { mergingApi as api } from '#shared/account/merging-api.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { membersApi } from '#shared/members/api.ts';
import { newSchool } from '#tests/api/schools/new-school.ts';
import { buy } from '#tests/support/buying.ts';
import { giveSeats, newClass } from '#tests/support/classes.ts';
import { confirmed, demoStaff, newStudent, newTeacher, signedIn } from '#tests/support/people.ts';
import { firstQuiz, openQuiz } from '#tests/support/quizzes.ts';

const pairOf = (kept, absorbed) => ({ consumerMemberId: kept.id, consumedMemberId: absorbed.id });
const runsOf = async ({ id }) =>
  (await db().selectFrom('runs').select('score').where('memberId', '=', id).orderBy('score').execute()).map(
    ({ score }) => score,
  );

test('two accounts in one class keep both attempts, the higher score and one seat', async () => {
  const classroom = await newClass();
  await giveSeats(classroom.teacher, 5);
  const [kept, absorbed] = [
    await classroom.admit(await newStudent()),
    await classroom.admit(await confirmed(await newStudent())),
  ];
  await (await openQuiz(kept)).finish(2);
  await (await openQuiz(absorbed)).finish(4);
  const staff = await demoStaff();
  expect((await staff.call(api.candidates, { search: absorbed.email }))[0].id).toBe(absorbed.id);
  expect(await staff.call(api.details, pairOf(kept, absorbed))).toMatchObject({
    obstacles: [],
    moves: expect.arrayContaining([{ label: 'Quizzes, reviews and tests', count: 1 }]),
  });
  await staff.call(api.merge, pairOf(kept, absorbed));

  expect(await runsOf(kept)).toEqual([40, 80]);
  const progress = db().selectFrom('activityProgress').select('highScore').where('memberId', '=', kept.id);
  expect(await progress.where('activityId', '=', firstQuiz().id).execute()).toEqual([{ highScore: 80 }]);
  expect(await classroom.students()).toMatchObject([{ id: kept.id, invoiceStatus: 'seat' }]);
  expect(await liveGrantsOf([kept.id])).toHaveLength(1);
  expect(await absorbed.statusOf(membersApi.details)).toBe(401);
  expect((await (await signedIn(absorbed.email)).call(membersApi.details)).id).toBe(kept.id);
});

test('a merge that fails at the end changes nothing', async () => {
  const [kept, absorbed] = [await newStudent(), await newStudent()];
  await (await openQuiz(absorbed)).finish();
  const failing = {
    name: 'failing',
    routes: [],
    pages: [],
    memberData: [],
    merging: { settle: () => Promise.reject(new Error('No')) },
  };
  await expect(
    mergeMembers(kept.id, { keptId: kept.id, absorbedId: absorbed.id }, [...domains, failing]),
  ).rejects.toThrow('No');
  expect([await runsOf(kept), await runsOf(absorbed)]).toEqual([[], [100]]);
});

test('any two of the demo’s people can be merged, unless there is a reason', async () => {
  const { rows } = await runSql(
    `select distinct member_id as id from member_emails where email like '%@demo.example' order by 1`,
  );
  const ids = (rows as { id: number }[]).map(({ id }) => id);
  const outcomes = new Set();
  for (const [index, keptId] of ids.entries()) {
    for (const absorbedId of [ids.at(index - 1)!, ids[(index + 1) % ids.length]!]) {
      const trial = transaction(async () => {
        await mergeMembers(keptId, { keptId, absorbedId }, domains);
        throw new Error('merged');
      });
      outcomes.add(await trial.catch((error) => error.status ?? error.message));
    }
  }
  expect(outcomes).toEqual(new Set(['merged', 409]));
});

test('the higher access to a class stands, and two open quizzes do not clash', async () => {
  const classroom = await newClass();
  const viewer = await classroom.coTeacher('viewer');
  for (const teacher of [viewer, classroom.teacher]) await openQuiz(teacher);
  await (await demoStaff()).call(api.merge, pairOf(viewer, classroom.teacher));
  expect((await viewer.call(classroomsApi.dashboardInfo)).classrooms).toMatchObject([
    { accessType: 'owner' },
  ]);
});

test('two live subscriptions refuse with the reason, and one moves', async () => {
  const [first, second, free, staff] = [
    await newStudent(),
    await newStudent(),
    await newStudent(),
    await demoStaff(),
  ];
  for (const student of [first, second]) await buy(student);
  expect(await staff.attempt(api.merge, pairOf(first, second))).toMatchObject({
    status: 409,
    body: { errors: expect.stringContaining('live subscription') },
  });
  await staff.call(api.merge, pairOf(free, second));
  expect((await free.call(membersApi.details)).hasPremiumAccess).toBe(true);
  expect(await staff.statusOf(api.merge, pairOf(first, first))).toBe(422);
  expect(await staff.statusOf(api.merge, pairOf(first, second))).toBe(404);
});

test('a school’s admin merges its managed accounts, and nobody else’s', async () => {
  const [school, other] = [await newSchool(), await newSchool()];
  await school.load(['Ana,Fifita,1', 'Anna,Fifita,2']);
  const own = await school.addStudent('Ana');
  const found = await school.admin.call(api.candidates, { search: 'an' });
  expect(found).toHaveLength(2);
  expect(await school.admin.statusOf(api.merge, pairOf(own, found[0]))).toBe(404);
  expect(await other.admin.statusOf(api.details, pairOf(found[0], found[1]))).toBe(404);
  expect(await (await newTeacher()).statusOf(api.merge, pairOf(found[0], found[1]))).toBe(403);
  await school.admin.call(api.merge, pairOf(found[0], found[1]));
  expect((await school.roll()).students).toHaveLength(2);
});

test('a student absorbs a managed account with its slip, without its unconfirmed address', async () => {
  const classroom = await newClass();
  await classroom.upload(['Ana,Fifita,7,typo-for-absorbing@school.example']);
  const [slip] = await classroom.slips();
  const student = await newStudent();
  expect(await student.statusOf(api.absorb, { ...slip, code: 'AAAA-AAAA' })).toBe(422);
  expect(await classroom.teacher.statusOf(api.absorb, slip)).toBe(403);
  await student.call(api.absorb, slip);
  expect(await classroom.students()).toMatchObject([{ id: student.id, account: 'own', studentId: '7' }]);
  expect((await student.call(membersApi.details)).emails.list).toHaveLength(1);
});
