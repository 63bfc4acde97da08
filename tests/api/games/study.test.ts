import { expect, test } from 'vitest';
import { bestScoreOf, demoRound, openStudyRound, skillsToStudy } from '#server/domains/games/study-game.ts';
import { gamesApi } from '#shared/games/api.ts';
import { studyRoundUrl } from '#shared/games/urls.ts';
import { learningApi } from '#shared/learning/api.ts';
import { standard } from '#tests/support/classes.ts';
import { newStudent, visitor } from '#tests/support/people.ts';
import { openQuiz, play, quizAt } from '#tests/support/quizzes.ts';
import { changeSettings } from '#tests/support/site.ts';

test('a round draws on weak skills, carries on after a reload, and sets a personal best', async () => {
  const student = await newStudent();
  await (await openQuiz(student, quizAt(0, 0).id)).finish();
  await (await openQuiz(student, quizAt(2, 1).id)).finish(1);
  const [secure, weak] = [standard().skills[0]!.grades[0]!.id, standard().skills[2]!.grades[1]!.id];
  const chosen = (await skillsToStudy(student.id)).map(({ subSkill }) => subSkill.id);
  expect(chosen[0]).toBe(weak);
  expect(chosen).not.toContain(secure);

  expect(await student.page(studyRoundUrl)).toContain('react-exam-study-game-demo');
  const run = await openStudyRound(student.id);
  expect((await openStudyRound(student.id)).id).toBe(run.id);
  expect(await student.statusOf(learningApi.hint, { id: run.id, position: 0, hintNumber: 1 })).toBe(409);
  await (await play(student, run)).finish(3);
  expect(await bestScoreOf(student.id)).toBe(100 + 150 + 200);
  await (await play(student, await openStudyRound(student.id))).finish(1);
  expect(await student.page('/study-game')).toContain('Your best is 450 points');
});

test('a round spends free time', async () => {
  changeSettings({ PAYWALL_DAILY_TIME: 0 });
  expect((await (await newStudent()).fetch(studyRoundUrl)).status).toBe(402);
});

test('a visitor plays real questions without their keys, and cannot choose another', async () => {
  const { run, tickets } = await demoRound();
  expect(run.questions.map(({ key }) => key)).toEqual(Array(8).fill(null));
  const guest = visitor();
  const { question } = await guest.call(gamesApi.answerDemo, { ticket: tickets[2], response: null });
  expect(question).toMatchObject({ position: 2, outcome: 'wrong' });
  const marked = await guest.call(gamesApi.answerDemo, {
    ticket: tickets[2],
    response: question.key.rightResponse,
  });
  expect(marked.question.outcome).toBe('right');
  expect(await guest.statusOf(gamesApi.answerDemo, { ticket: '0,1,1', response: null })).toBe(404);
});
