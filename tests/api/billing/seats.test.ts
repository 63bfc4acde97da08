import { beforeEach, expect, test } from 'vitest';
import { faults } from '#server/demo/stripe/faults.ts';
import { grantAccess, reseatJob } from '#server/domains/access/index.ts';
import { billingApi as api } from '#shared/billing/api.ts';
import { rosterApi } from '#shared/classrooms/roster-api.ts';
import { seatsApi } from '#shared/classrooms/seats-api.ts';
import { profileApi } from '#shared/members/profile-api.ts';
import { notificationsApi } from '#shared/notifications/api.ts';
import { addCard, buy, failRenewal, hasAccess, moveOn, paymentsOf, planIds } from '#tests/support/buying.ts';
import { giveSeats, newClass } from '#tests/support/classes.ts';
import { newStudent, newTeacher, newVerifiedTeacher } from '#tests/support/people.ts';
import { atStripe, mailTo } from './at-stripe.ts';

beforeEach(() => void (faults.dropsWebhooks = true));

const statusesIn = async (classroom) =>
  (await classroom.students()).map(({ invoiceStatus }) => invoiceStatus).join(' ');
const teacherDetails = async (teacher) => (await teacher.call(profileApi.roleDetails)).rolesInfo.Teacher;
const lapsesOf = async (teacher) =>
  (await teacher.call(notificationsApi.list)).filter(({ topic }) => topic === 'plan-lapsed');

test('a trial seats a class, warns before its end, lapses without a card, and is given once', async () => {
  const classroom = await newClass(await newVerifiedTeacher());
  const { teacher } = classroom;
  const student = await classroom.admit(await newStudent());
  await Promise.all([1, 2].map(() => teacher.attempt(api.startTrial)));

  expect(await atStripe(teacher, 'subscription')).toHaveLength(1);
  expect(await teacherDetails(teacher)).toMatchObject({
    subscriptionTier: 'basic',
    hasPriorSubscription: true,
  });
  expect(await student.page('/pricing')).toContain('You do not need to pay');
  await moveOn(teacher, 29);
  expect(await statusesIn(classroom)).toBe('seat');
  expect(await mailTo(teacher, /trial ends/)).toEqual([
    expect.stringContaining('go back to the daily free time'),
  ]);
  await moveOn(teacher, 1);
  expect([await statusesIn(classroom), await hasAccess(student), await paymentsOf(teacher)]).toEqual([
    'free',
    false,
    [],
  ]);
  expect(await teacherDetails(teacher)).toMatchObject({ subscriptionTier: null, hasPriorSubscription: true });
  expect(await teacher.statusOf(api.startTrial)).toBe(409);
});

test('a teacher is told once that a trial or plan has lapsed, until they have another', async () => {
  const teacher = await newVerifiedTeacher();
  await teacher.call(api.startTrial);
  await moveOn(teacher, 29);
  expect(await lapsesOf(teacher)).toEqual([]);
  await moveOn(teacher, 1);
  const told = await lapsesOf(teacher);
  expect(told).toMatchObject([
    { title: 'Your free trial has ended', detail: expect.stringContaining('free time') },
  ]);
  await moveOn(teacher, 1);
  expect(await lapsesOf(teacher)).toEqual(told);

  const { id: subscriptionId } = await buy(teacher, planIds.basic);
  await teacher.call(api.stop, { subscriptionId });
  expect(await lapsesOf(teacher)).toEqual([]);
  await moveOn(teacher);
  expect(await lapsesOf(teacher)).toMatchObject([{ title: 'Your plan has ended' }]);
});

test('the trial is not for an unverified teacher or a student', async () => {
  expect([
    await (await newTeacher()).statusOf(api.startTrial),
    await (await newStudent()).statusOf(api.startTrial),
  ]).toEqual([403, 403]);
});

test('with a card a trial carries on, and a higher tier needs one and ends the trial', async () => {
  const [steady, growing] = [await newVerifiedTeacher(), await newVerifiedTeacher()];
  for (const teacher of [steady, growing]) await teacher.call(api.startTrial);
  const change = { planId: planIds.plus, shownCents: 12_900 };
  expect((await growing.attempt(api.changePlan, change)).body.errors).toBe('Add a card first.');
  for (const teacher of [steady, growing]) await addCard(teacher);
  await moveOn(steady);
  await growing.call(api.changePlan, change);

  expect([await paymentsOf(steady), await paymentsOf(growing)]).toEqual([['paid 4900'], ['paid 12900']]);
  expect(await growing.call(api.currentPlan)).toMatchObject({
    subscription: { state: 'active' },
    seats: { totalSeats: 500 },
  });
});

test('seats outlast a failed renewal by 7 days, and come back when it is paid', async () => {
  const classroom = await newClass();
  const { teacher } = classroom;
  await classroom.upload(['Ana,A']);
  const { id } = await failRenewal(teacher, planIds.basic);

  expect([await statusesIn(classroom), await teacher.page('/classrooms')]).toEqual([
    'seat',
    expect.stringContaining('could not take $49.00'),
  ]);
  await moveOn(teacher, 7);
  expect(await statusesIn(classroom)).toBe('free');
  await teacher.call(api.retryPayment, { id, cardId: await addCard(teacher) });
  expect(await statusesIn(classroom)).toBe('seat');
});

test('two requests for the last seat give it to one', async () => {
  const first = await newClass();
  const { teacher } = first;
  const classes = [first, await newClass(teacher), await newClass(teacher), await newClass(teacher)];
  await giveSeats(teacher, 1);
  await Promise.all(
    classes.map(({ id }) =>
      teacher.call(rosterApi.addStudent, { id, firstName: 'Ana', lastName: `Of${id}` }),
    ),
  );

  expect((await Promise.all(classes.map(statusesIn))).filter((status) => status !== 'free')).toEqual([
    'seat',
  ]);
});

test('with too few seats the teacher chooses, and the choice outlasts a smaller plan', async () => {
  const classroom = await newClass();
  const { teacher } = classroom;
  const poolId = await giveSeats(teacher, 2);
  await classroom.upload(['Ana,A', 'Ben,B', 'Cara,C']);
  const ids = (await teacher.call(seatsApi.seating)).students.map(({ id }) => id);
  const choosing = (studentIds, who = teacher) => who.statusOf(seatsApi.choose, { studentIds });

  expect(await statusesIn(classroom)).toBe('seat seat free');
  expect([
    await choosing(ids),
    await choosing([(await newStudent()).id]),
    await choosing([ids[2]], await classroom.coTeacher('editor')),
  ]).toEqual([422, 404, 404]);
  await teacher.call(seatsApi.choose, { studentIds: [ids[2]] });
  expect(await statusesIn(classroom)).toBe('seat free seat');
  await giveSeats(teacher, 1, poolId);
  expect(await statusesIn(classroom)).toBe('free free seat');
});

test('a student who gains other access gives up their seat to the next', async () => {
  const classroom = await newClass();
  await giveSeats(classroom.teacher, 1);
  await classroom.upload(['Ana,A', 'Ben,B']);
  await grantAccess({ memberId: (await classroom.students())[0].id, source: 'code' }, null);
  await reseatJob.run({});

  expect(await statusesIn(classroom)).toBe('own-plan seat');
});
