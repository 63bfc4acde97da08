import { expect, test } from 'vitest';
import { taskClockworkJob } from '#server/domains/classrooms/index.ts';
import { accountApi } from '#shared/account/api.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { rosterApi } from '#shared/classrooms/roster-api.ts';
import { tasksApi as api } from '#shared/classrooms/tasks-api.ts';
import { activitiesOf } from '#shared/curriculum/outline.ts';
import { day, hour, minute } from '#shared/kit/dates.ts';
import { learningApi } from '#shared/learning/api.ts';
import { newClass, newsOf, standard } from '#tests/support/classes.ts';
import { newStudent, passTimeFor, visitor } from '#tests/support/people.ts';
import { firstNotes, firstQuiz, openQuiz } from '#tests/support/quizzes.ts';
import { stopClockAt } from '#tests/support/site.ts';

const skill = () => standard().skills[0]!;

async function classWithStudent() {
  const classroom = await newClass();
  const { id, teacher } = classroom;
  const student = await classroom.admit(await newStudent());
  async function set(wanted = {}) {
    const [taskId] = (
      await teacher.call(api.set, {
        id,
        activities: [firstNotes().id, firstQuiz().id],
        title: 'Homework',
        ...wanted,
      })
    ).taskIds;
    return { id, taskId };
  }
  return { ...classroom, student, set, tasksOf: (who = student) => who.call(api.ofStudent, { id }) };
}

test('skills, modules and activities make one task, in teaching order and without repeats', async () => {
  const { teacher, set } = await classWithStudent();
  const module = standard().skills[1]!.grades[0]!.collections[0]!;
  const task = await teacher.call(
    api.detail,
    await set({ title: '', modules: [module.id], skills: [skill().id] }),
  );

  expect(task.contents).toEqual([...activitiesOf(skill()), ...module.activities].map(({ title }) => title));
  expect(task).toMatchObject({
    title: `${skill().title} and 1 more`,
    audience: 'Whole class',
    stage: 'open',
    assigned: 1,
  });
});

test.each([
  [{ activities: [] }, 'skills'],
  [{ modules: [999_999] }, 'skills'],
  [{ isOwnLevel: true }, 'skills'],
  [{ dueAt: '2020-01-01T09:00' }, 'dueAt'],
  [{ dueAt: '2099-02-30T09:00' }, 'dueAt'],
  [{ dueAt: '2099-01-01T09:00Z' }, 'dueAt'],
  [{ startsAt: '2099-01-02T09:00', dueAt: '2099-01-01T09:00' }, 'dueAt'],
  [{ studentIds: [] }, 'studentIds'],
  [{ note: 'x'.repeat(2001) }, 'note'],
])('a bad task is refused whole: %j', async (fields, wrongField) => {
  const { id, teacher } = await newClass();
  const { status, body } = await teacher.attempt(api.set, { id, activities: [firstQuiz().id], ...fields });

  expect([status, Object.keys(body.errors)]).toEqual([422, [wrongField]]);
  expect(await teacher.call(api.list, { id })).toEqual([]);
});

test('a task goes to several classes, adding its standard where it is missing', async () => {
  const { id, teacher } = await classWithStudent();
  const other = await newClass(teacher, []);
  await other.upload(['Ana,Fifita']);

  expect(
    await teacher.call(api.set, { id, skills: [skill().id], alsoClassroomIds: [other.id] }),
  ).toMatchObject({ assigned: 2, timed: 2 });
  expect(await teacher.call(api.list, { id: other.id })).toMatchObject([{ assigned: 1 }]);
  expect((await teacher.call(classroomsApi.classroom, { id: other.id })).standardsInfo).toHaveLength(1);
});

