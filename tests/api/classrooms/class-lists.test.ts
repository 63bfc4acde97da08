import { expect, test } from 'vitest';
import { unsentMail } from '#server/platform/mail.ts';
import { classroomsApi as api } from '#shared/classrooms/api.ts';
import { limits } from '#shared/kit/limits.ts';
import { list, newClass, outcomes } from '#tests/support/classes.ts';
import { confirmed, newEmail, newStudent, newVerifiedTeacher } from '#tests/support/people.ts';

const idsIn = async (classroom) => (await classroom.students()).map(({ id }) => id);
const manyRows = (count, email = () => '') =>
  Array.from({ length: count }, (_, index) => `Sam,Lee,${1000 + index},${email()}`);

test('a preview says what would happen, and saves and mails nothing', async () => {
  const classroom = await newClass();
  const email = newEmail();

  expect(outcomes(await classroom.preview([`Ana,Fifita,1,${email}`]))).toEqual(['new-account']);
  expect(await classroom.students()).toEqual([]);
  expect(await unsentMail(email)).toEqual([]);
});

test('uploading A and B, then A, B and C, adds only C', async () => {
  const classroom = await newClass();
  const rows = [`Ana,Fifita,,${newEmail()}`, 'Ben,Clarke'];
  await classroom.upload(rows);

  expect(outcomes(await classroom.upload([...rows, 'Cara,Dunn']))).toEqual([
    'already-there',
    'already-there',
    'new-account',
  ]);
  expect(await classroom.students()).toHaveLength(3);
});

test('two Sam Lees are told apart by student id, however often the list goes in', async () => {
  const classroom = await newClass();
  await Promise.all([
    classroom.upload(['Sam,Lee,0101', 'Sam,Lee,0102']),
    classroom.upload(['Sam,Lee,102', 'Sam,Lee,101']),
  ]);

  expect((await classroom.students()).map(({ studentId }) => Number(studentId))).toEqual(
    expect.arrayContaining([101, 102]),
  );
  expect(new Set((await classroom.slips()).map(({ username }) => username)).size).toBe(2);
});

test('bad rows and repeats are reported by row while the good ones go in', async () => {
  const classroom = await newClass();
  const { problems } = await classroom.upload([
    'Ana,Fifita,1',
    'Ben,Clarke,2,not-an-address',
    'Ana,Fifita,1',
    '=2+3,<b>Lee</b>,3',
  ]);

  expect(problems.map(({ row }) => row)).toEqual([3, 4]);
  expect((await classroom.students()).map(({ firstName }) => firstName)).toEqual(
    expect.arrayContaining(['Ana', '=2+3']),
  );
  expect(await classroom.teacher.page(`/classrooms/${classroom.id}/slips`)).toContain('&lt;b&gt;Lee');
});

test('a row with the id of a student or invitee of a wholly different name is left out', async () => {
  const classroom = await newClass();
  await classroom.upload(['Tāne,Parata,02115', `Mere,Hall,31,${(await newStudent()).email}`]);
  const { problems } = await classroom.upload([
    `Bob,Other,02115,${newEmail()}`,
    'Cara,Dunn,31',
    'Ana,Fifita,4',
  ]);

  expect(problems).toEqual([
    { row: 2, message: expect.stringContaining('Bob Other has the student ID of Tāne Parata') },
    { row: 3, message: expect.stringContaining('Mere Hall') },
  ]);
  expect(await classroom.students()).toMatchObject([
    { firstName: 'Ana' },
    { firstName: 'Tāne', email: null },
  ]);
});

test("the class's own teacher is not invited as a student", async () => {
  const { id, teacher, upload } = await newClass();

  expect(await upload([`Kiri,Whitiora,,${teacher.email.toUpperCase()}`])).toMatchObject({
    students: [],
    problems: [{ row: 2, message: expect.stringContaining('a teacher here') }],
  });
  expect(await teacher.call(api.invitations, { id })).toEqual([]);
});

test('five teachers uploading one student at once make one account', async () => {
  const row = `Ana,Fifita,,${newEmail()}`;
  const classes = await Promise.all(Array.from({ length: 5 }, () => newClass()));
  await Promise.all(classes.map((classroom) => classroom.upload([row])));

  const ids = (await Promise.all(classes.map(idsIn))).flat();
  expect([ids.length, new Set(ids).size]).toEqual([5, 1]);
});

test('a student id matches across a school for its verified teachers only', async () => {
  const first = await newClass(await newVerifiedTeacher());
  await first.upload(['Ana,Fifita,4410']);
  const outcomeFor = async (teacher?) =>
    outcomes(await (await newClass(teacher)).preview(['Ana,Fifita,4410']))[0];

  expect(await outcomeFor(await newVerifiedTeacher(first.teacher.schoolId))).toBe('existing-account');
  expect(await outcomeFor(await newVerifiedTeacher())).toBe('new-account');
  expect(await outcomeFor()).toBe('new-account');
});

