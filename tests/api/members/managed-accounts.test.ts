import { expect, test } from 'vitest';
import { unsentMail } from '#server/platform/mail.ts';
import { accountApi } from '#shared/account/api.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { day } from '#shared/kit/dates.ts';
import { membersApi as api } from '#shared/members/api.ts';
import { newClass, redeemSlip } from '#tests/support/classes.ts';
import {
  auditTrail,
  mailedToken,
  newEmail,
  newStudent,
  newVerifiedTeacher,
  password,
  registration,
  signedIn,
  visitor,
} from '#tests/support/people.ts';
import { passTime } from '#tests/support/site.ts';

async function listedStudent(email = '') {
  const classroom = await newClass();
  await classroom.upload([`Tāne,Parata,2041,${email}`]);
  const [{ id }] = await classroom.students();
  return { classroom, id, slip: (await classroom.slips())[0]! };
}

const tryCode = ({ username, code }) => visitor().statusOf(api.signIn, { login: username, password: code });

test("a slip's code opens nothing but the choice of a password", async () => {
  const { slip } = await listedStudent();
  const student = visitor();
  const answer = await student.call(api.signIn, {
    login: slip.username,
    password: slip.code.toLowerCase().replace('-', ' '),
  });

  expect(slip.username).toMatch(/^tane\.parata\d+$/);
  expect(answer).toEqual({ signedIn: false, url: expect.stringMatching(/^\/choose-password\?token=/) });
  expect(await student.statusOf(api.details)).toBe(401);
});

test('once a password is set the code is spent, and the slip is no longer printed', async () => {
  const { classroom, slip } = await listedStudent();
  await redeemSlip(slip);

  expect(await tryCode(slip)).toBe(401);
  expect(await classroom.slips()).toEqual([]);
  expect(await (await signedIn(slip.username)).call(api.details)).toMatchObject({
    isManaged: true,
    email: null,
  });
});

test('an unused code expires after 60 days', async () => {
  const { slip } = await listedStudent();
  passTime(61 * day);
  expect(await tryCode(slip)).toBe(401);
});

test('a new slip ends the password and sessions, and is audited', async () => {
  const { classroom, id, slip } = await listedStudent();
  const student = await redeemSlip(slip);

  const reissued = await classroom.teacher.call(classroomsApi.resetStudentPassword, {
    id: classroom.id,
    studentId: id,
  });

  expect(await student.statusOf(api.details)).toBe(401);
  expect(await tryCode({ ...slip, code: password })).toBe(401);
  expect(await redeemSlip(reissued.slip)).toMatchObject({ id });
  expect(await auditTrail(id)).toContainEqual({
    action: 'sign-in-code.issued',
    actorId: classroom.teacher.id,
  });
});

test("listing another class's student gives an unverified teacher no way into the account", async () => {
  const email = newEmail();
  const { id } = await listedStudent(email);
  const other = await newClass();
  await other.upload([`T,P,,${email}`]);

  expect(await other.students()).toMatchObject([{ id, firstName: 'T', studentId: null, username: null }]);
  expect(await other.slips()).toEqual([]);
  expect(
    await other.teacher.statusOf(classroomsApi.resetStudentPassword, { id: other.id, studentId: id }),
  ).toBe(403);
});

test("a verified teacher of the student's other class can issue a slip", async () => {
  const email = newEmail();
  const { id } = await listedStudent(email);
  const other = await newClass(await newVerifiedTeacher());
  await other.upload([`Tāne,Parata,,${email}`]);

  const { slip } = await other.teacher.call(classroomsApi.resetStudentPassword, {
    id: other.id,
    studentId: id,
  });
  expect(await tryCode(slip)).toBe(200);
});

test('a student with their own account is only mailed a link', async () => {
  const classroom = await newClass();
  const student = await classroom.admit(await newStudent());

  expect(
    await classroom.teacher.call(classroomsApi.resetStudentPassword, {
      id: classroom.id,
      studentId: student.id,
    }),
  ).toEqual({ slip: null });
  expect((await unsentMail(student.email))[0]!.subject).toBe('Reset your Fernpath password');
  expect(await student.statusOf(api.details)).toBe(200);
});

test("registering with a managed account's address mails the link that claims it", async () => {
  const email = newEmail();
  const { id, slip, classroom } = await listedStudent(email);
  const student = visitor();
  expect(await student.statusOf(api.register, registration({ email }))).toBe(409);

  await student.call(accountApi.claim, {
    token: await mailedToken(email),
    password,
    keepClassrooms: [classroom.id],
  });

  expect(await student.call(api.details)).toMatchObject({
    id,
    isManaged: false,
    emails: { list: [{ email, confirmed: true }] },
  });
  expect(await tryCode(slip)).toBe(401);
  expect(await classroom.students()).toMatchObject([{ account: 'own', username: slip.username }]);
  expect(await classroom.slips()).toEqual([]);
});

test('claiming ends earlier sessions and leaves the classes that were not kept', async () => {
  const { classroom, slip } = await listedStudent();
  const earlier = await redeemSlip(slip);
  const kept = await newClass();
  await kept.admit(earlier);
  const email = newEmail();
  await earlier.call(api.sendConfirmation, { email });

  await visitor().call(accountApi.claim, {
    token: await mailedToken(email),
    password: 'my own password',
    keepClassrooms: [kept.id],
  });

  expect(await earlier.statusOf(api.details)).toBe(401);
  expect(await classroom.students()).toEqual([]);
  expect(await kept.students()).toHaveLength(1);
  expect(await (await signedIn(email, 'my own password')).call(api.details)).toMatchObject({
    id: earlier.id,
  });
});

test("the link in the class's invitation still claims the account after its slip is used", async () => {
  const email = newEmail();
  const { slip, id } = await listedStudent(email);
  await redeemSlip(slip);
  const student = visitor();

  await student.call(accountApi.claim, { token: await mailedToken(email), password, keepClassrooms: [] });
  expect(await student.call(api.details)).toMatchObject({ id, isManaged: false });
});

test('a claim link that someone sent to their own address dies with a new slip', async () => {
  const { classroom, id, slip } = await listedStudent();
  const email = newEmail();
  await (await redeemSlip(slip)).call(api.sendConfirmation, { email });
  await classroom.teacher.call(classroomsApi.resetStudentPassword, { id: classroom.id, studentId: id });

  expect(
    await visitor().statusOf(accountApi.claim, {
      token: await mailedToken(email),
      password,
      keepClassrooms: [],
    }),
  ).toBe(422);
});

test('a username is found however its name is typed', async () => {
  const classroom = await newClass();
  await classroom.upload(['Hēmi,Pōtae']);
  const [{ username, code }] = await classroom.slips();
  const student = await redeemSlip({ username: username.replace('hemi.potae', 'Hēmi.Pōtae'), code });
  expect((await classroom.students())[0].id).toBe(student.id);
});
