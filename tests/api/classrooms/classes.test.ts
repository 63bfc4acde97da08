import { expect, test } from 'vitest';
import { classroomsApi as api } from '#shared/classrooms/api.ts';
import { insightsApi } from '#shared/classrooms/insights-api.ts';
import { learningApi } from '#shared/learning/api.ts';
import { newClass, standard } from '#tests/support/classes.ts';
import { newStudent, newTeacher } from '#tests/support/people.ts';
import { firstNotes, openQuiz } from '#tests/support/quizzes.ts';

test('a teacher creates a class with only a name, and owns it', async () => {
  const teacher = await newTeacher();
  const created = await teacher.call(api.create, { classroomName: '  11  Pāngarau ' });

  expect(created).toMatchObject({
    classroomName: '11 Pāngarau',
    accessType: 'owner',
    subjectAreaId: null,
    standardsInfo: [],
  });
  expect(created.joinCode).toMatch(/^\w{3}-\w{3}$/);
  expect((await teacher.call(api.dashboardInfo)).classrooms).toMatchObject([
    { Id: created.Id, studentCount: 0 },
  ]);
});

test.each([
  [{ classroomName: ' ' }, 'classroomName'],
  [{ classroomName: 'x'.repeat(81) }, 'classroomName'],
  [{ classroomName: '12 Maths', subjectAreaId: 999_999 }, 'subjectAreaId'],
  [{ classroomName: '12 Maths', standards: [999_999] }, 'standards'],
])('a class with a bad field is refused whole: %j', async (fields, wrongField) => {
  const teacher = await newTeacher();
  const { status, body } = await teacher.attempt(api.create, fields);

  expect([status, Object.keys(body.errors)]).toEqual([422, [wrongField]]);
  expect((await teacher.call(api.dashboardInfo)).classrooms).toEqual([]);
});

test("a student cannot use a teacher's calls", async () => {
  const student = await newStudent();
  for (const call of [api.create, api.dashboardInfo, api.subjectAreas])
    expect(await student.statusOf(call, { classroomName: 'Mine' })).toBe(403);
});

test("a class's name stays text on its page", async () => {
  const { id, teacher } = await newClass();
  const name = `</title><script>alert("x")</script>'; drop table members`;

  expect(await teacher.call(api.rename, { id, name })).toMatchObject({ classroomName: name });
  expect(await teacher.page(`/classrooms/${id}`)).not.toContain('<script>alert');
});

test('adding a standard twice keeps one, and gives the class its subject', async () => {
  const { id, teacher } = await newClass(undefined, []);
  const area = (await teacher.call(api.subjectAreas)).find(
    ({ name }) => name === 'Level 2 Mathematics and Statistics',
  );
  const input = {
    id,
    subjectAreaId: area.id,
    standards: [standard('91259').id, standard().id, standard().id],
  };
  await teacher.call(api.addStandards, input);
  const { standardsInfo, subjectAreaId } = await teacher.call(api.addStandards, input);

  expect(subjectAreaId).toBe(area.id);
  expect(standardsInfo.map(({ label }) => label)).toEqual(['Algebra 91261', 'Trigonometry 91259']);
});

test("the teacher's home page counts who has not started", async () => {
  const classroom = await newClass();
  await classroom.admit(await newStudent());
  await (await classroom.admit(await newStudent())).call(learningApi.complete, { id: firstNotes().id });

  expect((await classroom.teacher.call(api.dashboardInfo)).classrooms).toMatchObject([
    { studentCount: 2, notStartedCount: 1 },
  ]);
});

test("work outside the class's standards is hidden from its teacher", async () => {
  const { id, teacher, admit } = await newClass(undefined, [standard('91262').id]);
  const student = await admit(await newStudent());
  await (await openQuiz(student)).finish();
  const input = { id, studentId: student.id, standardId: standard().id, skillId: standard().skills[0]!.id };

  for (const call of [insightsApi.insights, insightsApi.history, insightsApi.answers])
    expect(await teacher.statusOf(call, input)).toBe(404);
  for (const path of ['?standard=91261', '/reports'])
    expect(await teacher.page(`/classrooms/${id}${path}`)).not.toContain('Factorising');
});

test("a student's id from another class finds nothing", async () => {
  const [mine, theirs] = [await newClass(), await newClass()];
  await theirs.upload(['Ana,Fifita']);
  const [{ id: studentId }] = await theirs.students();

  expect(await mine.teacher.statusOf(api.resetStudentPassword, { id: mine.id, studentId })).toBe(404);
  expect(await mine.teacher.page(`/classrooms/${mine.id}/slips?student=${studentId}`)).toContain(
    'No slips to print',
  );
});
