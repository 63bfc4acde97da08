import type { StandardResult } from '#shared/credits/results.ts';
import { type ActivityOutline, type Grade, standardLabel } from '#shared/curriculum/outline.ts';
import { unique } from '#shared/kit/lists.ts';
import { standingIn } from '#shared/learning/mastery.ts';
import type { Learner } from '#shared/learning/next-step.ts';
import { type Candidate, type Gain, gainsFor, isTaught, worthOf } from './gains.ts';
import { minutesIn } from './minutes.ts';
import type { Goal } from './needs.ts';
import { reasonToName, reasonToStudy } from './reasons.ts';
import { hasSteps, pathTo } from './study-path.ts';
import { goalGrades, type Plan } from './schemas.ts';

export interface Situation {
  goal: Goal;
  results: StandardResult[];
  /** Every NCEA standard, whether or not the student takes it. */
  candidates: Candidate[];
  learner: Learner;
  /** Those still to spend this week. */
  minutes: number;
  /** The activities done already this week, which are not set again. */
  doneIds: number[];
}

interface Share {
  gain: Gain;
  working: Grade | undefined;
  weight: number;
  waiting: ActivityOutline[];
  taken: ActivityOutline[];
}

/** More than these in one week would leave too little time for any. */
const mostStandards = 4;
const mostNamed = 5;

export function planWeek(situation: Situation): Plan {
  const gains = gainsFor(situation.goal, situation.results, situation.candidates);
  const shares = inPriority(gains.filter(isTaught).map((gain) => shareFor(gain, situation))).slice(
    0,
    mostStandards,
  );
  spend(situation.minutes, shares);
  const named = ({ outline }: Gain): { number: string; label: string } => ({
    number: outline.number,
    label: standardLabel(outline),
  });
  return {
    shares: shares
      .filter(({ taken }) => taken.length > 0)
      .map(({ gain, working, taken }) => ({
        ...named(gain),
        reason: reasonToStudy(gain, working),
        activityIds: taken.map(({ id }) => id),
      })),
    withoutLessons: inPriority(
      gains.filter((gain) => !isTaught(gain)).map((gain) => ({ gain, weight: worthOf(gain) })),
    )
      .slice(0, mostNamed)
      .map(({ gain }) => ({ ...named(gain), reason: reasonToName(gain) })),
  };
}

function shareFor(gain: Gain, { learner, doneIds }: Situation): Share {
  const working = standingIn(gain.outline.skills, learner.mastery).grade;
  const target = hasSteps(gain.outline) ? goalGrades.length - 1 : goalGrades.indexOf(gain.grade);
  return {
    gain,
    working,
    weight: worthOf(gain) * chanceToMatter(target - (working?.position ?? -1)) * urgency(gain.exam?.daysLeft),
    waiting: pathTo(gain.grade, gain.outline, learner).filter(({ id }) => !doneIds.includes(id)),
    taken: [],
  };
}

/** Study changes a result most often when the student is one grade under it. */
function chanceToMatter(gradesBelow: number): number {
  if (gradesBelow <= 0) return 0.4;
  return gradesBelow === 1 ? 1 : 0.6;
}

function urgency(daysToExam = Infinity): number {
  if (daysToExam > 42) return 1;
  return daysToExam > 14 ? 2 : 3;
}

/** By weight, after the best for each compulsory need, since no other credits can make up for those. */
function inPriority<Item extends Pick<Share, 'gain' | 'weight'>>(items: Item[]): Item[] {
  const byWeight = items.toSorted((first, second) => second.weight - first.weight);
  const compulsory = byWeight.flatMap(({ gain }) => gain.helps.filter(({ isCompulsory }) => isCompulsory));
  const leaders = compulsory.flatMap(
    ({ index }) => byWeight.find(({ gain }) => gain.helps.some((help) => help.index === index)) ?? [],
  );
  return unique([...leaders, ...byWeight]);
}

/** Each gets one activity in order. Every later one goes to whichever has had least time for its weight. */
function spend(minutes: number, shares: Share[]): void {
  const served = ({ taken, weight }: Share): number => minutesIn(taken) / weight;
  const [share] = shares
    .filter(({ waiting: [next] }) => next && next.minutes <= minutes)
    .sort((first, second) => served(first) - served(second));
  const activity = share?.waiting.shift();
  if (!share || !activity) return;
  share.taken.push(activity);
  spend(minutes - activity.minutes, shares);
}
