import { expect, test } from 'vitest';
import { licenceUpkeepJob } from '#server/domains/schools/index.ts';
import { unsentMail } from '#server/platform/mail.ts';
import { day, formatDay } from '#shared/kit/dates.ts';
import { learningApi } from '#shared/learning/api.ts';
import { notificationsApi } from '#shared/notifications/api.ts';
import { licencesApi as api } from '#shared/schools/licences-api.ts';
import { rollApi } from '#shared/schools/roll-api.ts';
import { list } from '#tests/support/classes.ts';
import { newEmail, newStudent, newTeacher, passTimeFor, visitor } from '#tests/support/people.ts';
import { firstNotes } from '#tests/support/quizzes.ts';
import { pagesOf } from '#tests/support/read-pdf.ts';
import { pdf } from '#tests/support/uploads.ts';
import { days, hasAccess, newSchool, newStaff } from './new-school.ts';

const sender = () => ({
  firstName: 'Helen',
  surname: 'Marsh',
  email: newEmail(),
  schoolName: 'Example High',
  seats: 120,
});
const requestFrom = async (staff, { email }) =>
  (await staff.call(api.forStaff)).requests.find((request) => request.email === email);
const seatNewsOf = async (student) =>
  (await student.call(notificationsApi.list)).filter(({ topic }) => topic === 'licence-seat');

test('each form reaches the staff queue, and a closed request leaves it', async () => {
  const [staff, pilot, classes, teacher] = [await newStaff(), sender(), sender(), await newTeacher()];
  await visitor().call(api.registerInterest, { ...pilot, kind: 'pilot', message: 'Term 2' });
  await visitor().call(api.registerInterest, classes);
  await teacher.call(api.askAboutPlans);
  await teacher.call(api.askAboutPlans);
  expect(await requestFrom(staff, pilot)).toMatchObject({
    kind: 'pilot',
    name: 'Helen Marsh',
    seats: 120,
    message: 'Term 2',
  });
  expect((await requestFrom(staff, classes)).kind).toBe('classes');
  await staff.call(api.closeRequest, { id: (await requestFrom(staff, teacher)).id });
  expect(await requestFrom(staff, teacher)).toBeUndefined();
});

test('a request needs a school, an address and lists that can be read', async () => {
  const errorsOf = async (changes) =>
    Object.keys((await visitor().attempt(api.sendLists, { ...sender(), ...changes })).body.errors);
  expect(await errorsOf({ schoolName: '' })).toEqual(['schoolId']);
  expect(await errorsOf({ email: 'helen' })).toEqual(['email']);
  expect(await errorsOf({ students: list(['Ana,Fifita']), teachers: pdf() })).toEqual(['teachers']);
});

test('a request’s lists are counted for staff, and wait for the admin of its licence', async () => {
  const [staff, from] = [await newStaff(), sender()];
  const students = new File(
    ['First name,Surname,Medical notes\nAna,Fifita,Asthma\nBen,Clarke,None'],
    'roll.csv',
  );
  await visitor().call(api.sendLists, { ...from, students, teachers: list([`Tui,Rewi,,${newEmail()}`]) });
  const request = await requestFrom(staff, from);
  expect(request.listed).toEqual({ students: 2, teachers: 1 });
  expect(JSON.stringify(request)).not.toContain('Fifita');

  const { admin, licenceId, roll } = await newSchool({ requestId: request.id });
  expect(await requestFrom(staff, from)).toBeUndefined();
  expect(await roll()).toMatchObject({ students: [], sentLists: ['students', 'teachers'] });
  const kept = String(await admin.download(rollApi.sentList, { id: licenceId, type: 'students' }));
  expect([kept.includes('Ana,Fifita'), kept.includes('Asthma')]).toEqual([true, false]);
});

test('the invoice shows GST and the purchase order, and a later change does not rewrite it', async () => {
  const { id, name, licenceId, staff, admin } = await newSchool({ purchaseOrder: 'PO-77' });
  await staff.call(api.amend, { id: licenceId, seats: 25, lastDay: days(400), purchaseOrder: 'PO-77' });
  expect((await admin.call(api.ofSchool, { id })).licences).toMatchObject([
    { seats: 25, lastDay: days(400), state: 'current', invoicedCents: 115_000 },
  ]);
  for (const reader of [admin, staff]) {
    const text = pagesOf(await reader.download(api.invoice, { id: licenceId })).join(' ');
    for (const fact of ['Tax invoice', name, 'PO-77', '10 seats', '$1,150.00', '$150.00'])
      expect(text).toContain(fact);
  }
});

