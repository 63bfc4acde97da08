import { expect, test, vi } from 'vitest';
import { db } from '#server/platform/db/index.ts';
import { readSpreadsheet } from '#server/platform/spreadsheets/index.ts';
import { insightsApi as api } from '#shared/classrooms/insights-api.ts';
import { tasksApi } from '#shared/classrooms/tasks-api.ts';
import { day } from '#shared/kit/dates.ts';
import { demoAccounts, demoPassword } from '#shared/members/demo.ts';
import { newClass, standard } from '#tests/support/classes.ts';
import { newStudent, passTimeFor, signedIn } from '#tests/support/people.ts';
import { openQuiz, restartQuiz } from '#tests/support/quizzes.ts';
import { stopClockAt } from '#tests/support/site.ts';

const insightsOf = ({ id, teacher }) => teacher.call(api.insights, { id, standardId: standard().id });

/** Makes the first question's named mistake, and gives up on the rest. */
async function slipUp(student) {
  const quiz = await openQuiz(student);
  await quiz.answer(0, 1, quiz.mistake(0));
  await quiz.answer(0, 2, quiz.keys[0]);
  for (const position of [1, 2, 3, 4]) await quiz.answer(position, 1, null);
  return quiz.mistake(0);
}

test('the grid, the commonest misconception and the real answers come from what students typed', async () => {
  const classroom = await newClass();
  const { id, teacher, admit } = classroom;
  const [ana, ben, cara] = [
    await admit(await newStudent({ lastName: 'A' })),
    await admit(await newStudent({ lastName: 'B' })),
    await admit(await newStudent({ lastName: 'C' })),
  ];
  await classroom.upload(['Dan,D']);
  const typed = await slipUp(ana);
  await slipUp(ben);
  await (await openQuiz(cara)).finish();
  const { students, reteach, checkIn, skills } = await insightsOf(classroom);
  const answers = await teacher.call(api.answers, { id, studentId: ana.id, skillId: skills[0].id });

  expect(students.map(({ levels }) => levels)).toEqual(['0------', '0------', '1------', '-------']);
  expect(answers).toHaveLength(5);
  expect(answers.at(-1)).toMatchObject({
    question: { outcome: 'wrong', lastResponse: typed },
    misconception: expect.any(String),
    secondTry: { isCorrect: true },
  });
  expect(reteach).toMatchObject([
    { skillId: skills[0].id, tried: 3, misconception: { name: answers.at(-1).misconception, students: 2 } },
  ]);
  expect(new Set(reteach[0].studentIds)).toEqual(new Set([ana.id, ben.id]));
  expect(checkIn).toMatchObject([{ kind: 'not-started' }]);

  const practice = { id, skillId: skills[0].id, studentIds: reteach[0].studentIds };
  expect(await teacher.call(tasksApi.setPractice, practice)).toMatchObject({ assigned: 2 });
  expect(await teacher.statusOf(tasksApi.setPractice, practice)).toBe(409);
  expect(await cara.call(tasksApi.ofStudent, { id })).toEqual([]);
});

test('someone is stuck after nine tries, and away when the class has moved on without them', async () => {
  stopClockAt('2027-03-01T00:00:00Z');
  const classroom = await newClass();
  const [away, stuck] = [
    await classroom.admit(await newStudent()),
    await classroom.admit(await newStudent()),
  ];
  for (const student of [away, stuck]) await (await openQuiz(student)).finish(student === away ? 5 : 0);
  await passTimeFor([classroom.teacher, stuck], 12 * day);
  expect((await insightsOf(classroom)).checkIn).toEqual([]);

  await (await restartQuiz(stuck)).finish(0);
  expect((await insightsOf(classroom)).checkIn).toMatchObject([
    { studentId: stuck.id, kind: 'stuck', detail: 'Ten tries at Factorising quadratics' },
    { studentId: away.id, kind: 'away', detail: 'No answers for 12 days' },
  ]);
});

test('progress over time shows each week as it ended, slips included', async () => {
  stopClockAt('2027-03-01T00:00:00Z');
  const { id, teacher, admit } = await newClass();
  const student = await admit(await newStudent());
  await (await openQuiz(student)).finish();
  await passTimeFor([teacher, student], 14 * day);
  await (await restartQuiz(student)).finish(0);
  const { weeks } = await teacher.call(api.history, { id, standardId: standard().id });

  expect(weeks.map(({ levels }) => levels.join(''))).toEqual(['0100', '0100', '1000']);
  expect(weeks[0].startsAt).toBe('2027-02-28T11:00:00.000Z');
});

test('the class page makes as many queries for 60 students as for 2', async () => {
  const queriesFor = async (size) => {
    const { id, teacher, upload, admit } = await newClass();
    await upload(Array.from({ length: size - 1 }, (_, index) => `Sam,Lee,${index + 1}`));
    await (await openQuiz(await admit(await newStudent()))).finish();
    const executed = vi.spyOn(db().getExecutor(), 'executeQuery');
    await teacher.page(`/classrooms/${id}`);
    const count = executed.mock.calls.filter(([{ sql }]) => !sql.includes('pgboss')).length;
    executed.mockRestore();
    return count;
  };

  expect([await queriesFor(2), await queriesFor(60)]).toEqual([5, 5]);
});

test('exports and reports keep text as text, and tell namesakes apart', async () => {
  const { id, teacher, upload, admit } = await newClass();
  await upload(['Sam,Lee,0012345', 'Sam,Lee,0012346']);
  await (
    await openQuiz(await admit(await newStudent({ firstName: '=2+3', lastName: '<b>Āta</b>' })))
  ).finish();
  await teacher.call(tasksApi.set, { id, skills: [standard().skills[0]!.id], title: '@home' });
  const csv = (table) => teacher.call(api.export, { id, table, format: 'csv' });
  const workbook = JSON.stringify(
    await readSpreadsheet(await teacher.download(api.export, { id, table: 'grades', format: 'xlsx' })),
  );
  const reports = await teacher.page(`/classrooms/${id}/reports`);

  expect(await csv('grades')).toContain("<b>Āta</b>,'=2+3,,Achieved,,");
  expect(await csv('tasks')).toMatch(/Lee,Sam,0012345,'@home,[\d-]+ 17:00,Not started,0,\d+,\r\n/);
  expect(workbook).toMatch(/"=2\+3".*"0012345"/);
  expect(reports).toContain('Sam Lee (0012346)');
  expect(reports).not.toContain('<b>');
});

test('the demo class has weeks of history, and its teacher something to do', async () => {
  const teacher = await signedIn(demoAccounts.teacher.login, demoPassword);
  const { reteach, checkIn, students, skills } = await insightsOf({ id: 1, teacher });
  const { weeks } = await teacher.call(api.history, { id: 1, standardId: standard().id });

  expect(new Set(students.flatMap(({ levels }) => levels.split('')))).toEqual(new Set('-0123'));
  expect(reteach[0]).toMatchObject({
    skillId: skills[5].id,
    misconception: { name: 'Gets the sign of 4ac wrong' },
  });
  expect(new Set(checkIn.map(({ kind }) => kind))).toEqual(new Set(['away', 'stuck', 'not-started']));
  expect(weeks.length).toBeGreaterThan(5);
});
