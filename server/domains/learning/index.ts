import type { Domain } from '#server/platform/domain.ts';
import { enrolmentPages, enrolmentRoutes } from './enrolment/routes.ts';
import { memberData } from './member-data.ts';
import { pages } from './pages.ts';
import { routes } from './routes.ts';
import { merging } from './merging.ts';

export const learning: Domain = {
  name: 'learning',
  routes: [...routes, ...enrolmentRoutes],
  pages: [...pages, ...enrolmentPages],
  memberData,
  merging,
};

export { activityPage } from './activity-page.ts';
export { playable } from './activities.ts';
export { studentsWhoOpened, suspicionsAmong } from './content-use.ts';
export { remarkQuestion } from './remarking.ts';
export { pastAnswers } from './past-answers.ts';
export { PastStudy } from './past-study.ts';
export { opensActivity, ownsRun, studiesStandard } from './policies.ts';
export {
  askedOnce,
  feedbackOn,
  finishedState,
  judge,
  outcomeOf,
  type ServedQuestion,
  stateOf,
} from './served-question.ts';
export { masteryChangesOf, standingsOf } from './standings.ts';
export { coursesInfoFor } from './enrolment/cards.ts';
export { checkChoices, enrolmentsOf, saveChoices } from './enrolment/choices.ts';
export { enrolmentsQuery } from './enrolments.ts';
export { learnerOf, masteryQuery } from './mastery.ts';
export { membersWhoStarted, progressQuery, workDone } from './progress.ts';
export { dueForReview } from './review.ts';
export {
  asLearner,
  questionsInRun,
  type Run,
  type RunQuestion,
  startRun,
  stateOfRun,
  unfinishedRun,
} from './runs.ts';
export { recordFinishedRun } from './finished-run.ts';
export { noteTutoring } from './help.ts';
export { inAnyOrder } from './question-pool.ts';
export { isTimed, timeOnRun } from './timing.ts';
export { type StandardUse, usageByStandard, usageByWeek } from './usage.ts';
export { sampleQuestion } from './sample-question.ts';