test('a licence needs a price and dates in order, and cannot overlap another', async () => {
  const { id, staff } = await newSchool();
  const issue = (changes) =>
    staff.attempt(api.issue, {
      schoolID: id,
      seats: 5,
      price: '0',
      firstDay: days(365),
      lastDay: days(400),
      ...changes,
    });
  expect((await issue({ price: 'lots' })).body.errors).toHaveProperty('price');
  expect((await issue({ seats: 0 })).body.errors).toHaveProperty('seats');
  expect((await issue({ lastDay: days(300) })).body.errors).toHaveProperty('lastDay');
  expect((await issue({ firstDay: days(364) })).status).toBe(409);
  expect(
    (await Promise.all([issue({}), issue({})]))
      .map(({ status }) => status)
      .sort((first, second) => first - second),
  ).toEqual([200, 409]);
});

test('admins are reminded once at 60, 30 and 7 days', async () => {
  const { admin } = await newSchool();
  const counts: number[] = [];
  for (const passed of [300, 10, 1, 30, 19]) {
    await passTimeFor([], passed * day);
    await licenceUpkeepJob.run({});
    counts.push(
      (await unsentMail(admin.email)).filter(({ subject }) => subject.includes('licence ends')).length,
    );
  }
  expect(counts).toEqual([0, 1, 1, 2, 3]);
});

test('expiry returns a student to free time with their work, and a renewal gives the seat back', async () => {
  const { id, licenceId, admin, addStudent } = await newSchool({ lastDay: days(9) });
  const student = await addStudent();
  await student.call(learningApi.complete, { id: firstNotes().id });
  const completed = async () => /(\d+) of \d+ activities/.exec(await student.page('/standards/91261'))![1];
  expect(await hasAccess(student)).toBe(true);

  await passTimeFor([student, admin], 11 * day);
  expect(await hasAccess(student)).toBe(false);
  expect(await completed()).toBe('1');
  expect(await admin.statusOf(rollApi.addFromClasses, { id: licenceId })).toBe(409);

  const staff = await newStaff();
  await admin.call(api.askToRenew, { id, seats: 20, purchaseOrder: 'PO-2' });
  expect((await admin.call(api.ofSchool, { id })).isRenewalAsked).toBe(true);
  const request = await requestFrom(staff, admin);
  expect(request).toMatchObject({
    kind: 'renewal',
    seats: 20,
    school: { id },
    message: 'Purchase order PO-2',
  });
  await staff.call(api.issue, {
    schoolID: id,
    requestId: request.id,
    seats: 20,
    price: '0',
    firstDay: days(0),
    lastDay: days(30),
  });
  expect(await hasAccess(student)).toBe(true);
});

test('a student who loses their seat at expiry is told once, until a renewal gives it back', async () => {
  const { id, addStudent, change } = await newSchool({ lastDay: days(2) });
  const [seated, freed] = [await addStudent('Ana'), await addStudent('Ben')];
  expect((await change('free-seat', freed.entryId)).status).toBe(200);
  await passTimeFor([seated, freed], 4 * day);
  await licenceUpkeepJob.run({});
  const told = await seatNewsOf(seated);
  expect(told).toMatchObject([{ detail: expect.stringContaining('work is kept') }]);
  await passTimeFor([seated, freed], day);
  await licenceUpkeepJob.run({});
  expect([await seatNewsOf(seated), await seatNewsOf(freed)]).toEqual([told, []]);

  const staff = await newStaff();
  await staff.call(api.issue, { schoolID: id, seats: 5, price: '0', firstDay: days(0), lastDay: days(30) });
  expect(await seatNewsOf(seated)).toEqual([]);
});

test('a licence that follows on leaves no gap, even before the daily job has run', async () => {
  const { id, staff, addStudent } = await newSchool({ lastDay: days(2) });
  await staff.call(api.issue, { schoolID: id, seats: 5, price: '0', firstDay: days(3), lastDay: days(30) });
  const student = await addStudent();
  await passTimeFor([student], 4 * day);
  expect(await hasAccess(student)).toBe(true);
  await licenceUpkeepJob.run({});
  expect(await seatNewsOf(student)).toEqual([]);
});

test('a student sees the same last day as the admin', async () => {
  const student = await (await newSchool({ lastDay: days(9) })).addStudent();
  expect(await student.page('/pricing')).toContain(`unlimited time until ${formatDay(days(9))}.`);
});

test('fewer seats are taken from the latest to join', async () => {
  const { licenceId, staff, addStudent } = await newSchool();
  const [first, second] = [await addStudent('Ana'), await addStudent('Ben')];
  await staff.call(api.amend, { id: licenceId, seats: 1, lastDay: days(30) });
  expect([await hasAccess(first), await hasAccess(second)]).toEqual([true, false]);
});

test('only staff issue, change or list licences', async () => {
  const { id, licenceId, admin } = await newSchool();
  const input = {
    id: licenceId,
    schoolID: id,
    seats: 999,
    price: '0',
    firstDay: days(400),
    lastDay: days(500),
  };
  for (const caller of [admin, await newStudent()]) {
    for (const endpoint of [api.forStaff, api.setUpSchool, api.issue, api.amend, api.closeRequest])
      expect(await caller.statusOf(endpoint, input)).toBe(403);
  }
});
