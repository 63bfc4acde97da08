import { expect, test } from 'vitest';
import { weeklyEmailJob } from '#server/domains/parents/index.ts';
import { unsentMail } from '#server/platform/mail.ts';
import { markingApi } from '#shared/assessments/marking-api.ts';
import { tasksApi } from '#shared/classrooms/tasks-api.ts';
import { day, minute } from '#shared/kit/dates.ts';
import { notificationsApi } from '#shared/notifications/api.ts';
import { familyApi, parentApi } from '#shared/parents/api.ts';
import { newClass, standard } from '#tests/support/classes.ts';
import { newPaper, schedule, sit, sum } from '#tests/support/papers.ts';
import { parentOf } from '#tests/support/parents.ts';
import { confirmed, newStudent, passTimeFor, tokenIn, visitor } from '#tests/support/people.ts';
import { openQuiz } from '#tests/support/quizzes.ts';
import { oneCreditShort } from '#tests/support/result-sets.ts';
import { enterResults } from '#tests/support/results.ts';
import { passTime } from '#tests/support/site.ts';

const weekFor = async (parent) => (await parent.call(parentApi.overview)).children[0].week;
const minutesIn = ({ days }) => days.reduce((total, { minutes }) => total + minutes, 0);

test('the week has time, secure skills and credits, and the student sees the same', async () => {
  const student = await newStudent();
  const parent = await parentOf(student);
  await enterResults(student, oneCreditShort);
  const quiz = await openQuiz(student);
  passTime(4 * minute);
  await quiz.finish();

  const week = await weekFor(parent);
  expect(minutesIn(week)).toBe(5);
  expect(week.secured).toMatchObject([{ skill: standard().skills[0]!.title, grade: 'Achieved' }]);
  expect(week.credits.sentences.at(-1)).toMatch(/^University Entrance.*still needs:.* 1 more reading credit/);
  expect((await student.call(familyApi.overview)).week).toEqual(week);

  await passTimeFor([parent], 8 * day);
  const later = await weekFor(parent);
  expect([minutesIn(later), later.secured]).toEqual([0, []]);
});

test('work shows while it is due, and a result only once it is released', async () => {
  const { id, teacher, admit } = await newClass();
  const student = await admit(await newStudent());
  const parent = await parentOf(student);
  await teacher.call(tasksApi.set, { id, skills: [standard().skills[0]!.id] });
  const [sittingId] = await schedule(
    teacher,
    await newPaper(teacher, { questions: [sum('What is 3 + 4?', '7')] }),
    [id],
  );
  expect((await weekFor(parent)).due).toHaveLength(2);

  await sit(student, sittingId, ['7']);
  expect(await weekFor(parent)).toMatchObject({ due: [{ isOverdue: false }], results: [] });
  await teacher.call(markingApi.release, { id: sittingId });
  expect((await weekFor(parent)).results).toMatchObject([{ title: 'Algebra test', result: { total: 2 } }]);
});

test('the email is asked for, needs a confirmed address, comes once a week and can be stopped', async () => {
  const parent = await parentOf(await newStudent());
  async function send() {
    await weeklyEmailJob.run({});
    return (await unsentMail(parent.email)).filter(({ subject }) => subject === 'Mere’s week on Fernpath');
  }
  expect((await parent.call(parentApi.overview)).wantsEmail).toBe(false);
  await parent.call(parentApi.setWeeklyEmail, { isWanted: true });
  expect(await send()).toEqual([]);
  await confirmed(parent);
  await send();
  expect(await send()).toMatchObject([{ text: expect.stringContaining('has not practised') }]);
  passTime(7 * day);
  const mails = await send();
  expect(mails).toHaveLength(2);

  await visitor().call(notificationsApi.unsubscribe, { token: tokenIn(mails[0]!.unsubscribeUrl) });
  passTime(7 * day);
  expect(await send()).toHaveLength(2);
});
