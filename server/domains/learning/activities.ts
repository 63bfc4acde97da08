import path from 'node:path';
import { activityContent, gradesOf, servedFile, typeset } from '#server/domains/curriculum/index.ts';
import type { ServedSource } from '#server/platform/http/send-source.ts';
import {
  type ActivityOutline,
  type ActivityPlace,
  type Grade,
  isCompletedByAnswers,
} from '#shared/curriculum/outline.ts';
import { conflict, orNotFound } from '#shared/kit/errors.ts';
import type { PlayableActivity, RunState } from '#shared/learning/api.ts';
import type { ActivityProgress } from '#shared/learning/progress.ts';
import { activityFileUrl } from '#shared/learning/urls.ts';
import { resumeActivity } from './activity-runs.ts';
import { enrol } from './enrolments.ts';
import { progressOf, recordCompletion, recordOpening } from './progress.ts';
import { asLearner } from './runs.ts';

/** Opening a lesson also puts its subject on the member's home page. */
export async function openActivity(memberId: number, place: ActivityPlace): Promise<PlayableActivity> {
  const { standard, activity } = place;
  const content = await activityContent(activity.id);
  const { resumeAt, run } = await asLearner(memberId, async () => {
    await enrol(memberId, standard.subjectLevelId);
    return {
      resumeAt: await recordOpening(memberId, activity.id),
      run: await resumeActivity(memberId, place),
    };
  });
  return playable(activity, content, {
    grades: gradesOf(standard),
    run,
    resumeAt,
    urlOf: (file) => activityFileUrl(activity, path.basename(file)),
  });
}

export function playable(
  activity: ActivityOutline,
  {
    markdown,
    attachments = [],
    cards = [],
    link,
    video,
    schedule = [],
  }: Awaited<ReturnType<typeof activityContent>>,
  {
    run,
    resumeAt,
    urlOf,
    grades,
  }: { grades: Grade[]; run: RunState | null; resumeAt: number; urlOf: (file: string) => string },
): PlayableActivity {
  return {
    ...activity,
    html: markdown === null ? null : typeset.block(markdown),
    run,
    attachments: attachments.map((attachment) => ({ title: attachment.title, url: urlOf(attachment.path) })),
    cards: cards.map(({ front, back }) => ({
      frontHtml: typeset.block(front),
      backHtml: typeset.block(back),
    })),
    link: link ?? null,
    schedule: schedule.map(({ grade, evidence }) => ({
      grade: orNotFound(grades.find(({ slug }) => slug === grade)),
      evidenceHtml: typeset.inline(evidence),
    })),
    video: video
      ? { ...video, url: urlOf(video.path), captionsUrl: urlOf(video.captionsPath), resumeAt }
      : null,
  };
}

export async function completeActivity(
  memberId: number,
  { standard, activity }: ActivityPlace,
): Promise<ActivityProgress> {
  if (!isCompletedByAnswers(activity)) return recordCompletion(memberId, activity.id, null);
  const record = (await progressOf(memberId, standard)).find(({ activityId }) => activityId === activity.id);
  if (!record?.completedActivity) throw conflict('A quiz is completed by answering its questions.');
  return record;
}

/** Only a file that the activity itself names can be reached, whatever the address asks for. */
export async function fileOf(activity: ActivityOutline, name: string): Promise<ServedSource> {
  const { attachments = [], video } = await activityContent(activity.id);
  const files: { path: string; title?: string }[] = video
    ? [{ path: video.path }, { path: video.captionsPath }]
    : attachments;
  const found = orNotFound(files.find((file) => path.basename(file.path) === name));
  return servedFile(found.path, found.title);
}
