import { catalogue } from '#server/domains/curriculum/index.ts';
import { standingsOf } from '#server/domains/learning/index.ts';
import { nextGradeIn } from '#shared/classrooms/insight-rules.ts';
import {
  activitiesOf,
  type ActivityOutline,
  type ActivityPlace,
  type GradeSubSkillOutline,
  type SkillOutline,
} from '#shared/curriculum/outline.ts';
import { invalid } from '#shared/kit/errors.ts';
import { limits } from '#shared/kit/limits.ts';
import { unique } from '#shared/kit/lists.ts';
import type { Task } from './tasks.ts';

type Contents = Pick<Task, 'title' | 'standardIds' | 'activityIds' | 'ownLevelSkillIds'>;

export interface Picked {
  skills?: number[];
  modules?: number[];
  activities?: number[];
  isOwnLevel?: boolean;
}

/** What a teacher picked, in teaching order, with a title to use if they gave none. */
export function contentsFrom({
  skills = [],
  modules = [],
  activities = [],
  isOwnLevel = false,
}: Picked): Contents {
  if (isOwnLevel && modules.length + activities.length > 0)
    throw invalid({ skills: 'For each at their own level, choose whole skills only.' });
  const places = [...catalogue().placesByActivityId.values()].filter(
    (place) =>
      skills.includes(place.skill.id) ||
      modules.includes(moduleIdOf(place)) ||
      activities.includes(place.activity.id),
  );
  const allFound = (ids: number[], idOf: (place: ActivityPlace) => number): boolean =>
    ids.every((id) => places.some((place) => idOf(place) === id));
  if (
    places.length === 0 ||
    !allFound(skills, ({ skill }) => skill.id) ||
    !allFound(modules, moduleIdOf) ||
    !allFound(activities, ({ activity }) => activity.id)
  )
    throw invalid({ skills: 'Choose what to set from the list.' });
  return {
    title: titleFor(places),
    standardIds: unique(places.map(({ standard }) => standard.id)),
    activityIds: isOwnLevel ? [] : places.map(({ activity }) => activity.id),
    ownLevelSkillIds: isOwnLevel ? unique(places.map(({ skill }) => skill.id)) : [],
  };
}

/** Returns how to look up each student's activities, as they stand today. */
export async function activitiesFor(
  task: Task,
  memberIds: number[],
): Promise<(memberId: number) => number[]> {
  if (task.ownLevelSkillIds.length === 0) return () => task.activityIds;
  const parts: ((memberId: number) => number[])[] = [];
  for (const standard of task.standardIds.flatMap((id) => catalogue().standardsById.get(id) ?? [])) {
    const standings = new Map(
      (await standingsOf(memberIds, standard)).map((standing) => [standing.memberId, standing]),
    );
    for (const skill of standard.skills.filter(({ id }) => task.ownLevelSkillIds.includes(id)))
      parts.push((memberId) => upToPractice(nextGradeIn(skill, standings.get(memberId))).map(({ id }) => id));
  }
  return (memberId) => parts.flatMap((part) => part(memberId));
}

export function placesOf(activityIds: number[]): ActivityPlace[] {
  return activityIds.flatMap((id) => catalogue().placesByActivityId.get(id) ?? []);
}

export function ownLevelSkillsOf({ standardIds, ownLevelSkillIds }: Task): SkillOutline[] {
  return standardIds
    .flatMap((id) => catalogue().standardsById.get(id)?.skills ?? [])
    .filter(({ id }) => ownLevelSkillIds.includes(id));
}

/** A grade's lessons and its first quiz, without the extras that follow. */
function upToPractice(subSkill: GradeSubSkillOutline | undefined): readonly ActivityOutline[] {
  const activities = subSkill ? activitiesOf(subSkill) : [];
  return activities.slice(0, activities.findIndex(({ type }) => type === 'quiz') + 1 || undefined);
}

function moduleIdOf({ subSkill, activity }: ActivityPlace): number {
  return subSkill.collections.find(({ activities }) => activities.includes(activity))?.id ?? 0;
}

function titleFor(places: ActivityPlace[]): string {
  const [first = '', ...others] = unique(
    places.map(({ skill, activity }) => (places.length === 1 ? activity : skill).title),
  );
  return (others.length === 0 ? first : `${first} and ${others.length} more`).slice(0, limits.nameLength);
}
