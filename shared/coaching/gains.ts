import { bestPasses, type StandardResult } from '#shared/credits/results.ts';
import { hasLessons, type StandardOutline } from '#shared/curriculum/outline.ts';
import { type Goal, type Need, needsOf } from './needs.ts';
import type { GoalGrade } from './schemas.ts';

export interface Candidate {
  outline: StandardOutline;
  facts: Omit<StandardResult, 'grade' | 'year'>;
  /** In one of the student's subjects or classes. */
  isOwn: boolean;
  exam: { date: string; daysLeft: number } | undefined;
}

/** What passing one standard would do for the goal. */
export interface Gain extends Candidate {
  /** The lowest that gains as much. */
  grade: GoalGrade;
  /** The needs that it helps, each with its place among the goal's needs. */
  helps: (Need & { index: number; closed: number })[];
}

/** The standards that are worth working on: the student's own, and others for literacy and numeracy that those leave short. */
export function gainsFor(goal: Goal, results: StandardResult[], candidates: Candidate[]): Gain[] {
  const passed = new Set(bestPasses(results).map(({ standard }) => standard));
  const open = candidates.filter(
    ({ facts, exam }) => !passed.has(facts.standard) && (exam?.daysLeft ?? 0) >= 0,
  );
  const needs = needsOf(goal, results);
  const gains = open
    .map((each) => gainOf(each, goal, results, needs))
    .filter(({ helps }) => helps.length > 0);
  const own = gains.filter(({ isOwn }) => isOwn);
  const others = gains.filter(({ isOwn }) => !isOwn);
  const chosen = own.filter(isTaught);
  const fillFrom = (offered: Gain[]): void => {
    for (const index of needs.keys())
      if (needs[index]?.isCompulsory) chosen.push(...toClose(index, offered, chosen, goal, results));
  };
  fillFrom(others.filter(isTaught));
  chosen.push(...own.filter((gain) => !isTaught(gain)));
  fillFrom(others.filter((gain) => !isTaught(gain)));
  return chosen;
}

export function isTaught({ outline }: Candidate): boolean {
  return hasLessons(outline);
}

/** A standard that finishes off a need is worth all its credits, however few of them are lacking. */
export function worthOf({ helps, facts }: Gain): number {
  return helps.reduce((sum, { closed, short }) => sum + (closed === short ? facts.credits : closed), 0);
}

function gainOf(candidate: Candidate, goal: Goal, results: StandardResult[], needs: Need[]): Gain {
  const at = (grade: GoalGrade): Gain => {
    const after = needsOf(goal, [...results, { ...candidate.facts, grade, year: goal.year }]);
    const helps = needs
      .map((need, index) => ({ ...need, index, closed: need.short - (after[index]?.short ?? 0) }))
      .filter(({ closed }) => closed > 0);
    return { ...candidate, grade, helps };
  };
  const passing = at('achieved');
  const aiming = goal.kind.endsWith('endorsement') ? at(goal.grade) : passing;
  return worthOf(aiming) > worthOf(passing) ? aiming : passing;
}

/** Takes the biggest help to one need, at the lowest level, until it is met or nothing more helps. */
function toClose(
  index: number,
  offered: Gain[],
  chosen: Gain[],
  goal: Goal,
  results: StandardResult[],
): Gain[] {
  const closedBy = (gain: Gain): number => gain.helps.find((help) => help.index === index)?.closed ?? 0;
  const shortWith = (gains: Gain[]): number =>
    needsOf(goal, [...results, ...gains.map(({ facts, grade }) => ({ ...facts, grade, year: goal.year }))])[
      index
    ]?.short ?? 0;
  const inOrder = offered
    .filter((gain) => closedBy(gain) > 0)
    .sort((first, second) => closedBy(second) - closedBy(first) || first.facts.level - second.facts.level);
  const taken: Gain[] = [];
  for (const gain of inOrder)
    if (shortWith([...chosen, ...taken, gain]) < shortWith([...chosen, ...taken])) taken.push(gain);
  return taken;
}
