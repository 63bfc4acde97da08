import { expect, onTestFinished, test } from 'vitest';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { learnerOf } from '#server/domains/learning/index.ts';
import { papersApi } from '#shared/assessments/papers-api.ts';
import { activitiesOf, hasLessons } from '#shared/curriculum/outline.ts';
import { learningApi } from '#shared/learning/api.ts';
import { nextStepIn } from '#shared/learning/next-step.ts';
import { treeApi } from '#shared/studio/tree-api.ts';
import { standard } from '#tests/support/classes.ts';
import { prose } from '#tests/support/papers.ts';
import { demoStaff, newStudent, newTeacher, newVerifiedTeacher, visitor } from '#tests/support/people.ts';
import { firstOfType, openQuiz } from '#tests/support/quizzes.ts';
import { newTopic } from '#tests/support/studio.ts';

const numbers = [
  '32406',
  '32403',
  '91947',
  '92022',
  '91261',
  '91262',
  '91267',
  '91259',
  '91171',
  '91166',
  '91159',
  '91100',
  '91578',
  'DEMO101',
];
const notice = 'model-written and no teacher has reviewed';

test('these are the standards with lessons', () => {
  expect(
    catalogue()
      .libraryStandards.filter(hasLessons)
      .map(({ number }) => number)
      .toSorted(),
  ).toEqual(numbers.toSorted());
});

test.each(numbers)(
  '%s leads from its first lesson to a quiz, and its paper can be finished',
  async (number) => {
    const [student, course] = [await newStudent(), standard(number)];
    const next = async () => nextStepIn(course, await learnerOf(student.id))!.place.activity;
    for (let lesson = await next(); lesson.type !== 'quiz'; lesson = await next()) {
      expect((await student.call(learningApi.activity, { id: lesson.id })).html).not.toContain(
        'could not be drawn',
      );
      await student.call(learningApi.complete, { id: lesson.id });
    }
    expect((await (await openQuiz(student, (await next()).id)).finish()).progress.highScore).toBe(100);

    const { id } = activitiesOf(course).at(-1)!;
    expect(await student.page(`/standards/${number}`)).toContain(`href="/activities/${id}">Practice paper`);
    const { run, keys, answer } = await openQuiz(student, id);
    for (const [position, key] of keys.entries()) {
      const { question } = await answer(position, 1, key ?? prose('My answer.'));
      if (!key)
        await student.call(learningApi.selfMark, {
          id: run.id,
          position,
          grade: question.key.guide[0].grade,
        });
    }
    expect((await learnerOf(student.id)).progress[id]).toMatchObject({
      completedActivity: true,
      highScore: 100,
    });
  },
);

test('a paper gives one try and no hints, comes with its schedule, and says nothing about what is secure', async () => {
  const [student, { id }] = [await newStudent(), firstOfType('paper')];
  const { schedule, run } = await student.call(learningApi.activity, { id });
  expect(schedule).toHaveLength(run.length);
  expect(schedule[0]).toMatchObject({ grade: { name: 'Achieved' }, evidenceHtml: expect.any(String) });
  const { answer, mistake } = await openQuiz(student, id);
  expect(run.questions[0].hintsLeft).toBe(0);
  expect(await answer(0, 1, mistake(0))).toMatchObject({ question: { outcome: 'wrong' }, mastery: null });
});

test('the co-requisite has steps of difficulty, and no grades', async () => {
  expect(standard('32406').skills[0]!.grades.map(({ grade }) => grade.name)).toEqual([
    'Step 1',
    'Step 2',
    'Step 3',
  ]);
  expect(await visitor().page('/standards/32406')).not.toMatch(/Merit|Excellence/);
});

test("a teacher's review replaces the notice on model-written lessons, which a teacher's own never have", async () => {
  const [staff, { id }] = [await demoStaff(), standard('91262')];
  onTestFinished(() => staff.call(treeApi.recordReview, { id, reviewedBy: '' }));
  expect(await visitor().page('/standards/91262')).toContain(notice);
  expect(await (await newTeacher()).statusOf(treeApi.recordReview, { id, reviewedBy: 'Me' })).toBe(404);
  await staff.call(treeApi.recordReview, { id, reviewedBy: 'A <Teacher>' });
  const page = await visitor().page('/standards/91262');
  expect([page.includes(notice), page.includes('were reviewed by A &lt;Teacher&gt; on')]).toEqual([
    false,
    true,
  ]);

  const topic = await newTopic();
  await topic.published('resource', { text: 'Mine' });
  expect(await topic.author.page(`/standards/${topic.number}`)).not.toContain('model-written');
});

test('a verified teacher gets a ready-made paper of secure questions, easiest first', async () => {
  const wanted = { title: 'Mock', standardId: standard('91262').id, isReadyMade: true };
  const { questions } = await (await newVerifiedTeacher()).call(papersApi.create, wanted);
  const grades = questions.map(({ gradePosition }) => gradePosition);
  expect(new Set(questions.map(({ source }) => source))).toEqual(new Set(['secure']));
  expect([[...new Set(grades)], grades]).toEqual([
    [0, 1, 2],
    grades.toSorted((first, second) => first - second),
  ]);
  expect(await (await newTeacher()).statusOf(papersApi.create, wanted)).toBe(422);
});