test("a student id that finds someone's own account invites them, without showing their address", async () => {
  const first = await newClass(await newVerifiedTeacher());
  const student = await first.admit(await confirmed(await newStudent()));
  await first.upload([`Mere,Hall,5520,${student.email}`]);
  const second = await newClass(await newVerifiedTeacher(first.teacher.schoolId));

  expect(outcomes(await second.upload(['Mere,Hall,5520']))).toEqual(['invitation']);
  const [invitation] = await second.teacher.call(api.invitations, { id: second.id });
  expect(invitation.email).toBeNull();
  expect(await student.call(api.answerInvitation, { id: invitation.id, accept: true })).toHaveLength(2);
});

test("a name alone matches a student in the teacher's other class only once they confirm it", async () => {
  const first = await newClass();
  await first.upload(['Tāne,Parata']);
  const second = await newClass(first.teacher);

  expect((await second.preview(['Tane,Parata'])).students).toMatchObject([
    { outcome: 'new-account', nameMatch: { classroomName: '12 Maths', isSame: false } },
  ]);
  await second.upload(['Tane,Parata'], { nameMatches: [{ row: 2, isSame: true }] });
  expect(await idsIn(second)).toEqual(await idsIn(first));
});

test('the teacher can say that a namesake in the class is someone else', async () => {
  const classroom = await newClass();
  await classroom.upload(['Sam,Lee']);
  await classroom.upload(['Sam,Lee'], { nameMatches: [{ row: 2, isSame: false }] });

  expect(await classroom.students()).toHaveLength(2);
});

test('a student who joined from a home address is offered as a name match', async () => {
  const classroom = await newClass();
  await classroom.admit(await newStudent());
  const rows = [`Mere,Hall,31,${newEmail()}`];

  expect((await classroom.preview(rows)).students).toMatchObject([{ nameMatch: { isSame: false } }]);
  await classroom.upload(rows, { nameMatches: [{ row: 2, isSame: true }] });
  expect(await classroom.students()).toMatchObject([{ studentId: '31', account: 'own' }]);
});

test('ambiguous columns go in only once the teacher has picked them', async () => {
  const { id, teacher, students } = await newClass();
  const file = new File(['Fifita,Ana\nClarke,Ben\n'], 'names.csv');

  expect((await teacher.call(api.checkClassList, { id, file })).ambiguity).not.toBeNull();
  expect(await teacher.statusOf(api.uploadClassList, { id, file })).toBe(422);
  await teacher.call(api.uploadClassList, { id, file, columns: ['surname', 'firstName'] });
  expect(await students()).toMatchObject([{ firstName: 'Ben' }, { firstName: 'Ana' }]);
});

test('a missing, unreadable or oversized file is refused with the reason', async () => {
  const { id, teacher } = await newClass();
  const upload = (bytes?) =>
    teacher.attempt(api.uploadClassList, { id, file: bytes && new File([bytes], 'list.csv') });

  expect(await upload()).toMatchObject({
    status: 422,
    body: { errors: { file: 'Choose a class list to upload.' } },
  });
  expect(await upload(Buffer.from('%PDF-1.7\0\0\0'))).toMatchObject({
    status: 422,
    body: { errors: { file: expect.any(String) } },
  });
  expect(await upload(Buffer.alloc(limits.listBytes + 1, 'a'))).toMatchObject({
    status: 413,
    body: { errors: expect.stringContaining('5 MB') },
  });
});

test('a class holds 500, and a list that would pass that adds nobody', async () => {
  const classroom = await newClass();
  await classroom.upload(manyRows(499));
  const tooMany = await classroom.teacher.attempt(api.uploadClassList, {
    id: classroom.id,
    file: list(['Ana,Fifita,1', 'Ben,Clarke,2']),
  });
  expect(tooMany).toMatchObject({ status: 409, body: { errors: expect.stringContaining('500') } });

  await classroom.admit(await newStudent());
  await expect(classroom.admit(await newStudent())).rejects.toThrow('at most 500');
  expect(await classroom.students()).toHaveLength(500);
  expect(await classroom.teacher.call(api.requests, { id: classroom.id })).toHaveLength(1);
});

test('an unverified teacher mails 200 invitations a day, and the rest still get slips', async () => {
  const classroom = await newClass();

  expect(await classroom.upload(manyRows(203, newEmail))).toMatchObject({ unsentEmails: 3 });
  expect(await classroom.slips()).toHaveLength(203);
});

test('the blank list downloads under its name, and reads back once filled in', async () => {
  const { id, teacher } = await newClass();
  const { headers, body } = await teacher.attempt(api.classListTemplate);
  const { students } = await teacher.call(api.checkClassList, {
    id,
    file: new File([body, 'Ana,Fifita,12,'], 'filled.csv'),
  });

  expect(headers.get('content-disposition')).toBe('attachment; filename=class-list.csv');
  expect(students).toMatchObject([{ firstName: 'Ana', surname: 'Fifita', studentId: '12' }]);
});
