import { afterAll, beforeAll, expect, test } from 'vitest';
import { checkLibrary, installLibrary, libraryQuestions } from '#server/domains/curriculum/index.ts';
import { readFiles } from '#server/domains/curriculum/library/files.ts';
import { db } from '#server/platform/db/index.ts';
import { libraryFolder } from '#server/platform/paths.ts';
import { activitiesOf } from '#shared/curriculum/outline.ts';
import { day } from '#shared/kit/dates.ts';
import { learningApi as api } from '#shared/learning/api.ts';
import { standard } from '#tests/support/classes.ts';
import { newStudent, passTimeFor } from '#tests/support/people.ts';
import { firstNotes, keysOf, openQuiz, play, runFrom, startTest } from '#tests/support/quizzes.ts';

// Secure questions outnumber the others everywhere, so a draw that could take one would.
beforeAll(() => {
  const questions = ['achieved', 'merit', 'excellence'].flatMap((grade) =>
    [1, 2, 3, 4, 5].map((answer) => ({
      slug: `${grade}-${answer}`,
      grade,
      type: 'number',
      stem: 'Count the tuatara.',
      answer,
      solution: 'Look.',
    })),
  );
  const files = readFiles(libraryFolder);
  for (const { slug } of standard().skills) files.set(`91261/${slug}/secure.yaml`, JSON.stringify(questions));
  return installLibrary(files);
});
afterAll(() => installLibrary());

test('no activity, review, placement check, practice test or retry asks a secure question', async () => {
  const student = await newStudent();
  const secure = (await libraryQuestions(standard())).filter(({ usage }) => usage === 'secure');
  expect(secure).toHaveLength(105);

  for (const { id } of activitiesOf(standard()).filter(({ type }) => type !== 'resource'))
    await student.call(api.activity, { id });
  await (await openQuiz(student)).finish();
  await startTest(student, { length: 30 });
  const placement = await runFrom(student, '/standards/91261/check', 'placement');
  for (const position of standard().skills.keys()) {
    const response = position < 3 ? (await keysOf(placement))[position]!.right : null;
    await student.call(api.answer, { id: placement.id, position, tryNumber: 1, response });
  }
  await runFrom(student, '/mistakes/try', 'mistakes');
  const byId = await student.fetch(`/mistakes/try?question=${secure[0]!.questionId}`);
  expect(byId.headers.get('location')).toBe('/mistakes');
  await passTimeFor([student], 10 * day);
  await (await play(student, await runFrom(student, '/review', 'review'))).finish(0);

  const served = await db()
    .selectFrom('runs')
    .innerJoin('runQuestions', 'runQuestions.runId', 'runs.id')
    .innerJoin('questionRevisions', 'questionRevisions.id', 'runQuestions.revisionId')
    .innerJoin('questions', 'questions.id', 'questionRevisions.questionId')
    .select(['kind', 'usage'])
    .distinct()
    .where('memberId', '=', student.id)
    .orderBy('kind')
    .execute();
  expect(served).toEqual(
    ['activity', 'mistakes', 'placement', 'review', 'test'].map((kind) => ({ kind, usage: 'practice' })),
  );
  expect(await student.page('/mistakes')).not.toContain('tuatara');
});

test('search does not find a secure question, and its file cannot be fetched or attached', async () => {
  const student = await newStudent();
  expect(await student.page('/search?search=factorise')).toContain('href="/activities/');
  expect(await student.page('/search?search=tuatara')).not.toMatch(/Count the|href="\/activities\//);
  for (const url of [`/activities/${firstNotes().id}/files/secure.yaml`, '/try/secure'])
    expect((await student.fetch(url)).status).toBe(404);

  const files = readFiles(libraryFolder);
  const notes = '91261/factorising-quadratics/achieved-notes.md';
  files.set(notes, files.get(notes)!.replace('factorising-worksheet.pdf', 'secure.yaml'));
  expect(checkLibrary(files, { within: notes }).problems).toEqual([
    `${notes}: An activity cannot hand out the secure questions.`,
  ]);
});
