import { expect, test } from 'vitest';
import { accountApi } from '#shared/account/api.ts';
import { activitiesOf, isCompletedByAnswers } from '#shared/curriculum/outline.ts';
import { learningApi as api } from '#shared/learning/api.ts';
import { newClass, standard } from '#tests/support/classes.ts';
import { newStudent, visitor } from '#tests/support/people.ts';
import { firstNotes, openQuiz } from '#tests/support/quizzes.ts';

test('a new student is sent to a first lesson, and then on to what follows it', async () => {
  const student = await newStudent();
  const { id } = firstNotes();
  expect(await student.call(accountApi.nextActivity)).toEqual({
    id,
    type: 'resource',
    url: `/activities/${id}`,
    reason: expect.stringContaining('where this standard begins'),
  });

  expect((await student.call(api.activity, { id })).html).toContain('<math');
  await student.call(api.complete, { id });
  expect(await student.call(accountApi.nextActivity)).toMatchObject({ id: activitiesOf(standard())[1]!.id });
});

test('a student continues where they left off', async () => {
  const student = await newStudent();
  const later = activitiesOf(standard())[8]!;
  await student.call(api.activity, { id: firstNotes().id });
  await student.call(api.activity, { id: later.id });

  expect(await student.call(accountApi.nextActivity)).toMatchObject({ id: later.id });
  expect(await student.page('/dashboard')).toContain('Continue where you left off');
});

test('completion rolls up through sub-skill, skill and standard, and counts once', async () => {
  const student = await newStudent();
  await Promise.all([1, 2].map(() => student.call(api.complete, { id: firstNotes().id })));
  await (await openQuiz(student)).finish(4);
  const html = await student.page('/standards/91261');

  expect(html).toContain(`2 of ${activitiesOf(standard().skills[0]!).length} activities done`);
  expect(html).toContain(`2 of ${activitiesOf(standard()).length} activities done`);
  expect(html).toContain('Best 80%');
});

test('a student who finishes everything is told so', async () => {
  const student = await newStudent();
  // It is the only standard of its subject with lessons.
  for (const activity of activitiesOf(standard('91171'))) {
    const { id } = activity;
    if (!isCompletedByAnswers(activity)) await student.call(api.complete, { id });
    else await (await openQuiz(student, id)).finish();
  }

  expect(await student.call(accountApi.nextActivity)).toBeNull();
  expect(await student.page('/dashboard')).toContain('You have finished every lesson');
});

test("a class's standards appear on its students' home pages", async () => {
  const student = await newStudent();
  expect(await student.page('/dashboard')).not.toContain('href="/standards/91261"');
  await (await newClass()).admit(student);
  expect(await student.page('/dashboard')).toContain('href="/standards/91261"');
});

test('an activity that does not exist answers 404', async () => {
  const student = await newStudent();
  for (const id of [999_999, 0, 'abc', 2 ** 40])
    expect(await student.statusOf(api.complete, { id })).toBe(404);
});

test('a visitor browses and searches the catalogue without scripts', async () => {
  const found = await visitor().page('/search?search=algebra+LEVEL+2');

  expect(found).toContain('Algebra 91261');
  expect(found).not.toContain('Calculus');
  expect(await visitor().page('/standards/91261')).toContain('Factorising quadratics');
  expect(await visitor().page('/standards/91269')).toContain('This standard has no lessons');
});
