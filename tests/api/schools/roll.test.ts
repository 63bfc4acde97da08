import { expect, test } from 'vitest';
import { accountApi } from '#shared/account/api.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { membersApi } from '#shared/members/api.ts';
import { rollApi as api } from '#shared/schools/roll-api.ts';
import { newClass, redeemSlip } from '#tests/support/classes.ts';
import { confirmed, mailedToken, newEmail, newStudent, password, visitor } from '#tests/support/people.ts';
import { newDomain } from '#tests/support/schools.ts';
import { changeSettings } from '#tests/support/site.ts';
import { hasAccess, newSchool } from './new-school.ts';

const offerOf = async (student) => (await student.call(membersApi.details)).licenceOffer;

async function slipOf(admin, entryId) {
  const [, username, code] = /Username<\/dt><dd>(.*?)<\/dd><dt>Code<\/dt><dd>(.*?)<\/dd>/.exec(
    await admin.page(`/school/slips?student=${entryId}`),
  )!;
  return { username, code };
}

test('a new student gets a slip that signs them in with a seat, and the admin can issue another', async () => {
  const { id, licenceId, admin, entryOf } = await newSchool();
  expect(await admin.call(api.addOne, { id: licenceId, firstName: 'Ana', lastName: 'Fifita' })).toMatchObject(
    { outcome: 'new-account', getsSeat: true },
  );
  const entry = await entryOf('Ana');
  const student = await redeemSlip(await slipOf(admin, entry.id));
  expect(await hasAccess(student)).toBe(true);
  await admin.call(api.newSlip, { id, studentId: entry.id });
  expect(await student.statusOf(membersApi.details)).toBe(401);
  expect((await redeemSlip(await slipOf(admin, entry.id))).id).toBe(student.id);
});

test('a new student with an email can claim the account from a resent link', async () => {
  const [{ licenceId, admin, entryOf }, email] = [await newSchool(), newEmail()];
  await admin.call(api.addOne, { id: licenceId, firstName: 'Ana', lastName: 'Fifita', email });
  await admin.call(api.resendToStudent, { id: licenceId, inviteId: (await entryOf('Ana')).id });
  const student = visitor();
  await student.call(accountApi.claim, {
    token: await mailedToken(email),
    password,
    keepClassrooms: [],
  });
  expect(await hasAccess(student)).toBe(true);
  expect((await entryOf('Ana')).isManaged).toBe(false);
});

test('someone with their own account is offered a seat, which is kept until they answer', async () => {
  const [{ id, name, licenceId, admin, roll, entryOf }, student] = [
    await newSchool(),
    await confirmed(await newStudent()),
  ];
  await admin.call(api.addOne, { id: licenceId, firstName: 'Typed', lastName: 'Name', email: student.email });
  const offer = await offerOf(student);
  expect(offer.schoolName).toBe(name);
  expect(await student.page('/dashboard')).toContain(`${name} has a place for you.`);
  expect(await roll()).toMatchObject({
    seats: { taken: 1 },
    students: [{ name: 'Typed Name', state: 'invited' }],
  });
  expect(await hasAccess(student)).toBe(false);
  expect(await admin.statusOf(api.newSlip, { id, studentId: offer.id })).toBe(409);
  expect(await (await newStudent()).statusOf(api.answerOffer, { id: offer.id, accept: true })).toBe(404);

  expect(await student.call(api.answerOffer, { id: offer.id, accept: true })).toEqual({
    state: 'member',
    hasSeat: true,
  });
  expect([await hasAccess(student), await offerOf(student)]).toEqual([true, null]);
  expect(await admin.statusOf(api.newSlip, { id, studentId: offer.id })).not.toBe(200);
  expect(
    await admin.statusOf(api.resendToStudent, { id: licenceId, inviteId: (await entryOf('Typed')).id }),
  ).toBe(409);
});

