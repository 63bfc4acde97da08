import { expect, test } from 'vitest';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { membersApi } from '#shared/members/api.ts';
import { rollApi as api } from '#shared/schools/roll-api.ts';
import { verificationApi } from '#shared/schools/verification-api.ts';
import { list, newClass } from '#tests/support/classes.ts';
import { confirmed, newEmail, newStudent, newTeacher } from '#tests/support/people.ts';
import { oneRoster } from '#tests/support/schools.ts';
import { pdf } from '#tests/support/uploads.ts';
import { invitationOf, newSchool } from './new-school.ts';

const outcomes = ({ people }) => people.map(({ outcome }) => outcome);
const classesOf = async (teacher) => (await teacher.call(classroomsApi.dashboardInfo)).classrooms;

test('the preview says who is added, changed or left out and the seats it takes, and saves nothing', async () => {
  const { preview, load, roll } = await newSchool({ seats: 3 });
  await load(['Ana,Fifita,101', 'Ben,Clarke,102']);
  const before = await roll();
  const plan = await preview([
    'Ana,Fifita,101',
    'Benjamin,Clarke,102',
    'Cara,Dunn,103',
    'Dev,Patel,104',
    'Eru,Tipene,104',
  ]);
  expect(outcomes(plan)).toEqual(['unchanged', 'changed', 'new-account', 'new-account']);
  expect(plan).toMatchObject({ seats: { needed: 2, available: 1 }, problems: [{ row: 6 }], leavers: [] });
  expect(plan.people.map(({ getsSeat }) => getsSeat)).toEqual([false, false, true, false]);
  expect(await roll()).toEqual(before);
});

test('the same file twice changes nothing, and each import has a report in which text stays text', async () => {
  const [{ id, admin, preview, load, roll }, own] = [await newSchool(), await confirmed(await newStudent())];
  const rows = ['Ana,Fifita,=101', `Mere,Hall,102,${own.email}`, `Tāne,Parata,,${newEmail()}`, 'Zoë,O’Neill'];
  const importId = await load(rows);
  const { students } = await roll();
  expect(students.map(({ state }) => state)).toEqual(['member', 'invited', 'member', 'member']);
  expect(outcomes(await preview(rows))).toEqual(Array(4).fill('unchanged'));
  await load(rows);
  expect((await roll()).students).toEqual(students);
  const report = String(await admin.download(api.report, { id, importId }));
  expect(report).toMatch(/Tāne Parata.*New account/);
  expect(report).not.toContain(',=101');
});

test('nobody is removed unless the preview named them and the admin ticked them', async () => {
  const { preview, load, roll, entryOf } = await newSchool({ seats: 3 });
  await load(['Ana,Fifita,101', 'Ben,Clarke,102', 'Cara,Dunn,103']);
  const rows = ['Ana,Fifita,101', 'Dev,Patel,104'];
  expect((await preview(rows)).leavers).toMatchObject([
    { name: 'Ben Clarke', hasSeat: true },
    { name: 'Cara Dunn' },
  ]);
  await load(rows, { removeStudents: [(await entryOf('Ben')).id, (await entryOf('Ana')).id] });
  expect((await roll()).students.map(({ name, hasSeat }) => [name, hasSeat])).toEqual([
    ['Cara Dunn', true],
    ['Ana Fifita', true],
    ['Dev Patel', true],
  ]);
});

test('a student whom a teacher has already uploaded keeps their one account', async () => {
  const { addTeacher, preview, load } = await newSchool();
  const classroom = await newClass(await addTeacher());
  await classroom.upload(['Ana,Fifita,101']);
  expect(outcomes(await preview(['Ana,Fifita,101']))).toEqual(['existing-account']);
  await load(['Ana,Fifita,101']);
  expect(await classroom.students()).toMatchObject([{ invoiceStatus: 'licence' }]);
});

test('a list of teachers invites them, takes no seats and removes no student', async () => {
  const [{ admin, preview, load, teachers }, email] = [await newSchool(), newEmail()];
  await load(['Ana,Fifita,101']);
  const rows = [`Tui,Rewi,,${email}`, `Alan,Prescott,,${admin.email}`, 'No,Address'];
  const plan = await preview(rows, { type: 'teachers' });
  expect([outcomes(plan), plan.problems.length, plan.seats.needed, plan.leavers]).toEqual([
    ['invitation', 'unchanged'],
    1,
    0,
    [],
  ]);
  await load(rows, { type: 'teachers' });
  expect(await teachers()).toMatchObject([{ isAdmin: true }, { email, isInvited: true }]);
});

test('a file that cannot be read starts nothing', async () => {
  const { licenceId, admin, roll } = await newSchool();
  for (const file of [pdf(), new File([], 'empty.csv'), await oneRoster([])])
    expect(await admin.statusOf(api.submit, { id: licenceId, type: 'students', file })).toBe(422);
  const huge = list(Array.from({ length: 5001 }, (_, index) => `Ana,Fifita,${index}`));
  expect(await admin.statusOf(api.submit, { id: licenceId, type: 'students', file: huge })).toBe(413);
  expect((await roll()).imports).toEqual([]);
});

