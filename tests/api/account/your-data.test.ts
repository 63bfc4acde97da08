import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { domains } from '#server/domains/index.ts';
import { db, runSql } from '#server/platform/db/index.ts';
import { unsentMail } from '#server/platform/mail.ts';
import { dataApi } from '#shared/account/data-api.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { day, formatDay, minute } from '#shared/kit/dates.ts';
import { staffApi } from '#shared/staff/api.ts';
import { newClass, newsOf, redeemSlip } from '#tests/support/classes.ts';
import {
  auditTrail,
  confirmed,
  newEmail,
  newStudent,
  newTeacher,
  password,
  visitor,
} from '#tests/support/people.ts';
import { firstQuiz, openQuiz, startTest } from '#tests/support/quizzes.ts';
import { passTime } from '#tests/support/site.ts';

const erasing = domains.flatMap(({ jobs = [] }) => jobs).find(({ name }) => name === 'erase-accounts')!;
const rareName = () =>
  `Zq${randomUUID()
    .replace(/[^a-f]/g, 'x')
    .slice(0, 20)}`;
const askToDelete = (member) => member.call(dataApi.requestDeletion, { confirmation: password });
const exists = async (table, id) =>
  (await db().selectFrom(table).select('id').where('id', '=', id).execute()).length > 0;

async function runJobAfter(milliseconds) {
  passTime(milliseconds);
  await erasing.run({} as never);
}

/** Looks through every row of every table, the job queue's too. */
async function tablesMentioning(...words) {
  const { rows } = await runSql(
    `select schemaname || '.' || tablename as name from pg_tables where schemaname in ('public', 'pgboss') order by 1`,
  );
  const found: string[] = [];
  for (const { name } of rows as { name: string }[]) {
    const { rowCount } = await runSql(`select 1 from ${name} as each where each::text ilike any($1)`, [
      words.map((word) => `%${word}%`),
    ]);
    if (rowCount > 0) found.push(name.replace('public.', ''));
  }
  return found;
}

test('the download holds the member, their classes and their answers, with names beside ids', async () => {
  const student = await (await newClass()).admit(await newStudent());
  const quiz = await openQuiz(student);
  await quiz.answer(0, 1, quiz.keys[0]);
  const { headers, body } = await student.attempt(dataApi.download);

  expect(headers.get('content-disposition')).toContain('fernpath-my-data.json');
  expect(body).toMatchObject({
    member: { id: student.id, firstName: 'Mere', lastName: 'Hall' },
    memberEmails: [{ email: student.email }],
    classroomStudents: [{ classroom: '12 Maths' }],
    runs: [{ activity: firstQuiz().title }],
  });
  const [answered, unanswered] = body.runs[0].questions;
  expect(answered).toMatchObject({
    wording: expect.any(String),
    subSkill: expect.stringContaining('Achieved'),
    attempts: [{ response: quiz.keys[0], isCorrect: true }],
  });
  expect(Object.keys(unanswered).sort().join()).toBe(
    'attempts,draft,hintsUsed,position,selfGrade,subSkill,subSkillId',
  );
  const declared = domains.flatMap(({ memberData }) => memberData).filter((each) => each.export);
  expect(Object.keys(body)).toEqual(expect.arrayContaining(declared.map(({ table }) => table)));
  expect(await auditTrail(student.id)).toContainEqual({ action: 'account.exported', actorId: student.id });
});

test('the download holds no secret, and nobody else', async () => {
  const [teacherName, studentName] = [rareName(), rareName()];
  const classroom = await newClass(await newTeacher({ lastName: teacherName }));
  const student = await classroom.admit(await newStudent({ lastName: studentName }));
  await startTest(student);
  const students = JSON.stringify(await student.call(dataApi.download));
  const teachers = JSON.stringify(await classroom.teacher.call(dataApi.download));

  expect(students).not.toMatch(/argon2|"\w*(hash|seed|secret|token|key|solution|actorId|memberId)\w*":/i);
  expect(students).not.toMatch(new RegExp(`${teacherName}|${classroom.joinCode}`));
  expect(teachers).toContain(teacherName);
  expect(teachers).not.toMatch(new RegExp(`${studentName}|${student.email}`));
});

test('a sixth download in an hour is refused', async () => {
  const student = await newStudent();
  const statuses: number[] = [];
  for (let count = 0; count < 6; count++) statuses.push(await student.statusOf(dataApi.download));
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
});

test('deleting needs the password, and guesses at it run out', async () => {
  const student = await newStudent();
  const statuses: number[] = [];
  for (const confirmation of ['', 'Mere Hall', 'b', 'c', 'd', 'e', password])
    statuses.push(await student.statusOf(dataApi.requestDeletion, { confirmation }));

  expect(statuses).toEqual([422, 422, 422, 422, 422, 422, 429]);
  await runJobAfter(15 * day);
  expect(await exists('members', student.id)).toBe(true);
});

