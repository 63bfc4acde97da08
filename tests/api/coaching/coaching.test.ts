import { expect, test } from 'vitest';
import { coachingApi as api } from '#shared/coaching/api.ts';
import { minutesIn } from '#shared/coaching/minutes.ts';
import { day, minute } from '#shared/kit/dates.ts';
import { learningApi } from '#shared/learning/api.ts';
import { newClass, standard } from '#tests/support/classes.ts';
import { newStudent, newTeacher, passTimeFor } from '#tests/support/people.ts';
import { firstNotes, firstQuiz, openQuiz, restartQuiz } from '#tests/support/quizzes.ts';
import { oneCreditShort } from '#tests/support/result-sets.ts';
import { enterResults } from '#tests/support/results.ts';
import { passTime, stopClockAt } from '#tests/support/site.ts';

const entrance = { kind: 'university-entrance', minutes: 90 };
const weekOf = async (student) => (await student.call(api.read)).week;
const itemsIn = ({ shares }) => shares.flatMap(({ items }) => items);
const numbersIn = (list) => list.map(({ number }) => number);
const doneIn = (week) =>
  itemsIn(week)
    .filter(({ isDone }) => isDone)
    .map(({ id }) => id);

/** In a class that takes Algebra, with the co-requisite done. It is a Tuesday in Auckland. */
async function algebraStudent() {
  stopClockAt('2026-08-03T22:00Z');
  const student = await (await newClass()).admit(await newStudent());
  await enterResults(student, '32403A 32405A 32406A');
  await student.call(api.saveGoal, { kind: 'certificate', level: 2, minutes: 240 });
  return student;
}

test('one reading credit short of University Entrance is planned into 91100, until the credit comes', async () => {
  const student = await newStudent();
  await enterResults(student, oneCreditShort);
  expect(await weekOf(student)).toBeNull();
  await student.call(api.saveGoal, entrance);
  const week = await weekOf(student);
  expect(week.missing).toEqual(['1 more reading credit at Level 2 or above']);
  expect(week.shares).toMatchObject([
    { number: '91100', reason: expect.stringMatching(/the 1 reading credit.*not in your subjects/) },
  ]);
  expect(minutesIn(itemsIn(week))).toBeGreaterThan(60);
  expect(minutesIn(itemsIn(week))).toBeLessThanOrEqual(90);
  expect((await student.fetch(itemsIn(week)[0].url)).status).toBe(200);
  await enterResults(student, '91106A');
  expect(await weekOf(student)).toMatchObject({ missing: [], shares: [], withoutLessons: [] });
});

test('a needed standard without lessons is named', async () => {
  const student = await newStudent();
  await student.call(api.saveGoal, { kind: 'certificate', level: 1, minutes: 60 });
  expect(numbersIn((await weekOf(student)).withoutLessons)).toEqual(['32405']);
  await student.call(api.saveGoal, {
    kind: 'course-endorsement',
    subjectId: standard('91171').subjectLevelId,
    minutes: 60,
  });
  const week = await weekOf(student);
  expect(week.title).toBe('Level 2 Physics endorsed with Merit');
  expect(numbersIn(week.shares)).toEqual(['91171']);
  expect(numbersIn(week.withoutLessons)).toContain('91173');
});

test('items tick off from real work, a quiz only when taken since, and a change keeps the ticks', async () => {
  const student = await algebraStudent();
  await (await openQuiz(student)).finish(0);
  passTime(minute);
  const before = await weekOf(student);
  expect(itemsIn(before).find(({ id }) => id === firstQuiz().id).url).toMatch(/again$/);
  expect(doneIn(await weekOf(student))).toEqual([]);
  await (await restartQuiz(student)).finish();
  const after = await weekOf(student);
  expect(doneIn(after)).toEqual([firstQuiz().id]);
  expect(itemsIn(after).map(({ id }) => id)).toEqual(itemsIn(before).map(({ id }) => id));
  await student.call(api.saveGoal, { kind: 'certificate', minutes: 30 });
  const changed = await weekOf(student);
  expect(changed.doneEarlier).toMatchObject([{ id: firstQuiz().id, isDone: true }]);
  expect(minutesIn([...changed.doneEarlier, ...itemsIn(changed)])).toBeLessThanOrEqual(30);
});

test('a missed week is re-planned on Monday, and says so', async () => {
  const student = await algebraStudent();
  await weekOf(student);
  await passTimeFor([student], 5 * day);
  expect((await weekOf(student)).catchUp).toBeNull();
  await passTimeFor([student], day);
  expect((await weekOf(student)).catchUp).toMatch(/^You missed last week, so this week is re-planned/);
  await student.call(learningApi.complete, { id: firstNotes().id });
  await passTimeFor([student], 7 * day);
  const week = await weekOf(student);
  expect(week.catchUp).toMatch(/^You finished 1 of/);
  expect(itemsIn(week).map(({ id }) => id)).not.toContain(firstNotes().id);
});

test('an exam date is the student’s own, and ends the planning of its standard', async () => {
  const [student, other] = [await algebraStudent(), await newStudent()];
  const standardId = standard().id;
  await student.call(api.saveExam, { standardId, date: '2026-08-05' });
  await other.call(api.removeExam, { standardId });
  expect(await other.call(api.read)).toMatchObject({ goal: null, exams: [] });
  const { exams, week, nextCoachingDay } = await student.call(api.read);
  expect(nextCoachingDay).toBe('Wednesday 5th August 2026');
  expect(exams).toMatchObject([{ label: 'Algebra 91261', daysLeft: 1 }]);
  expect(week.shares[0].reason).toContain('its exam is on 5 August 2026');
  await passTimeFor([student], 2 * day);
  expect(numbersIn((await weekOf(student)).shares)).not.toContain('91261');
  await student.call(api.removeExam, { standardId });
  expect(numbersIn((await weekOf(student)).shares)).toContain('91261');
});

test('bad goals and dates are refused on their field, and change nothing', async () => {
  const student = await algebraStudent();
  const before = await student.call(api.read);
  const course = { kind: 'course-endorsement', minutes: 60 };
  for (const [endpoint, input, field] of [
    [api.saveGoal, { ...entrance, minutes: 29 }, 'minutes'],
    [api.saveGoal, { ...entrance, minutes: 901 }, 'minutes'],
    [api.saveGoal, { ...entrance, level: 4 }, 'level'],
    [api.saveGoal, { kind: 'certificate-endorsement', grade: 'achieved', minutes: 60 }, 'grade'],
    [api.saveGoal, course, 'subjectId'],
    [api.saveGoal, { ...course, subjectId: standard('DEMO101').subjectLevelId }, 'subjectId'],
    [api.saveExam, { standardId: standard('DEMO101').id, date: '2026-11-09' }, 'standardId'],
    ...['2026-08-03', '2027-02-30', '2031-01-01'].map((date) => [
      api.saveExam,
      { standardId: standard().id, date },
      'date',
    ]),
  ])
    expect(Object.keys((await student.attempt(endpoint, input)).body.errors)).toEqual([field]);
  expect(await student.call(api.read)).toEqual(before);
});

test('coaching is only for students', async () => {
  const teacher = await newTeacher();
  for (const endpoint of Object.values(api))
    expect((await teacher.attempt(endpoint, entrance)).status).toBe(403);
  expect((await teacher.fetch('/coaching')).status).toBe(403);
});