test("a group's or chosen students' task is theirs alone, and reaches whoever joins the group in time", async () => {
  const { id, teacher, student, admit, set, tasksOf } = await classWithStudent();
  const other = await admit(await newStudent());
  const { id: groupId } = await teacher.call(rosterApi.saveGroup, {
    id,
    name: 'Catch-up',
    studentIds: [student.id],
  });
  const { taskId } = await set({ studentIds: [student.id] });
  await set({ groupId });
  expect([
    (await tasksOf()).length,
    await tasksOf(other),
    (await other.fetch(`/tasks/${taskId}`)).status,
  ]).toEqual([2, [], 404]);
  expect(await student.page(`/classes/${id}`)).not.toContain('Catch-up');

  await teacher.call(rosterApi.saveGroup, {
    id,
    groupId,
    name: 'Catch-up',
    studentIds: [student.id, other.id],
  });
  expect(await tasksOf(other)).toHaveLength(1);
  expect(await (await newStudent()).statusOf(api.ofStudent, { id })).toBe(404);
});

test('a late joiner gets the tasks still open, and owes none that are past', async () => {
  stopClockAt('2027-03-01T00:00:00Z');
  const { teacher, admit, set, tasksOf } = await classWithStudent();
  const past = await set({ title: 'Past', dueAt: '2027-03-01T13:30' });
  await set({ title: 'Open' });
  await passTimeFor([teacher], 31 * minute);

  expect(await tasksOf(await admit(await newStudent()))).toMatchObject([{ title: 'Open' }]);
  expect(await teacher.call(api.detail, past)).toMatchObject({
    assigned: 1,
    students: [{ status: 'overdue' }],
  });
});

test('each at their own level gets their next grade', async () => {
  const { teacher, student, admit, set } = await classWithStudent();
  await admit(await newStudent({ lastName: 'Young' }));
  await (await openQuiz(student)).finish();
  const task = await teacher.call(
    api.detail,
    await set({ activities: [], skills: [skill().id], isOwnLevel: true }),
  );

  expect(task.students).toMatchObject([
    { level: 'Merit', total: 3 },
    { level: 'Achieved', total: 3 },
  ]);
});

test('notes read earlier count, but a quiz has to be done again, and the task starts it afresh', async () => {
  const { teacher, student, set, tasksOf } = await classWithStudent();
  await student.call(learningApi.complete, { id: firstNotes().id });
  await (await openQuiz(student)).finish(1);
  const task = await set();
  expect(await tasksOf()).toMatchObject([{ status: 'not-started', done: 0, total: 1, score: null }]);

  expect(await student.page(`/tasks/${task.taskId}/activities/${firstQuiz().id}`)).toContain(
    'react-is-set-work="true"',
  );
  await (await openQuiz(student)).finish(4);
  expect((await teacher.call(api.detail, task)).students).toMatchObject([
    { status: 'done', score: 80, isTimed: true },
  ]);
  expect(
    (await student.fetch(`/tasks/${task.taskId}/activities/${activitiesOf(standard()).at(-1)!.id}`)).status,
  ).toBe(404);
});

test('a task due on 1 April 2026 at 18:00, moved on 7 days, is due on 8 April at 18:00 with its extension', async () => {
  stopClockAt('2026-03-30T00:00:00Z');
  const { teacher, student, set } = await classWithStudent();
  const task = await set({ dueAt: '2026-04-01T18:00' });
  expect(
    await teacher.call(api.extend, { ...task, studentId: student.id, dueAt: '2026-04-02T09:00' }),
  ).toMatchObject({ dueAt: '2026-04-01T05:00:00.000Z' });

  expect(await teacher.call(api.move, { ...task, days: 7 })).toMatchObject({
    dueAt: '2026-04-08T06:00:00.000Z',
    students: [{ extendedTo: '2026-04-08T21:00:00.000Z' }],
  });
  expect(await student.page(`/tasks/${task.taskId}`)).toMatch(
    /Extended for you to Thu 9 Apr( 2026)?, 9:00\sam/,
  );
});