test('declining an offer frees its seat', async () => {
  const [{ licenceId, admin, roll }, student] = [await newSchool(), await confirmed(await newStudent())];
  await admin.call(api.addOne, { id: licenceId, firstName: 'Mere', lastName: 'Hall', email: student.email });
  const { id } = await offerOf(student);
  await admin.call(api.resendToStudent, { id: licenceId, inviteId: id });
  expect(
    await student.call(api.answerOffer, { id, accept: false, token: await mailedToken(student.email) }),
  ).toBeNull();
  expect(await roll()).toMatchObject({ seats: { taken: 0 }, students: [] });
});

test('the link admits a confirmed school address, and makes anyone else ask', async () => {
  const [{ id, admin, link, entryOf, change }, domain] = [await newSchool(), newDomain()];
  await admin.call(api.setLink, { id, domains: domain.toUpperCase() });
  const [inside, unproven] = [
    await confirmed(await newStudent({ email: `a@${domain}` })),
    await newStudent({ firstName: 'Tama', email: `b@${domain}` }),
  ];
  const old = { link: await link() };
  expect(await inside.call(api.join, old)).toEqual({ state: 'member', hasSeat: true });
  expect(await unproven.call(api.join, old)).toEqual({ state: 'requested', hasSeat: false });
  expect([await hasAccess(inside), await hasAccess(unproven)]).toEqual([true, false]);
  expect((await change('give-seat', (await entryOf('Tama')).id)).status).toBe(409);
  await change('approve', (await entryOf('Tama')).id);
  expect(await hasAccess(unproven)).toBe(true);

  expect(await admin.statusOf(api.join, old)).toBe(403);
  await admin.call(api.setLink, { id, link: 'new' });
  expect(await (await newStudent()).statusOf(api.join, old)).toBe(404);
});

test('two students who race for the last seat get one between them', async () => {
  const [{ id, admin, link }, domain] = [await newSchool({ seats: 1 }), newDomain()];
  await admin.call(api.setLink, { id, domains: domain });
  const [students, given] = [
    [
      await confirmed(await newStudent({ email: `a@${domain}` })),
      await confirmed(await newStudent({ email: `b@${domain}` })),
    ],
    { link: await link() },
  ];
  await Promise.all(students.map((student) => student.call(api.join, given)));
  expect((await Promise.all(students.map(hasAccess))).filter(Boolean)).toHaveLength(1);
});

test('a seat is freed and given to another, and taking someone off the roll frees theirs', async () => {
  const { addStudent, change, roll } = await newSchool({ seats: 1 });
  const [ana, ben] = [await addStudent('Ana'), await addStudent('Ben')];
  expect((await change('give-seat', ben.entryId)).body.errors).toMatch(/^No seat is left/);
  await change('free-seat', ana.entryId);
  await change('give-seat', ben.entryId);
  expect([await hasAccess(ana), await hasAccess(ben)]).toEqual([false, true]);
  await change('remove', ben.entryId);
  expect([await hasAccess(ben), (await roll()).seats]).toEqual([false, { total: 1, taken: 0 }]);
});

test('students of the school’s classes are added with the accounts that they have', async () => {
  const { licenceId, admin, addTeacher, roll } = await newSchool();
  const classroom = await newClass(await addTeacher());
  await classroom.upload(['Ana,Fifita,101']);
  await classroom.admit(await newStudent());
  expect((await roll()).notOnRoll).toBe(2);
  expect(await admin.call(api.addFromClasses, { id: licenceId })).toEqual({ added: 2 });
  expect(await admin.call(api.addFromClasses, { id: licenceId })).toEqual({ added: 0 });
  expect((await classroom.students()).map(({ invoiceStatus }) => invoiceStatus)).toEqual(['licence', 'free']);
  expect((await classroom.teacher.call(classroomsApi.seatInfo, { id: classroom.id })).assignedSeats).toBe(1);
});

test('a site with no timer imports with no licence and no seats', async () => {
  const { id, admin, roll } = await newSchool({ seats: 1 });
  changeSettings({ PAYWALL: 'off' });
  expect(await roll()).toMatchObject({ licenceId: id, seats: null });
  expect((await admin.call(api.addOne, { id, firstName: 'Ana', lastName: 'Fifita' })).outcome).toBe(
    'new-account',
  );
  expect((await admin.fetch('/for-schools')).status).toBe(404);
});
