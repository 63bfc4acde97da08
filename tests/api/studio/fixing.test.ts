import { expect, test, vi } from 'vitest';
import { learnerOf } from '#server/domains/learning/index.ts';
import { remarkJob } from '#server/domains/studio/fixing/remark-job.ts';
import { db } from '#server/platform/db/index.ts';
import { log } from '#server/platform/log.ts';
import { tasksApi } from '#shared/classrooms/tasks-api.ts';
import { isSecure } from '#shared/learning/mastery.ts';
import { fixesApi } from '#shared/studio/fixes-api.ts';
import { reportUrl } from '#shared/studio/urls.ts';
import { newClass, newsOf } from '#tests/support/classes.ts';
import { sum, typed } from '#tests/support/papers.ts';
import { demoStaff, newStudent } from '#tests/support/people.ts';
import { openQuiz } from '#tests/support/quizzes.ts';
import { asked, newStandard, newTopic } from '#tests/support/studio.ts';

const template = { variables: [['a', { from: 3, to: 900, step: 1, except: [] }]], constraints: [] };
const double = (answer, stem = 'Double <<a>>.') => ({ ...sum(stem, answer), template });
const numberIn = ({ stemHtml }) => Number(/\d+/.exec(stemHtml)![0]);
const fixFor = async (author, { id }) =>
  (await author.call(fixesApi.queue)).find(({ activityId }) => activityId === id);

/** A quiz whose last question has a wrong key. */
async function miskeyed(sound = 0) {
  const made = await newStandard();
  const questionsWith = (last) =>
    asked(...Array.from({ length: sound }, (_, index) => sum(`${index} + 1?`, String(index + 1))), last);
  const quiz = await made.published('quiz', { questions: questionsWith(double('<<3a>>')) });
  await made.moveTo('published');
  const sit = async (...multiples) => {
    const student = await newStudent();
    const played = await openQuiz(student, quiz.id);
    for (let position = 0; position < sound; position++)
      await played.answer(position, 1, played.keys[position]);
    const number = numberIn(played.run.questions[sound]);
    for (const [index, multiple] of multiples.entries())
      await played.answer(sound, index + 1, typed(String(multiple * number)));
    const now = async () => (await openQuiz(student, quiz.id)).run.questions[sound];
    return { ...played, student, number, now };
  };
  const fix = async (question, choices) => (
    await quiz.save({ questions: questionsWith(question) }),
    quiz.publish(choices)
  );
  return { ...made, quiz, sit, fix };
}

test('a report holds the variant and the answers, and the fix re-marks and thanks', async () => {
  const { author, quiz, sit, fix } = await miskeyed(3);
  const [reporter, lucky, wrong, waiting] = [await sit(2, 4), await sit(3), await sit(5, 6), await sit()];
  const subject = { runId: reporter.run.id, position: 3 };
  expect(await reporter.student.page(reportUrl(subject))).toContain(`Double ${reporter.number}.`);
  expect(await lucky.student.statusOf(fixesApi.report, { ...subject, message: 'Not mine' })).toBe(404);
  expect(await reporter.student.statusOf(fixesApi.report, { ...subject, message: ' ' })).toBe(422);
  await reporter.student.call(fixesApi.report, { ...subject, message: 'Double is times two' });
  const tries = [2, 4].map((multiple) => ({
    stemHtml: `<p>Double ${reporter.number}.</p>\n`,
    lastResponse: typed(String(multiple * reporter.number)),
  }));
  expect(await fixFor(author, quiz)).toMatchObject({
    questionSlug: 'q3',
    reports: [{ message: 'Double is times two', tries }],
  });

  expect(await fix(double('<<2a>>'), { remarks: true, thanks: true })).toEqual({ faults: [], thanked: 1 });
  await vi.waitFor(async () => expect(await newsOf(reporter.student)).toHaveLength(2), { timeout: 20_000 });
  await vi.waitFor(async () =>
    expect(
      await db()
        .selectFrom('runQuestions')
        .select('revisionId')
        .distinct()
        .where('position', '=', 3)
        .where('runId', 'in', [reporter.run.id, waiting.run.id])
        .execute(),
    ).toHaveLength(1),
  );
  expect((await newsOf(reporter.student)).join()).toMatch(/right after all.*About your report/);
  expect([await reporter.now(), await lucky.now(), await wrong.now()].map(({ outcome }) => outcome)).toEqual([
    'right',
    'right',
    'wrong',
  ]);
  const { progress, mastery } = await learnerOf(reporter.student.id);
  expect([progress[quiz.id]!.highScore, isSecure(Object.values(mastery)[0])]).toEqual([100, true]);
  expect(Object.values(mastery)[0]!.dueAt).not.toBeNull();
  expect(
    await db()
      .selectFrom('attempts')
      .select('tryNumber')
      .where('runId', '=', reporter.run.id)
      .where('position', '=', 3)
      .execute(),
  ).toHaveLength(2);
  expect((await waiting.answer(3, 1, typed(String(2 * waiting.number)))).question.outcome).toBe('right');
  expect(await fixFor(author, quiz)).toBeUndefined();
});