test('an extension decides whether work is late, and stands until the due time overtakes it', async () => {
  stopClockAt('2027-03-01T00:00:00Z');
  const { teacher, student, set, tasksOf } = await classWithStudent();
  const task = await set({ activities: [firstNotes().id], dueAt: '2027-03-01T13:10' });
  const extend = (dueAt) => teacher.attempt(api.extend, { ...task, studentId: student.id, dueAt });
  await passTimeFor([teacher, student], 20 * minute);
  await student.call(learningApi.complete, { id: firstNotes().id });
  expect(await tasksOf()).toMatchObject([{ status: 'done-late' }]);

  expect((await extend('2027-03-01T13:05')).status).toBe(422);
  expect((await extend('2027-03-03T09:00')).body.students).toMatchObject([{ status: 'done' }]);
  expect(
    (await teacher.call(api.change, { ...task, title: 'Renamed', dueAt: '2027-03-02T09:00' })).students[0]
      .extendedTo,
  ).not.toBeNull();
  expect(
    (await teacher.call(api.change, { ...task, title: 'Renamed', dueAt: '2027-03-04T09:00' })).students[0]
      .extendedTo,
  ).toBeNull();
  await extend('2027-03-05T09:00');
  expect((await extend(null)).body.students[0].extendedTo).toBeNull();
});

test('a scheduled task is hidden until it starts, takes levels then, and is announced, recalled and reported once each', async () => {
  stopClockAt('2027-03-01T00:00:00Z');
  const { teacher, student, set, tasksOf } = await classWithStudent();
  const task = await set({
    activities: [],
    skills: [skill().id],
    isOwnLevel: true,
    startsAt: '2027-03-02T13:00',
    dueAt: '2027-03-05T13:00',
  });
  const after = async (time) => (await passTimeFor([teacher, student], time), taskClockworkJob.run({}));
  await (await openQuiz(student)).finish();
  await after(day - 5 * minute);
  expect([await tasksOf(), (await student.fetch(`/tasks/${task.taskId}`)).status]).toEqual([[], 404]);

  await after(5 * minute);
  expect(await tasksOf()).toMatchObject([{ dueInWords: 'Due Friday' }]);
  expect((await teacher.call(api.detail, task)).students).toMatchObject([{ level: 'Merit' }]);
  expect(await newsOf(student)).toEqual(['New task: Homework', 'You are in 12 Maths']);
  await after(2 * day + hour);
  expect([(await newsOf(student))[0], (await tasksOf())[0].dueInWords]).toEqual([
    'Due soon: Homework',
    'Due tomorrow',
  ]);
  await after(day);
  expect(await newsOf(teacher)).toEqual(['Now due: Homework']);
  expect(await student.page('/dashboard')).toContain('One is overdue.');
});

test('deleting a task takes its news with it', async () => {
  const { teacher, student, set, tasksOf } = await classWithStudent();
  await teacher.call(api.delete, await set());

  expect([await tasksOf(), await newsOf(student)]).toEqual([[], ['You are in 12 Maths']]);
});

test('the calendar feed holds due work as text, for whoever has its address, until it is replaced', async () => {
  const { student, set } = await classWithStudent();
  await set({ title: 'Tāne; a, b\nEND:VEVENT', dueAt: '2099-04-01T18:00' });
  const { url } = await student.call(accountApi.calendarFeed);
  const { body, headers } = await visitor().fetch(url);

  expect(headers.get('content-type')).toContain('text/calendar');
  expect(body).toContain('SUMMARY:Due: Tāne\\; a\\, b END:VEVENT (12 Maths)\r\n');
  expect(body).toContain('DTSTART:20990401T050000Z');
  expect(body).not.toContain('Mere');
  expect((await student.call(accountApi.calendarFeed)).url).toBe(url);
  await student.call(accountApi.calendarFeed, { replace: true });
  expect((await visitor().fetch(url)).status).toBe(404);
});

test('a task that is due by tomorrow becomes the next step', async () => {
  stopClockAt('2026-08-03T09:00+12:00');
  const { student, set } = await classWithStudent();
  await set({ title: 'Later', dueAt: '2026-08-07T17:00' });
  expect(await student.page('/dashboard')).not.toContain('Open the task');
  await set({ dueAt: '2026-08-04T17:00' });
  expect(await student.page('/dashboard')).toContain('due tomorrow</p><h2>Homework</h2>');
});