test('a member with no password types their name', async () => {
  const student = await newStudent({ firstName: 'Tāne' });
  await db().updateTable('members').set({ passwordHash: null }).where('id', '=', student.id).execute();

  expect(await student.statusOf(dataApi.requestDeletion, { confirmation: 'Tāne' })).toBe(422);
  expect(await student.call(dataApi.requestDeletion, { confirmation: ' tane hall' })).toMatchObject({
    confirmBy: 'name',
    dueAt: expect.any(String),
  });
});

test('a managed account can download its data, but not delete itself', async () => {
  const classroom = await newClass();
  await classroom.upload(['Ana,Fifita']);
  const student = await redeemSlip((await classroom.slips())[0]!);

  expect((await student.call(dataApi.download)).member.firstName).toBe('Ana');
  expect(await student.statusOf(dataApi.requestDeletion, { confirmation: password })).toBe(403);
  expect(await student.page('/account/data')).toContain('Make it my own');
});

test('a deletion is mailed once, and takes effect after 14 days unless it is cancelled', async () => {
  const [leaver, stayer] = [await newStudent(), await newStudent()];
  const { dueAt } = await askToDelete(leaver);
  expect(await askToDelete(leaver)).toMatchObject({ dueAt });
  const notices = (await unsentMail(leaver.email)).filter(({ subject }) => subject.includes('deleted'));
  expect(notices.map(({ text }) => text)).toEqual([expect.stringContaining(formatDay(dueAt))]);
  await askToDelete(stayer);
  expect(await newsOf(stayer)).toEqual([expect.stringContaining('Your account will be deleted on')]);
  expect(await stayer.call(dataApi.cancelDeletion)).toMatchObject({ dueAt: null });
  expect(await newsOf(stayer)).toEqual([]);

  await runJobAfter(14 * day - minute);
  expect(await exists('members', leaver.id)).toBe(true);
  await runJobAfter(minute);
  expect([await exists('members', leaver.id), await exists('members', stayer.id)]).toEqual([false, true]);
  expect((await auditTrail(stayer.id)).map(({ action }) => action)).toEqual(
    expect.arrayContaining(['account.deletion-requested', 'account.deletion-cancelled']),
  );
});

test('nothing in any table names a student once they are erased, and nobody else loses anything', async () => {
  const name = rareName();
  const student = await confirmed(await newStudent({ firstName: name }));
  await (await newClass()).admit(student);
  await (await newClass()).upload([`${name},Hall,77,${student.email.toUpperCase()}`]);
  await (await openQuiz(student)).finish();
  await student.call(staffApi.contact, { email: newEmail(), subject: 'Hello', message: `I am ${name}` });
  await visitor().call(staffApi.contact, { email: student.email, subject: 'Locked out', message: name });
  await askToDelete(student);
  const bystander = await newStudent();
  expect(await tablesMentioning(name, student.email)).toEqual(
    expect.arrayContaining([
      'classroom_invitations',
      'classroom_students',
      'mail_messages',
      'member_emails',
      'members',
      'support_messages',
    ]),
  );

  await runJobAfter(14 * day);
  expect(await tablesMentioning(name, student.email)).toEqual([]);
  expect(await tablesMentioning(bystander.email)).toEqual([
    'mail_messages',
    'member_emails',
    'member_tokens',
  ]);
});

test('a class with no students goes with its teacher, as does the mail that names them', async () => {
  const name = rareName();
  const { id, teacher, upload } = await newClass(await newTeacher({ lastName: name }));
  await teacher.call(classroomsApi.rename, { id, name: `Maths with ${name}` });
  await upload([`Mere,Hall,1,${(await confirmed(await newStudent())).email}`]);
  expect(await askToDelete(teacher)).toMatchObject({ obstacles: [] });
  expect(await tablesMentioning(name)).toEqual(['audit_entries', 'classrooms', 'mail_messages', 'members']);

  await runJobAfter(14 * day);
  expect(await tablesMentioning(name, teacher.email)).toEqual([]);
});

test('the last owner of a class with students waits, until it has another', async () => {
  const classroom = await newClass();
  await classroom.admit(await newStudent());
  await classroom.coTeacher('editor');
  const { obstacles } = await askToDelete(classroom.teacher);
  expect(obstacles).toMatchObject([
    { reason: expect.stringContaining('only owner of 12 Maths, which has 1 student') },
  ]);
  await runJobAfter(15 * day);
  expect(await exists('members', classroom.teacher.id)).toBe(true);

  const heir = await classroom.coTeacher('owner');
  await askToDelete(heir);
  await runJobAfter(15 * day);
  expect(await exists('members', classroom.teacher.id)).toBe(false);
  expect([await exists('members', heir.id), await exists('classrooms', classroom.id)]).toEqual([true, true]);
});
