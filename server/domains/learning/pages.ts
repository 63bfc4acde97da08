import { outsideSitting, spendTime, timedPage } from '#server/domains/access/index.ts';
import {
  catalogue,
  samples,
  standardRecord,
  topicsFor,
  topicsUnder,
} from '#server/domains/curriculum/index.ts';
import { type Page, page } from '#server/platform/http/page.ts';
import { anyone } from '#server/platform/http/policy.ts';
import { queryText } from '#server/platform/http/visit.ts';
import { activityUrl } from '#shared/curriculum/urls.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { groupBy } from '#shared/kit/lists.ts';
import { mistakesUrl, practiceTestsUrl, reviewUrl, runUrl } from '#shared/learning/urls.ts';
import { mistakesPage } from '#templates/learning/mistakes-page.tsx';
import { newTestPage, testPage } from '#templates/learning/practice-test-pages.tsx';
import { resultPage } from '#templates/learning/result-page.tsx';
import { nothingToReviewPage, runPage } from '#templates/learning/run-pages.tsx';
import { samplePage } from '#templates/learning/sample-page.tsx';
import { standardPage } from '#templates/learning/standard-page.tsx';
import { fileOf } from './activities.ts';
import { activityPage } from './activity-page.ts';
import { restartQuiz } from './activity-runs.ts';
import { enrolledSubjectIds } from './enrolments.ts';
import { learnerOf } from './mastery.ts';
import { pastMistakes, retryMistakes } from './mistakes.ts';
import { openPlacement } from './placement.ts';
import { browsesStandard, opensActivity, ownsRun, studiesStandard } from './policies.ts';
import { isTestable, openTest, pastTests } from './practice-tests.ts';
import { answeredQuestions } from './results.ts';
import { openReview } from './review.ts';
import { stateOfRun } from './runs.ts';
import { sampleQuestion } from './sample-question.ts';
import { isTimed, timeOnActivity, timeOnRun } from './timing.ts';

export const pages: Page[] = [
  page('/standards/:number', browsesStandard, async ({ member, standard }) =>
    standardPage({
      standard,
      subject: orNotFound(catalogue().subjectsById.get(standard.subjectLevelId)),
      learner: member && (await learnerOf(member.id)),
      origin: orNotFound(await standardRecord(standard.id)),
      isForTeacher: member?.primaryRole === 'Teacher',
      topics: member ? await topicsUnder(member.id, standard) : [],
    }),
  ),

  page('/standards/:number/check', studiesStandard, ({ member, standard }) =>
    timedPage(member, timeOnRun({ kind: 'placement' }), async () => ({
      redirect: runUrl(await openPlacement(member.id, standard)),
    })),
  ),

  page('/activities/:id', opensActivity, ({ member, place }) => activityPage(member, place)),

  page('/activities/:id/again', opensActivity, ({ member, place }) =>
    timedPage(member, timeOnActivity(place.activity), async () => {
      await restartQuiz(member.id, place);
      return { redirect: activityUrl(place.activity) };
    }),
  ),

  page('/activities/:id/files/:name', opensActivity, async ({ member, place }, { request }) => {
    await spendTime(member, timeOnActivity(place.activity));
    return fileOf(place.activity, String(request.params.name));
  }),

  page(reviewUrl, outsideSitting, async ({ member }) => {
    const run = await openReview(member.id);
    return run ? { redirect: runUrl(run) } : nothingToReviewPage();
  }),

  page(mistakesUrl, outsideSitting, async ({ member }) => mistakesPage(await pastMistakes(member.id))),

  page(`${mistakesUrl}/try`, outsideSitting, async ({ member }, visit) => {
    const question = queryText(visit, 'question');
    const run = await retryMistakes(member.id, question === undefined ? undefined : Number(question));
    return { redirect: run ? runUrl(run) : mistakesUrl };
  }),

  page(practiceTestsUrl, outsideSitting, async ({ member }, visit) => {
    const topicsIn = groupBy(await topicsFor(member.id, 'study'), 'subjectLevelId');
    return newTestPage({
      subjects: [...catalogue().subjectsById.values()].map((subject) => ({
        ...subject,
        standards: [...subject.standards, ...topicsIn(subject.id)].filter(isTestable),
      })),
      ownSubjectIds: await enrolledSubjectIds(member.id),
      askedFor: queryText(visit, 'standard'),
      pastTests: await pastTests(member.id),
    });
  }),

  page('/runs/:id', ownsRun, async ({ member, run }) => {
    if (!isTimed(run)) return runPage(await stateOfRun(run));
    const isTest = run.kind === 'test';
    return timedPage(member, { ...timeOnRun(run), isFinishable: isTest }, async () =>
      isTest ? testPage(await openTest(run)) : runPage(await stateOfRun(run)),
    );
  }),

  page('/runs/:id/result', ownsRun, async ({ member, run }) =>
    run.finishedAt
      ? resultPage({ run, questions: await answeredQuestions(run), learner: await learnerOf(member.id) })
      : { redirect: runUrl(run) },
  ),

  page('/try/:name', anyone, (_, { request }) => {
    const name = String(request.params.name);
    return samplePage({ name, question: sampleQuestion(name), samples: samples() });
  }),
];
