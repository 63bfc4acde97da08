import { noteWork, spendTime } from '#server/domains/access/index.ts';
import { teacher } from '#server/domains/members/index.ts';
import { anyone, signedIn } from '#server/platform/http/policy.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { learningApi as api } from '#shared/learning/api.ts';
import { previewApi } from '#shared/learning/preview-api.ts';
import { resultUrl, runUrl } from '#shared/learning/urls.ts';
import { completeActivity, openActivity } from './activities.ts';
import { restartQuiz } from './activity-runs.ts';
import { answerQuestion, selfMark } from './answers.ts';
import { revealHint, workedSolution } from './help.ts';
import { opensActivity, ownsRun, ownsTest } from './policies.ts';
import { handInTest, saveTestAnswer, startTest } from './practice-tests.ts';
import { recordVideoPosition } from './progress.ts';
import { previewQuestion } from './question-preview.ts';
import { answerSample } from './sample-question.ts';
import { isTimed, timeOnActivity, timeOnRun } from './timing.ts';

export const routes: Route[] = [
  route(api.activity, opensActivity, async ({ member, place }) => {
    await spendTime(member, timeOnActivity(place.activity));
    return openActivity(member.id, place);
  }),
  route(api.restartQuiz, opensActivity, async ({ member, place }) => {
    await spendTime(member, timeOnActivity(place.activity));
    return restartQuiz(member.id, place);
  }),
  route(api.complete, opensActivity, ({ member, place }) => completeActivity(member.id, place)),
  route(api.saveVideoPosition, opensActivity, ({ member, place }, { seconds }) =>
    recordVideoPosition(member.id, place.activity.id, seconds),
  ),

  // An answer is always accepted. Only the question that would follow it needs time.
  route(api.answer, ownsRun, async ({ member, run }, { position, ...given }) => {
    const timer = isTimed(run) ? await noteWork(member, timeOnRun(run)) : undefined;
    const update = await answerQuestion(run, position, given);
    return timer?.timeLeft === 0 ? { ...update, following: null } : update;
  }),
  route(api.hint, ownsRun, async ({ member, run }, { position, hintNumber }) => {
    if (isTimed(run)) await spendTime(member, timeOnRun(run));
    return revealHint(run, position, hintNumber);
  }),
  route(api.solution, ownsRun, ({ run }, { position }) => workedSolution(run, position)),
  route(api.selfMark, ownsRun, ({ run }, { position, grade }) => selfMark(run, position, grade)),

  route(api.startTest, signedIn, async ({ member }, wanted) => {
    await spendTime(member, timeOnRun({ kind: 'test' }));
    const run = await startTest(member.id, wanted);
    return { id: run.id, url: runUrl(run) };
  }),
  route(api.saveTestAnswer, ownsTest, async ({ member, run }, answer) => {
    if (isTimed(run)) await noteWork(member, timeOnRun(run));
    return saveTestAnswer(run, answer);
  }),
  route(api.handInTest, ownsTest, async ({ run }) => {
    await handInTest(run);
    return { url: resultUrl(run) };
  }),

  route(api.answerSample, anyone, (_, { name, ...given }) => answerSample(name, given)),
  route(previewApi.preview, teacher, ({ member }, wanted) => previewQuestion(member.id, wanted)),
];