test('an answer to a question that has been reworded is not re-marked', async () => {
  const { sit, fix, quiz } = await miskeyed();
  const { now } = await sit(2, 4);
  await fix(double('<<2a>>', 'Add <<a>> to itself.'), {});
  const { id } = await db()
    .selectFrom('questions')
    .select('id')
    .where('activityId', '=', quiz.id)
    .executeTakeFirstOrThrow();
  await remarkJob.run({ questionId: id });
  expect(await now()).toMatchObject({ outcome: 'wrong', stemHtml: expect.stringContaining('Double') });
});

test('a question that most strong students get wrong joins the queue, until it is cleared', async () => {
  const { author, quiz, sit } = await miskeyed(4);
  for (const multiple of [2, 2, 2, 3]) await sit(multiple);
  expect(await fixFor(author, quiz)).toBeUndefined();
  await sit(3);
  const { questionSlug, suspicion } = await fixFor(author, quiz);
  expect([questionSlug, suspicion.wrong, suspicion.students]).toEqual(['q4', 3, 5]);
  await author.call(fixesApi.clear, { id: quiz.id, revisionId: suspicion.revisionId });
  expect(await fixFor(author, quiz)).toBeUndefined();
});

test("a report on a teacher's topic goes to that teacher alone, who can reply", async () => {
  const [classroom, student] = [await newClass(), await newStudent()];
  await classroom.admit(student);
  const topic = await newTopic(classroom.teacher);
  const notes = await topic.published('resource', { text: 'Teh idea' });
  await classroom.teacher.call(tasksApi.set, { id: classroom.id, activities: [notes.id] });
  await student.call(fixesApi.report, { activityId: notes.id, message: 'A typo' });

  expect(await newsOf(classroom.teacher)).toContainEqual(expect.stringContaining('A mistake was reported'));
  expect(await fixFor(await demoStaff(), notes)).toBeUndefined();
  const { reports } = await fixFor(classroom.teacher, notes);
  await classroom.teacher.call(fixesApi.reply, {
    id: notes.id,
    reportIds: [reports[0].id],
    reply: 'Well spotted',
  });
  expect(await student.page('/notifications')).toContain('Well spotted');
  expect(await fixFor(classroom.teacher, notes)).toBeUndefined();
});

test('an activity that cannot load offers a report in its place', async () => {
  const { quiz } = await miskeyed();
  await db()
    .updateTable('questionRevisions')
    .set({ key: '{}' })
    .where('questionId', 'in', db().selectFrom('questions').select('id').where('activityId', '=', quiz.id))
    .execute();
  const logged = vi.spyOn(log, 'error').mockImplementation(() => {});
  const { status, body } = await (await newStudent()).fetch(`/activities/${quiz.id}`);
  logged.mockRestore();
  expect([status, body]).toEqual([
    500,
    expect.stringMatching(/This activity could not load.*react-content-error-page/s),
  ]);
});
