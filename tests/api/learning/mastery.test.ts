import { expect, test } from 'vitest';
import { accountApi } from '#shared/account/api.ts';
import { day } from '#shared/kit/dates.ts';
import { learningApi as api } from '#shared/learning/api.ts';
import { standard } from '#tests/support/classes.ts';
import { newStudent, signedIn } from '#tests/support/people.ts';
import { firstQuiz, keysOf, openQuiz, play, quizAt, restartQuiz, runFrom } from '#tests/support/quizzes.ts';
import { passTime } from '#tests/support/site.ts';

async function daysLater(days, { email }) {
  passTime(days * day);
  return Object.assign(await signedIn(email), { email });
}

test('four of the last five first tries make a sub-skill secure, and three do not', async () => {
  const [nearly, there] = [await newStudent(), await newStudent()];
  await (await openQuiz(nearly)).finish(3);
  await (await openQuiz(there)).finish(4);

  expect(await nearly.page('/dashboard')).toContain('Under way');
  expect(await nearly.call(accountApi.nextActivity)).toMatchObject({
    url: `/activities/${firstQuiz().id}/again`,
    reason: 'Four more right answers make this skill secure at Achieved.',
  });
  expect(await there.page('/dashboard')).toContain('Working at Achieved');
});

test('a right answer after a hint, or on a second try, does not count', async () => {
  const student = await newStudent();
  const quiz = await openQuiz(student);
  await student.call(api.hint, { id: quiz.run.id, position: 1, hintNumber: 1 });
  await quiz.answer(0, 1, quiz.mistake(0));

  expect((await quiz.answer(0, 2, quiz.keys[0])).mastery).toBeNull();
  expect((await quiz.answer(1, 1, quiz.keys[1])).mastery.recent).toEqual([false, false]);
  expect((await quiz.answer(2, 1, quiz.keys[2])).mastery.recent).toEqual([false, false, true]);
});

test('a working grade needs every grade below it to be secure too', async () => {
  const student = await newStudent();
  await (await openQuiz(student, quizAt(0, 1).id)).finish();
  expect(await student.page('/dashboard')).not.toContain('Working at');

  await (await openQuiz(student, quizAt(0, 0).id)).finish();
  expect(await student.page('/dashboard')).toContain('Working at Merit');
});

test('a secure sub-skill comes back for review, and then after a longer gap', async () => {
  let student = await newStudent();
  const secured = (await (await openQuiz(student)).finish()).mastery;
  const firstGap = Date.parse(secured.dueAt) - Date.now();
  expect(await student.page('/review')).toContain('Nothing is due');

  student = await daysLater(4, student);
  expect(await student.page('/dashboard')).toContain(
    'One skill is starting to fade. Two questions will bring it back.',
  );
  const review = await runFrom(student, '/review', 'review');
  expect(await runFrom(student, '/review', 'review')).toEqual(review);
  const reviewed = (await (await play(student, review)).finish()).mastery;

  expect(Date.parse(reviewed.dueAt) - Date.now() - 4 * day).toBeGreaterThan(2 * firstGap);
  expect(await student.page('/review')).toContain('Nothing is due');
});

test('a failed review makes a skill slip, which is then the next step', async () => {
  let student = await newStudent();
  await (await openQuiz(student)).finish();
  student = await daysLater(10, student);
  await (await play(student, await runFrom(student, '/review', 'review'))).finish(0);

  expect(await student.call(accountApi.nextActivity)).toMatchObject({
    id: firstQuiz().id,
    reason: expect.stringContaining('has slipped'),
  });
  expect(await student.page('/dashboard')).not.toContain('Working at');
  await (await restartQuiz(student)).finish();
  expect(await student.page('/dashboard')).toContain('Working at Achieved');
});

test('a placement check climbs after a right answer, drops after a wrong one, and says where to start', async () => {
  const student = await newStudent();
  const run = await runFrom(student, '/standards/91261/check', 'placement');
  const { skills } = standard();
  const send = (position, response) =>
    student.call(api.answer, { id: run.id, position, tryNumber: 1, response });

  for (const position of skills.keys()) {
    const response = position < 3 ? (await keysOf(run))[position]!.right : null;
    const [update, repeat] = [await send(position, response), await send(position, response)];
    expect(repeat.following).toEqual(update.following);
    expect(update.following?.position).toBe(position + 1 < skills.length ? position + 1 : undefined);
  }

  const asked = (await keysOf(run)).map(({ subSkillId }, index) =>
    skills[index]!.grades.findIndex(({ id }) => id === subSkillId),
  );
  expect(asked.slice(0, 6)).toEqual([0, 1, 2, 2, 1, 0]);
  const starts = (await student.page(`/runs/${run.id}/result`)).match(/(?<=Start at )\w+/g);
  expect(starts.slice(0, 5)).toEqual(['Merit', 'Excellence', 'Excellence', 'Achieved', 'Achieved']);
  expect((await student.call(accountApi.nextActivity)).reason).toBe(
    `Your check placed you here, in ${skills[3]!.title} at Achieved.`,
  );
});

test('a placement check gives no hints, and a standard without lessons has none', async () => {
  const student = await newStudent();
  const { id } = await runFrom(student, '/standards/91261/check', 'placement');
  expect(await student.statusOf(api.hint, { id, position: 0, hintNumber: 1 })).toBe(409);
  expect((await student.fetch('/standards/91269/check')).status).toBe(404);
});

test('a mistake waits with its name until it is got right', async () => {
  const student = await newStudent();
  const quiz = await openQuiz(student);
  await quiz.answer(0, 1, quiz.mistake(0));
  await quiz.answer(0, 2, quiz.keys[0]);
  expect(await student.page('/mistakes')).toContain('The slip:');
  expect(await (await newStudent()).page('/mistakes')).toContain('Nothing to put right');

  await (await play(student, await runFrom(student, '/mistakes/try', 'mistakes'))).finish();
  expect(await student.page('/mistakes')).toContain('Nothing to put right');
  expect((await student.fetch('/mistakes/try')).headers.get('location')).toBe('/mistakes');
});
