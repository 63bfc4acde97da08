import { accessQueries, timerFrom } from '#server/domains/access/index.ts';
import { asStudentAssessments, currentAssessmentsQuery } from '#server/domains/assessments/index.ts';
import { bannerFrom, failureQuery } from '#server/domains/billing/index.ts';
import {
  asStudentTask,
  type ClassOfStudent,
  classesQuery,
  dueWorkQuery,
  invitationsQuery,
} from '#server/domains/classrooms/index.ts';
import { examsQuery, nextExamIn } from '#server/domains/coaching/index.ts';
import { awardsFrom, enteredQuery, entriesQuery } from '#server/domains/credits/index.ts';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { openGamesQuery } from '#server/domains/games/index.ts';
import {
  dueForReview,
  enrolmentsQuery,
  masteryQuery,
  progressQuery,
} from '#server/domains/learning/index.ts';
import { addressesQuery } from '#server/domains/members/index.ts';
import { offersQuery } from '#server/domains/schools/index.ts';
import { readTogether } from '#server/platform/db/read-together.ts';
import type { Member } from '#server/platform/sessions.ts';
import { activitiesOf, hasLessons, inStudyOrder, type StandardOutline } from '#shared/curriculum/outline.ts';
import { unique } from '#shared/kit/lists.ts';
import { bySubSkill } from '#shared/learning/mastery.ts';
import { chooseNextStep } from '#shared/learning/next-step.ts';
import { byActivity } from '#shared/learning/progress.ts';
import type { Dashboard } from '#templates/account/dashboard-page.tsx';
import { isOnboarding, onboardingQuery } from './onboarding/progress.ts';

const readRecords = readTogether({
  progress: progressQuery,
  mastery: masteryQuery,
  enrolments: enrolmentsQuery,
  onboarding: onboardingQuery,
  classes: classesQuery,
  dueWork: dueWorkQuery,
  assessments: currentAssessmentsQuery,
  invitations: (memberId) => invitationsQuery(memberId),
  addresses: addressesQuery,
  failures: failureQuery,
  games: openGamesQuery,
  offers: (memberId) => offersQuery(memberId),
  enteredResults: enteredQuery,
  creditEntries: entriesQuery,
  exams: examsQuery,
  ...accessQueries,
});

/** A student's subjects are those that they have chosen or started, and those of their classes' standards. */
export async function dashboardOf(member: Member): Promise<Omit<Dashboard, 'member'>> {
  const { progress, mastery, enrolments, invitations, addresses, ...records } = await readRecords(member.id);
  const learner = { progress: byActivity(progress), mastery: bySubSkill(mastery) };
  const classes = records.classes
    .filter(({ status }) => status !== 'finished')
    .map((each) => ({ ...each, standards: standardsOf(each) }));
  const classStandards = classes.flatMap(({ standards }) => standards);
  const subjectIds = new Set([
    ...enrolments.map(({ subjectId }) => subjectId),
    ...classStandards.map(({ subjectLevelId }) => subjectLevelId),
  ]);
  const subjects = [...catalogue().subjectsById.values()].filter(({ id }) => subjectIds.has(id));

  const taught = (standards: StandardOutline[]): StandardOutline[] =>
    inStudyOrder(standards.filter(hasLessons));
  const ownStandards = unique([
    ...taught(classStandards),
    ...taught(subjects.flatMap(({ standards }) => standards)),
  ]);
  const nextStep = chooseNextStep(ownStandards.length > 0 ? ownStandards : fullestFirst(), learner);
  return {
    subjects,
    classes,
    assessments: asStudentAssessments(records.assessments),
    tasks: records.dueWork.map(asStudentTask),
    games: records.games,
    invitations,
    addresses,
    licenceOffer: records.offers[0],
    failure: bannerFrom(records.failures),
    learner,
    nextStep,
    awards: await awardsFrom(member.id, records),
    nextExam: nextExamIn(records.exams),
    // A slip's student has their subjects from their teacher.
    isOnboarding: isOnboarding(member, records.onboarding) && !(member.isManaged && classes.length > 0),
    timer: timerFrom(member, records),
    reviewsDue: dueForReview(learner.mastery).length,
  };
}

function standardsOf({ status, standardIds }: ClassOfStudent): StandardOutline[] {
  return status === 'member' ? standardIds.flatMap((id) => catalogue().standardsById.get(id) ?? []) : [];
}

/** For a student whose own subjects have no lessons. */
function fullestFirst(): StandardOutline[] {
  return catalogue()
    .libraryStandards.filter(hasLessons)
    .sort((first, second) => activitiesOf(second).length - activitiesOf(first).length);
}
