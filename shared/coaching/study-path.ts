import {
  activitiesOf,
  type ActivityOutline,
  type ActivityPlace,
  isPractice,
  type StandardOutline,
  stepName,
} from '#shared/curriculum/outline.ts';
import { recentTries } from '#shared/learning/mastery.ts';
import { type Learner, nextStepIn } from '#shared/learning/next-step.ts';
import { type GoalGrade, goalGrades } from './schemas.ts';

/** What lies between a student and a grade, in the order that the home page would offer it. With nothing left, their weakest quizzes. */
export function pathTo(grade: GoalGrade, whole: StandardOutline, learner: Learner): ActivityOutline[] {
  const standard = upTo(grade, whole);
  const imagined = { progress: { ...learner.progress }, mastery: { ...learner.mastery } };
  const path: ActivityOutline[] = [];
  let step = nextStepIn(standard, imagined);
  while (step && !path.includes(step.place.activity)) {
    path.push(step.place.activity);
    imagineDone(step.place, imagined, path.length);
    step = nextStepIn(standard, imagined);
  }
  if (path.length > 0) return path;
  const scoreIn = ({ id }: ActivityOutline): number => learner.progress[id]?.highScore ?? 0;
  return activitiesOf(standard)
    .filter(isPractice)
    .sort((first, second) => scoreIn(first) - scoreIn(second));
}

/** A pass-or-fail standard has steps of difficulty in place of grades, and a pass needs them all. */
export function hasSteps({ skills }: StandardOutline): boolean {
  return skills.some(({ grades }) => grades.some(({ grade }) => grade.name === stepName(grade.position)));
}

function upTo(grade: GoalGrade, standard: StandardOutline): StandardOutline {
  if (hasSteps(standard)) return standard;
  const skills = standard.skills.map((skill) => ({
    ...skill,
    grades: skill.grades.filter((subSkill) => subSkill.grade.position <= goalGrades.indexOf(grade)),
  }));
  return { ...standard, skills };
}

function imagineDone(
  { activity, subSkill }: ActivityPlace,
  { progress, mastery }: Learner,
  turn: number,
): void {
  const openedAt = new Date(Date.UTC(9999, 0, 1, 0, turn)).toISOString();
  progress[activity.id] = { activityId: activity.id, completedActivity: true, highScore: null, openedAt };
  if (!isPractice(activity)) return;
  mastery[subSkill.id] = {
    subSkillId: subSkill.id,
    dueAt: null,
    isStart: mastery[subSkill.id]?.isStart ?? false,
    recent: Array<boolean>(recentTries).fill(true),
  };
}
