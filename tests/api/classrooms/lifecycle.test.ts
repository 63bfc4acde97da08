import { expect, test } from 'vitest';
import { classroomUpkeepJob } from '#server/domains/classrooms/index.ts';
import { db } from '#server/platform/db/index.ts';
import { classroomsApi as api } from '#shared/classrooms/api.ts';
import { insightsApi } from '#shared/classrooms/insights-api.ts';
import { classStandardsApi } from '#shared/classrooms/standards-api.ts';
import { tasksApi } from '#shared/classrooms/tasks-api.ts';
import { teachingApi } from '#shared/classrooms/teaching.ts';
import { day } from '#shared/kit/dates.ts';
import { learningApi } from '#shared/learning/api.ts';
import { newClass, standard } from '#tests/support/classes.ts';
import { newStudent, newTeacher, signedIn } from '#tests/support/people.ts';
import { firstNotes, firstOfType, firstQuiz, openQuiz } from '#tests/support/quizzes.ts';
import { changeSettings, passTime, stopClockAt } from '#tests/support/site.ts';

const skills = () => [standard().skills[0]!.id];

test('a template makes a class with its standards', async () => {
  const teacher = await newTeacher();
  const [{ name, ...template }] = await teacher.call(api.templates);
  const made = await teacher.call(api.create, { classroomName: name, ...template });

  expect(made).toMatchObject({ classroomName: 'Year 12 Maths', activeStandardId: standard().id });
  expect(made.standardsInfo).toHaveLength(5);
});

test("a copy of last year's class has its standards and coming tasks 52 weeks on, and none of its people", async () => {
  stopClockAt('2027-02-01T00:00:00Z');
  const { id, teacher, upload, students } = await newClass();
  await upload(['Ana,Fifita']);
  await teacher.call(tasksApi.set, { id, skills: skills(), title: 'Early', dueAt: '2027-02-03T17:00' });
  await teacher.call(tasksApi.set, {
    id,
    skills: skills(),
    title: 'Later',
    startsAt: '2027-03-29T09:00',
    dueAt: '2027-04-05T17:00',
  });
  await teacher.call(tasksApi.set, {
    id,
    skills: skills(),
    dueAt: '2027-06-01T17:00',
    studentIds: [(await students())[0].id],
  });
  await teacher.call(api.archive, { id, isArchived: true });

  passTime(375 * day);
  const nextYear = await signedIn(teacher.email);
  const copy = await nextYear.call(api.create, { classroomName: '12 Maths', copyOf: id, copiesTasks: true });
  expect(copy).toMatchObject({ studentCount: 0, isArchived: false, standardsInfo: [{ number: '91261' }] });
  expect(await nextYear.call(tasksApi.list, { id: copy.Id })).toMatchObject([
    { title: 'Later', stage: 'scheduled', dueAt: '2028-04-03T05:00:00.000Z' },
  ]);
});

test('a join code can be closed, opened and replaced', async () => {
  const { id, teacher, joinCode } = await newClass();
  const student = await newStudent();
  await teacher.call(api.setJoining, { id, isJoinOpen: false });
  expect(await student.attempt(api.join, { code: joinCode })).toMatchObject({
    status: 409,
    body: { errors: expect.stringContaining('closed') },
  });

  await teacher.call(api.setJoining, { id, isJoinOpen: true });
  const replaced = await teacher.call(api.replaceJoinCode, { id });
  expect(await student.statusOf(api.join, { code: joinCode })).toBe(404);
  expect(await student.statusOf(api.join, { code: replaced.joinCode })).toBe(200);
});

test("an archived class leaves its students' home pages and takes no one new, until it is brought back", async () => {
  const { id, teacher, joinCode, admit } = await newClass();
  const student = await admit(await newStudent());
  await teacher.call(tasksApi.set, { id, skills: skills(), title: 'Homework' });
  await teacher.call(api.archive, { id, isArchived: true });

  expect(await student.page('/dashboard')).not.toMatch(/Homework|12 Maths/);
  expect(await student.page(`/classes/${id}`)).toContain('Finished');
  expect(await (await newStudent()).statusOf(api.join, { code: joinCode })).toBe(409);
  await teacher.call(api.archive, { id, isArchived: false });
  expect(await student.page('/dashboard')).toContain('Homework');
});

