import { officialResultsOf } from '#server/domains/credits/index.ts';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { learnerOf } from '#server/domains/learning/index.ts';
import { now } from '#server/platform/clock.ts';
import { dateOf, nextCoachingDay } from '#shared/coaching/days.ts';
import type { Candidate } from '#shared/coaching/gains.ts';
import { goalTitle, missingFor } from '#shared/coaching/needs.ts';
import type { CoachingView, GoalSettings, PlanItem, Week } from '#shared/coaching/schemas.ts';
import { standardLabel, subjectLabel } from '#shared/curriculum/outline.ts';
import { activityUrl } from '#shared/curriculum/urls.ts';
import type { Learner } from '#shared/learning/next-step.ts';
import { practiseAgainUrl } from '#shared/learning/urls.ts';
import { candidatesFor } from './candidates.ts';
import { examsOf } from './exams.ts';
import { courses, goalFrom, goalSettingsOf } from './goals.ts';
import { planFor } from './plans.ts';

export async function coachingFor(memberId: number): Promise<CoachingView> {
  const today = dateOf(now());
  const goal = (await goalSettingsOf(memberId)) ?? null;
  const exams = await examsOf(memberId, today);
  const candidates = await candidatesFor(memberId, exams, goal?.subjectId ?? null);
  const week = goal && (await weekFor(memberId, today, goal, candidates));
  const planned = [...(week?.shares ?? []), ...(week?.withoutLessons ?? [])].map(({ number }) => number);
  return {
    nextCoachingDay: nextCoachingDay(now()),
    goal,
    week,
    exams,
    subjects: courses()
      .map((subject) => ({ id: subject.id, label: subjectLabel(subject) }))
      .sort(byLabel),
    standards: candidates
      .filter(({ isOwn, outline }) => isOwn || planned.includes(outline.number))
      .map(({ outline }) => ({ id: outline.id, label: standardLabel(outline) }))
      .sort(byLabel),
  };
}

async function weekFor(
  memberId: number,
  today: string,
  settings: GoalSettings,
  candidates: Candidate[],
): Promise<Week> {
  const goal = goalFrom(settings, Number(today.slice(0, 4)));
  const [results, learner] = [await officialResultsOf(memberId), await learnerOf(memberId)];
  const plan = await planFor(memberId, today, {
    goal,
    results,
    candidates,
    learner,
    minutes: settings.minutes,
  });
  return {
    ...plan,
    title: goalTitle(goal),
    missing: missingFor(goal, results),
    shares: plan.shares.map((share) => ({
      ...share,
      items: share.activityIds.flatMap((id) => itemFor(id, plan.doneIds.includes(id), learner)),
    })),
    doneEarlier: plan.doneEarlierIds.flatMap((id) => itemFor(id, true, learner)),
  };
}

/** Nothing for an activity that has been retired since it was planned. */
function itemFor(id: number, isDone: boolean, { progress }: Learner): PlanItem[] {
  const place = catalogue().placesByActivityId.get(id);
  if (!place) return [];
  const { activity, skill, subSkill } = place;
  const url = !isDone && progress[id]?.completedActivity ? practiseAgainUrl(activity) : activityUrl(activity);
  return [
    {
      id,
      title: activity.title,
      minutes: activity.minutes,
      topic: `${skill.title} · ${subSkill.grade.name}`,
      url,
      isDone,
    },
  ];
}

function byLabel(first: { label: string }, second: { label: string }): number {
  return first.label.localeCompare(second.label);
}
