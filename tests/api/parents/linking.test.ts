import { expect, test } from 'vitest';
import { day, hour } from '#shared/kit/dates.ts';
import { demoAccounts, demoPassword } from '#shared/members/demo.ts';
import { familyApi, parentApi } from '#shared/parents/api.ts';
import { newClass, newsOf, redeemSlip } from '#tests/support/classes.ts';
import { newParent, parentOf } from '#tests/support/parents.ts';
import { confirmed, newEmail, newStudent, passTimeFor, signedIn } from '#tests/support/people.ts';

const childrenOf = async (parent) => (await parent.call(parentApi.overview)).children.map(({ id }) => id);
const requestsTo = async (student) => (await student.call(familyApi.overview)).requests;

test('a code links one parent, however it is typed, and the student is told', async () => {
  const [student, parent, other] = [await newStudent(), await newParent(), await newParent()];
  const { code } = await student.call(familyApi.makeCode);
  await parent.call(parentApi.link, { code: ` ${code.toLowerCase().replace('-', '  ')}` });

  expect(await childrenOf(parent)).toEqual([student.id]);
  expect(await other.statusOf(parentApi.link, { code })).toBe(422);
  expect(await student.call(familyApi.overview)).toMatchObject({
    parents: [{ name: 'Moana Hall' }],
    codeExpiresAt: null,
  });
  expect(await newsOf(student)).toEqual(['A parent used your code']);
});

test('a replaced, cancelled or expired code links nobody', async () => {
  const [student, parent] = [await newStudent(), await newParent()];
  const [replaced, cancelled] = [
    await student.call(familyApi.makeCode),
    await student.call(familyApi.makeCode),
  ];
  expect(await parent.statusOf(parentApi.link, { code: replaced.code })).toBe(422);
  await student.call(familyApi.cancelCode);
  expect(await parent.statusOf(parentApi.link, { code: cancelled.code })).toBe(422);
  const expired = await student.call(familyApi.makeCode);
  await passTimeFor([parent], 49 * hour);
  expect(await parent.statusOf(parentApi.link, { code: expired.code })).toBe(422);
});

test('after ten wrong codes, even the right one has to wait', async () => {
  const [student, parent] = [await newStudent(), await newParent()];
  const { code } = await student.call(familyApi.makeCode);
  for (let guess = 0; guess < 10; guess++)
    expect(await parent.statusOf(parentApi.link, { code: `WRONG${guess}` })).toBe(422);
  expect(await parent.statusOf(parentApi.link, { code })).toBe(429);
});

test('a request shows the parent nothing until it is approved', async () => {
  const [student, parent] = [await confirmed(await newStudent()), await newParent()];
  expect(await parent.statusOf(parentApi.ask, { email: student.email })).toBe(403);
  await confirmed(parent);
  expect(await parent.statusOf(parentApi.ask, { email: 'not an address' })).toBe(422);
  expect(await parent.call(parentApi.ask, { email: student.email.toUpperCase() })).toEqual(
    await parent.call(parentApi.ask, { email: newEmail() }),
  );
  expect(await childrenOf(parent)).toEqual([]);
  expect(await requestsTo(student)).toEqual([{ id: parent.id, name: 'Moana Hall', email: parent.email }]);
  expect(await (await newStudent()).statusOf(familyApi.answer, { id: parent.id, isApproved: true })).toBe(
    404,
  );

  await student.call(familyApi.answer, { id: parent.id, isApproved: true });
  expect([await childrenOf(parent), await requestsTo(student)]).toEqual([[student.id], []]);
});

test('someone who was declined cannot ask again for a fortnight', async () => {
  const [student, parent] = [await confirmed(await newStudent()), await confirmed(await newParent())];
  await parent.call(parentApi.ask, { email: student.email });
  await student.call(familyApi.answer, { id: parent.id, isApproved: false });
  await parent.call(parentApi.ask, { email: student.email });
  expect([await childrenOf(parent), await requestsTo(student), await newsOf(student)]).toEqual([[], [], []]);

  await passTimeFor([parent, student], 15 * day);
  await parent.call(parentApi.ask, { email: student.email });
  expect(await requestsTo(student)).toHaveLength(1);
});

test('either side ends a link at once, and nobody else can', async () => {
  const [first, second, stranger] = [await newStudent(), await newStudent(), await newParent()];
  const parent = await parentOf(first, second);
  expect(await stranger.statusOf(parentApi.unlink, { id: first.id })).toBe(404);
  expect(await stranger.statusOf(parentApi.checkout, { id: first.id, planId: 1 })).toBe(404);
  await first.call(familyApi.unlink, { id: parent.id });
  expect(await childrenOf(parent)).toEqual([second.id]);
  expect(await first.statusOf(familyApi.unlink, { id: parent.id })).toBe(404);
  await parent.call(parentApi.unlink, { id: second.id });
  expect(await childrenOf(parent)).toEqual([]);
});

test('a managed account cannot link, and each role keeps to its side', async () => {
  const classroom = await newClass();
  await classroom.upload(['Ana,Fifita']);
  const [managed, parent] = [await redeemSlip((await classroom.slips())[0]!), await newParent()];
  expect(await managed.statusOf(familyApi.makeCode)).toBe(403);
  expect(await managed.statusOf(familyApi.answer, { id: parent.id, isApproved: true })).toBe(403);
  expect(await parent.statusOf(familyApi.makeCode)).toBe(403);
  expect(await classroom.teacher.statusOf(parentApi.overview)).toBe(403);
});

test('the demo parent opens on their child', async () => {
  const parent = await signedIn(demoAccounts.parent.login, demoPassword);
  expect((await parent.call(parentApi.overview)).children).toMatchObject([{ name: 'Mere Hall' }]);
  expect(await parent.page('/dashboard')).toContain('react-parent-platform');
});