test('OneRoster makes classes, which the admin holds until their teacher joins', async () => {
  const [{ admin, addTeacher, preview, load }, own, newcomer] = [
    await newSchool(),
    await confirmed(await newStudent()),
    await newTeacher(),
  ];
  const present = await addTeacher();
  const users = [
    's1,student,Ana,Fifita,,12',
    `s2,student,Mere,Hall,${own.email},12`,
    `t1,teacher,Kiri,Whitiora,${present.email},`,
    `t2,teacher,Tui,Rewi,${newcomer.email},`,
    'p1,parent,Moana,Hall,,',
  ];
  const file = await oneRoster(users, { Maths: ['s1', 's2', 't1'], Physics: ['s1', 't2'] });
  await load(file);
  expect(await classesOf(present)).toMatchObject([
    { classroomName: 'Maths', accessType: 'owner', studentCount: 1 },
  ]);
  expect(await classesOf(admin)).toMatchObject([{ classroomName: 'Physics', accessType: 'owner' }]);
  expect((await preview(file)).classes).toMatchObject(Array(2).fill({ isNew: false, arrivals: 0 }));

  await newcomer.call(verificationApi.answerInvitation, { ...(await invitationOf(newcomer)), accept: true });
  await own.call(api.answerOffer, { id: (await own.call(membersApi.details)).licenceOffer.id, accept: true });
  await load(file);
  expect(await classesOf(admin)).toEqual([]);
  expect(await classesOf(newcomer)).toMatchObject([
    { classroomName: 'Physics', accessType: 'owner', studentCount: 1 },
  ]);
  expect(await classesOf(present)).toMatchObject([{ studentCount: 2 }]);
});

test('a student leaves an imported class only when ticked', async () => {
  const { admin, preview, load } = await newSchool();
  const users = ['s1,student,Ana,Fifita,,12', 's2,student,Ben,Clarke,,12'];
  await load(await oneRoster(users, { Maths: ['s1', 's2'] }));
  const later = await oneRoster(users, { Maths: ['s1'] });
  const { classLeavers } = await preview(later);
  expect(classLeavers).toMatchObject([{ name: 'Ben Clarke', classroomName: 'Maths' }]);
  await load(later);
  expect(await classesOf(admin)).toMatchObject([{ studentCount: 2 }]);
  await load(later, { removeFromClasses: [classLeavers[0].key] });
  expect(await classesOf(admin)).toMatchObject([{ studentCount: 1 }]);
});

test('a new year archives classes, moves students up and lets Year 13 go, once', async () => {
  const { id, admin, load, roll } = await newSchool();
  const users = ['s1,student,Ana,Fifita,,12', 's2,student,Ben,Clarke,,13', 's3,student,Cara,Dunn,,'];
  await load(await oneRoster(users, { Maths: ['s1', 's2'] }));
  const preview = await admin.call(api.previewRollover, { id });
  expect(preview).toMatchObject({
    classes: 1,
    movingUp: 1,
    unknownYear: 1,
    leavers: [{ name: 'Ben Clarke' }],
    doneAt: null,
  });
  const rollOver = () => admin.statusOf(api.rollOver, { id, leaverIds: [preview.leavers[0].id] });
  expect(new Set(await Promise.all([rollOver(), rollOver()]))).toEqual(new Set([200, 409]));
  expect((await roll()).students.map(({ name, year }) => [name, year])).toEqual([
    ['Cara Dunn', null],
    ['Ana Fifita', 13],
  ]);

  await load(await oneRoster(users.slice(0, 1), { Maths: ['s1'] }));
  expect((await classesOf(admin)).map(({ isArchived }) => isArchived).sort()).toEqual([false, true]);
});

test.each(['Year', 'Year level', 'Level'])(
  'a spreadsheet’s %s column moves its students up',
  async (heading) => {
    const { id, admin, load, preview, roll } = await newSchool();
    const own = await confirmed(await newStudent());
    const rows = [
      'Ana,Ash,,12',
      'Ben,Bell,,Y11',
      `Cara,Cole,${own.email},Year 10`,
      'Dan,Dunn,,2',
      'Eru,Epa,,2026',
    ];
    const file = new File([[`First name,Surname,Email,${heading}`, ...rows].join('\n')], 'roll.csv');
    await load(list(['Ana,Ash']));
    await load(file);
    await own.call(api.answerOffer, {
      id: (await own.call(membersApi.details)).licenceOffer.id,
      accept: true,
    });
    await admin.call(api.rollOver, { id, leaverIds: [] });

    expect((await roll()).students.map(({ year }) => year)).toEqual([13, 12, 11, null, null]);
    expect(new Set(outcomes(await preview(file)))).toEqual(new Set(['unchanged']));
  },
);
