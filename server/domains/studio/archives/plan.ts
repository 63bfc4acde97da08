import type { LibrarySkill } from '#server/domains/curriculum/index.ts';
import { isSameDocument } from '#shared/kit/documents.ts';
import { differencesBetween } from '#shared/studio/differences.ts';
import type { ActivityDocument } from '#shared/studio/activity-fields.ts';
import type { RestorePlan } from '#shared/studio/exchange-api.ts';
import { inUse, stageNames } from '#shared/studio/tree.ts';
import { documentOf } from '../documents.ts';
import type { Tree } from '../tree.ts';
import type { Contents } from './contents.ts';

type Change = RestorePlan['changes'][number];

/** Something that an archive holds, with its fields by the names that an editor knows. */
export interface Item {
  what: string;
  fields: Record<string, unknown>;
  document?: ActivityDocument;
}

export function changesBetween(
  present: Contents | undefined,
  wanted: Contents,
  tree: Tree | undefined,
): Change[] {
  const [before, after] = [present ? itemsIn(present) : new Map<string, Item>(), itemsIn(wanted)];
  const made = [...after].flatMap(([key, item]): Change[] => {
    const earlier = before.get(key);
    if (!earlier) return [{ kind: 'added', what: item.what, detail: '' }];
    const parts = changedParts(earlier, item);
    return parts.length > 0 ? [{ kind: 'changed', what: item.what, detail: parts.join(', ') }] : [];
  });
  const everything = new Map([
    ...(tree ? unpublishedIn(tree) : []),
    ...Array.from(before, ([key, { what }]) => [key, what] as const),
  ]);
  const removed = [...everything].flatMap(([key, what]): Change[] =>
    after.has(key) ? [] : [{ kind: 'removed', what, detail: before.has(key) ? '' : 'Never published' }],
  );
  return [...made, ...removed];
}

export function itemsIn({
  number,
  name,
  title,
  credits,
  mode,
  hasSteps,
  stage,
  home,
  skills,
}: Contents): Map<string, Item> {
  const fields = {
    Name: name,
    Title: title,
    Credits: credits,
    Assessment: mode,
    Steps: hasSteps,
    Subject: ['level' in home ? home.level : home.university.slug, home.slug],
    [`Stage becomes ${stageNames[stage]}`]: true,
    Skills: skills.map(({ slug }) => slug),
  };
  return new Map([['', { what: `Standard ${number}`, fields }], ...skills.flatMap(itemsInSkill)]);
}

export const activityKey = (
  skill: { slug: string },
  grade: string,
  collection: { slug: string },
  activity: { slug: string },
): string => [skill.slug, grade, collection.slug, activity.slug].join('/');

function itemsInSkill(skill: LibrarySkill): [string, Item][] {
  const { slug, title, summary, prerequisites, collections, secureQuestions } = skill;
  const fields = {
    Title: title,
    Summary: summary,
    Prerequisites: prerequisites.toSorted(),
    Collections: byGrade(collections).map((collection) => [
      collection.grade,
      collection.slug,
      collection.title,
      collection.activities.map((each) => each.slug),
    ]),
    'Secure questions': byGrade(secureQuestions).map(({ file: _, ...question }) => question),
  };
  const activities = collections.flatMap((collection) =>
    collection.activities.map((activity): [string, Item] => [
      activityKey(skill, collection.grade, collection, activity),
      { what: `${title}: ${activity.title}`, fields: {}, document: documentOf(activity) },
    ]),
  );
  return [[slug, { what: `Skill: ${title}`, fields }], ...activities];
}

function changedParts(before: Item, after: Item): string[] {
  if (before.document && after.document)
    return differencesBetween(before.document, after.document).map(({ part }) => part);
  return Object.keys(after.fields).filter((name) => !isSameDocument(before.fields[name], after.fields[name]));
}

function unpublishedIn({ skills, grades }: Tree): (readonly [string, string])[] {
  return inUse(skills).flatMap((skill) => [
    [skill.slug, `Skill: ${skill.title}`] as const,
    ...inUse(skill.collections).flatMap((collection) => {
      const grade = grades.find(({ id }) => id === collection.gradeId)?.slug ?? '';
      return inUse(collection.activities).map(
        (activity) =>
          [activityKey(skill, grade, collection, activity), `${skill.title}: ${activity.title}`] as const,
      );
    }),
  ]);
}

/** Only the order within a grade is stored. */
function byGrade<Part extends { grade: string }>(parts: Part[]): Part[] {
  return parts.toSorted((first, second) => first.grade.localeCompare(second.grade));
}
