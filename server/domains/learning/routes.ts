import { checkNotSitting, noteWork, outsideSitting, spendTime } from '#server/domains/access/index.ts';
import { anyone, narrow } from '#server/platform/http/policy.ts';
import { teacherOrStaff } from '#server/domains/members/index.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import type { Member } from '#server/platform/sessions.ts';
import { conflict } from '#shared/kit/errors.ts';
import { learningApi as api } from '#shared/learning/api.ts';
import { previewApi } from '#shared/learning/preview-api.ts';
import { resultUrl, runUrl } from '#shared/learning/urls.ts';
import { completeActivity, openActivity } from './activities.ts';
import { restartQuiz } from './activity-runs.ts';
import { answerQuestion, selfMark } from './answers.ts';
import { revealHint, workedSolution } from './help.ts';
import { opensActivity, ownsRun, ownsTest, worksOnActivity, worksOnRun } from './policies.ts';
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
  route(api.complete, worksOnActivity, ({ member, place }) => completeActivity(member.id, place)),
  route(api.saveVideoPosition, worksOnActivity, ({ member, place }, { seconds }) =>
    recordVideoPosition(member.id, place.activity.id, seconds),
  ),

  // An answer is always accepted. Only the question that would follow it needs time.
  route(api.answer, worksOnRun, async ({ member, run }, { position, ...given }) => {
    const timer = isTimed(run) ? await noteWork(member, timeOnRun(run)) : undefined;
    const update = unlessSitting(member, await answerQuestion(run, position, given));
    return timer?.timeLeft === 0 ? { ...update, following: null } : update;
  }),
  route(api.hint, ownsRun, async ({ member, run }, { position, hintNumber }) => {
    if (isTimed(run)) await spendTime(member, timeOnRun(run));
    return revealHint(run, position, hintNumber);
  }),
  route(api.solution, ownsRun, ({ run }, { position }) => workedSolution(run, position)),
  route(api.selfMark, worksOnRun, async ({ member, run }, { position, grade }) =>
    unlessSitting(member, await selfMark(run, position, grade)),
  ),

  route(api.startTest, outsideSitting, async ({ member }, wanted) => {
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
  route(previewApi.preview, narrow(teacherOrStaff, checkNotSitting), ({ member }, wanted) =>
    previewQuestion(member.id, wanted),
  ),
];

/** Practice that arrives during an assessment is kept, but how it was marked is not shown. */
function unlessSitting<Update>({ sittingUrl }: Member, update: Update): Update {
  if (sittingUrl) throw conflict('Your answer is kept. You can see how it was marked after your assessment.');
  return update;
}
