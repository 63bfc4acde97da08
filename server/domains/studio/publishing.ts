import {
  changingCatalogue,
  type Lesson,
  publishLesson,
  type StandardRecord,
} from '#server/domains/curriculum/index.ts';
import { audit } from '#server/platform/audit.ts';
import { db } from '#server/platform/db/index.ts';
import { enqueue } from '#server/platform/jobs.ts';
import type { Member } from '#server/platform/sessions.ts';
import { isTopic } from '#shared/curriculum/outline.ts';
import { conflict } from '#shared/kit/errors.ts';
import { counted } from '#shared/kit/text.ts';
import type { Draft } from '#shared/studio/editing-api.ts';
import { faultsIn } from './checks.ts';
import { documentOf, lessonFrom } from './documents.ts';
import { draftOf, lockDraft, writeDraft } from './drafts.ts';
import { remarkJob } from './fixing/remark-job.ts';
import { thankReporters } from './fixing/reports.ts';
import { keepIfUnrecorded, keepVersion } from './history.ts';
import type { EditedActivity } from './policies.ts';

export interface CheckedDraft extends Pick<Draft, 'version' | 'published'> {
  activityId: number;
  lesson: Lesson;
}

export async function publishActivity(
  { member, standard, activityId }: EditedActivity,
  { version, remarks, thanks }: { version: number; remarks: boolean; thanks: boolean },
): Promise<{ faults: string[]; thanked: number }> {
  const checked = await checkDraft(member, standard, activityId);
  if ('faults' in checked) return { ...checked, thanked: 0 };
  return changingCatalogue(async () => {
    await lockDraft(activityId, version);
    const revisedIds = await publishDraft(member, checked);
    if (remarks && checked.published)
      await enqueue(remarkJob, ...revisedIds.map((questionId) => ({ questionId })));
    return { faults: [], thanked: thanks ? await thankReporters(activityId) : 0 };
  });
}

/** Refuses if any has a fault, having noted each of those for the fixes queue. */
export async function checkedDrafts(
  member: Member,
  standard: StandardRecord,
  activities: { id: number; title: string }[],
): Promise<CheckedDraft[]> {
  const drafts: CheckedDraft[] = [];
  const failures: string[] = [];
  for (const { id, title } of activities) {
    const checked = await checkDraft(member, standard, id);
    if ('faults' in checked) failures.push(`${title}: ${checked.faults[0]}`);
    else drafts.push(checked);
  }
  if (failures.length === 0) return drafts;
  throw conflict(
    `Nothing was published, since ${counted(failures.length, 'activity is', 'activities are')} unfinished. ${failures.slice(0, 3).join(' ')}`,
  );
}

/** Call it inside `changingCatalogue`. Returns the ids of the questions that it added or revised. */
export async function publishDraft(
  member: Member,
  { activityId, version, published, lesson }: CheckedDraft,
): Promise<number[]> {
  await lockDraft(activityId, version);
  if (published) await keepIfUnrecorded(activityId, published);
  await keepVersion(activityId, 'published', documentOf(lesson), member.id);
  await writeDraft(member, activityId, null);
  await audit('studio.published', { actorId: member.id, details: { activityId } });
  return publishLesson(activityId, lesson);
}

async function checkDraft(
  member: Member,
  standard: StandardRecord,
  activityId: number,
): Promise<CheckedDraft | { faults: string[] }> {
  const { document, version, published } = await draftOf(activityId);
  const faults = await faultsIn(document, published, { member, isForLibrary: !isTopic(standard) });
  if (faults.length === 0) return { activityId, version, published, lesson: await lessonFrom(document) };
  await db().updateTable('activityDrafts').set({ faults }).where('activityId', '=', activityId).execute();
  return { faults };
}
