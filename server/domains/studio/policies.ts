import { checkNotSitting } from '#server/domains/access/index.ts';
import { type StandardRecord, standardRecord } from '#server/domains/curriculum/index.ts';
import { teacherOrStaff } from '#server/domains/members/index.ts';
import { db } from '#server/platform/db/index.ts';
import { narrow } from '#server/platform/http/policy.ts';
import { pathId, type Visit } from '#server/platform/http/visit.ts';
import type { Member } from '#server/platform/sessions.ts';
import { isTopic } from '#shared/curriculum/outline.ts';
import { notFound, orNotFound } from '#shared/kit/errors.ts';
import { treeOf } from './tree.ts';

export const author = narrow(teacherOrStaff, checkNotSitting);

export const editsStandard = narrow(author, async ({ member }, visit) => {
  const standard = await edited(member, pathId(visit));
  return { standard, tree: await treeOf(standard) };
});

export const editsLibraryStandard = narrow(editsStandard, ({ standard }) => only(!isTopic(standard)));
export const editsTopic = narrow(editsStandard, ({ standard }) => only(isTopic(standard)));

export const editsActivity = narrow(author, activityInPath);

export type EditedActivity = Awaited<ReturnType<typeof editsActivity.authorise>>;
export type EditedStandard = Awaited<ReturnType<typeof editsStandard.authorise>>;

async function activityInPath(
  { member }: { member: Member },
  visit: Visit,
): Promise<{ activityId: number; skillId: number; standard: StandardRecord }> {
  const { standardId, ...place } = orNotFound(
    await db()
      .selectFrom('activities')
      .innerJoin('collections', 'collections.id', 'collectionId')
      .innerJoin('subSkills', 'subSkills.id', 'subSkillId')
      .innerJoin('skills', 'skills.id', 'skillId')
      .select(['activities.id as activityId', 'skillId', 'standardId'])
      .where('activities.id', '=', pathId(visit))
      .executeTakeFirst(),
  );
  return { ...place, standard: await edited(member, standardId) };
}

/** Staff edit the library. A topic is its author's alone, even from staff. */
async function edited(member: Member, standardId: number): Promise<StandardRecord> {
  const standard = orNotFound(await standardRecord(standardId));
  only(isTopic(standard) ? standard.authorId === member.id : member.isStaff);
  return standard;
}

function only(isAllowed: boolean): object {
  if (!isAllowed) throw notFound();
  return {};
}
