import { expect, test } from 'vitest';
import { commonTestsCall } from '#shared/assessments/common-tests-api.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { demoAccounts, demoPassword } from '#shared/members/demo.ts';
import { schoolsApi as api } from '#shared/schools/api.ts';
import { newClass } from '#tests/support/classes.ts';
import { newPaper, schedule, sit, sum } from '#tests/support/papers.ts';
import { newStudent, signedIn } from '#tests/support/people.ts';
import { newSchool } from './new-school.ts';

async function withDepartment() {
  const school = await newSchool();
  const [head, teacher] = [await school.addTeacher({ lastName: 'Head' }), await school.addTeacher()];
  const maths = {
    id: school.id,
    name: 'Maths',
    headId: head.placeId,
    teacherIds: [head.placeId, teacher.placeId],
  };
  const { id: departmentId } = await school.admin.call(api.saveDepartment, maths);
  return { ...school, head, teacher, maths, departmentId, classroom: await newClass(teacher) };
}

test('a head views their department’s classes, cannot change them, and loses them with the post', async () => {
  const { id, admin, head, maths, departmentId, classroom } = await withDepartment();
  const elsewhere = await newClass(admin);
  expect(await head.statusOf(classroomsApi.students, { id: classroom.id })).toBe(200);
  expect(
    await head.statusOf(classroomsApi.rename, { id: classroom.id, ID: classroom.id, name: 'Mine' }),
  ).toBe(403);
  expect(await head.statusOf(classroomsApi.students, { id: elsewhere.id })).toBe(404);
  expect(await admin.statusOf(classroomsApi.students, { id: classroom.id })).toBe(404);
  expect((await head.call(api.overview, { id })).departmentClasses).toEqual({
    [departmentId]: [expect.objectContaining({ id: classroom.id, canOpen: true })],
  });

  await admin.call(api.saveDepartment, { ...maths, departmentId, headId: null });
  expect(await head.statusOf(classroomsApi.students, { id: classroom.id })).toBe(404);
  expect(await head.statusOf(api.overview, { id })).toBe(403);
});

test('a class follows its owner unless it is placed, and outlives its department', async () => {
  const { id, admin, head, teacher, departmentId, classroom } = await withDepartment();
  const { id: science } = await admin.call(api.saveDepartment, { id, name: 'Science', teacherIds: [] });
  const whereIs = async () =>
    Object.entries<object[]>((await admin.call(api.overview, { id })).departmentClasses).flatMap(
      ([key, classes]) => classes.map(() => Number(key)),
    );
  expect(await admin.call(api.departmentTeachers, { id })).toMatchObject({
    departments: {
      [departmentId]: { teachers: [{ ID: head.placeId }, { ID: teacher.placeId }] },
      [science]: { teachers: [] },
    },
    currentTeacherIds: expect.arrayContaining([teacher.placeId]),
  });
  expect(await teacher.call(api.departments)).toMatchObject([
    { name: 'Maths', headName: 'Kiri Head' },
    { name: 'Science' },
  ]);
  expect(await admin.statusOf(api.saveDepartment, { id, name: 'science', teacherIds: [] })).toBe(422);

  await admin.call(api.placeClass, { id, classroomId: classroom.id, departmentId: science });
  expect(await whereIs()).toEqual([science]);
  await admin.call(api.deleteDepartment, { id, departmentId: science });
  expect(await whereIs()).toEqual([departmentId]);
  await admin.call(api.deleteDepartment, { id, departmentId });
  expect(await whereIs()).toEqual([0]);
});

test('a common test is compared across classes, and names no student', async () => {
  const { id, admin, head, teacher, departmentId, classroom } = await withDepartment();
  const other = await newClass(teacher);
  const [strong, weak] = [await classroom.admit(await newStudent()), await other.admit(await newStudent())];
  const paper = await newPaper(teacher, { questions: [sum('3 + 4?', '7'), sum('6 × 7?', '42')] });
  const [first, second] = await schedule(teacher, paper, [classroom.id, other.id]);
  await schedule(teacher, paper, [classroom.id]);
  await sit(strong, first, ['7', '42']);
  await sit(weak, second, ['7', '1']);
  for (const leader of [head, admin]) {
    const tests = await leader.call(commonTestsCall, { id, departmentId });
    expect(tests).toMatchObject([
      {
        title: 'Algebra test',
        classes: [
          { marked: 1, meanPercentage: 100 },
          { marked: 1, meanPercentage: 50 },
        ],
      },
    ]);
    expect(JSON.stringify(tests)).not.toContain('Mere');
  }
});

test('the demo school’s overview adds up, and holds no student’s name', async () => {
  const admin = await signedIn(demoAccounts.schoolAdmin.login, demoPassword);
  const overview = await admin.call(api.overview, { id: 1 });
  const { students, active, secured, weeks, departments } = overview.overviewInfo;
  const classes = overview.departmentClasses[departments[0].id];
  expect(classes.map(({ name }) => name)).toEqual(['12 Maths', '12 Maths B']);
  expect([students, active]).toEqual([38, 36]);
  expect(secured).toBeGreaterThan(0);
  for (const parts of [weeks, classes])
    expect(parts.reduce((total, part) => total + part.secured, 0)).toBe(secured);
  expect(JSON.stringify(overview)).not.toContain('Fifita');
});

test('the export has every row, and a formula stays text', async () => {
  const { id, admin } = await withDepartment();
  await admin.call(api.saveDepartment, { id, name: '=1+1', teacherIds: [] });
  const text = String(await admin.download(api.export, { id, format: 'csv' }));
  expect(text).toMatch(/Total,College.*,0,0,0,0,10/);
  expect(text).toContain('Class,12 Maths,Maths,Kiri Whitiora,0,0,0');
  expect(text).not.toContain(',=1+1');
  expect(text.match(/^Week,/gm)).toHaveLength(12);
});