test('a removed class is gone for everyone, comes back whole within 30 days, and then goes for good without any work', async () => {
  const { id, teacher, admit, coTeacher } = await newClass();
  const [student, editor] = [await admit(await newStudent()), await coTeacher('editor')];
  const [taskId] = (await teacher.call(tasksApi.set, { id, skills: skills() })).taskIds;
  await (await openQuiz(student)).finish();
  await teacher.call(api.remove, { id });

  expect(await teacher.call(api.dashboardInfo)).toMatchObject({ classrooms: [], removed: [{ Id: id }] });
  expect([
    await teacher.statusOf(api.students, { id }),
    await editor.statusOf(api.restore, { id }),
    (await student.fetch(`/tasks/${taskId}`)).status,
  ]).toEqual([404, 404, 404]);
  expect(await teacher.call(api.restore, { id })).toMatchObject({ studentCount: 1 });
  expect((await student.fetch(`/tasks/${taskId}`)).status).toBe(200);

  await teacher.call(api.remove, { id });
  passTime(30 * day + 1000);
  expect(await (await signedIn(teacher.email)).statusOf(api.restore, { id })).toBe(404);
  await classroomUpkeepJob.run({});
  expect(await db().selectFrom('classrooms').select('id').where('id', '=', id).execute()).toEqual([]);
  expect(
    (await (await signedIn(student.email)).call(learningApi.activity, { id: firstQuiz().id })).run
      .questions[0].outcome,
  ).toBe('right');
});

test('removing a standard hides its work and its tasks, and adding it to several classes brings them back', async () => {
  const { id, teacher, admit } = await newClass();
  const other = await newClass(teacher, []);
  const student = await admit(await newStudent());
  const input = { id, standardId: standard().id };
  const offered = async () =>
    (await teacher.call(classStandardsApi.addable, { id })).flatMap((area) =>
      area.standards.map((each) => each.id),
    );
  await teacher.call(tasksApi.set, { id, skills: skills() });
  expect(await offered()).not.toContain(standard().id);
  await teacher.call(classStandardsApi.remove, input);

  expect(await offered()).toContain(standard().id);
  expect(await teacher.statusOf(insightsApi.insights, input)).toBe(404);
  expect([await teacher.call(tasksApi.list, { id }), await student.call(tasksApi.ofStudent, { id })]).toEqual(
    [[], []],
  );
  await teacher.call(classStandardsApi.addToClasses, {
    standardID: standard().id,
    classroomIDs: [id, other.id],
  });
  expect(await student.call(tasksApi.ofStudent, { id })).toHaveLength(1);
  const inArea = await teacher.call(classStandardsApi.inSubjectArea, {
    id: standard().subjectLevelId,
    classroomID: other.id,
  });
  expect(inArea.filter(({ isInClass }) => isInClass)).toMatchObject([{ label: 'Algebra 91261' }]);
});

test('a standard can be left out of insights, put back, or made the one they open on', async () => {
  const { id, teacher } = await newClass();
  const input = { id, standardId: standard().id };

  expect(await teacher.call(classStandardsApi.hideFromInsights, input)).toMatchObject({
    activeStandardId: null,
    standardsInfo: [{ isInInsights: false }],
  });
  expect(await teacher.call(classStandardsApi.showInInsights, input)).toMatchObject({
    standardsInfo: [{ isInInsights: true }],
  });
  await teacher.call(classStandardsApi.hideFromInsights, input);
  expect(await teacher.call(classStandardsApi.setActive, input)).toMatchObject({
    activeStandardId: standard().id,
  });
  expect(await teacher.statusOf(classStandardsApi.setActive, { id, standardId: standard('91262').id })).toBe(
    404,
  );
});

test('modules and subject areas can be narrowed', async () => {
  const { id, teacher } = await newClass();
  const modules = (
    await teacher.call(classStandardsApi.modules, {
      id,
      standardId: standard().id,
      grade: 'merit',
      type: 'quiz',
    })
  ).flatMap((skill) => skill.modules);
  changeSettings({ MODEL_URL: 'http://127.0.0.1/never-called' });
  const areas = await teacher.call(api.subjectAreas, { hasAITutoringOnly: true });

  expect(
    new Set(modules.map(({ gradeName, activities }) => `${gradeName} ${activities.map(({ type }) => type)}`)),
  ).toEqual(new Set(['Merit quiz']));
  expect(areas.length).toBeGreaterThan(0);
  expect(areas.every(({ standards }) => standards.some(({ hasLessons }) => hasLessons))).toBe(true);
});

test('presenting gives a teacher slides and working in steps, and records nothing', async () => {
  const teacher = await newTeacher();
  const notes = await teacher.call(teachingApi.present, { id: firstNotes().id });
  const quiz = await teacher.call(teachingApi.present, { id: firstQuiz().id });

  expect(notes.slides.length).toBeGreaterThan(1);
  expect(quiz.slides.every(({ question, steps }) => question.key && steps.length > 0)).toBe(true);
  expect(
    await db().selectFrom('activityProgress').selectAll().where('memberId', '=', teacher.id).execute(),
  ).toEqual([]);
  expect(await teacher.statusOf(teachingApi.present, { id: firstOfType('video').id })).toBe(409);
  expect(await (await newStudent()).statusOf(teachingApi.present, { id: firstQuiz().id })).toBe(403);
});
