import { sql } from 'kysely';
import { catalogue, standardFor } from '#server/domains/curriculum/index.ts';
import { questionsInRun, stateOf } from '#server/domains/learning/index.ts';
import { notify } from '#server/domains/notifications/index.ts';
import { now } from '#server/platform/clock.ts';
import { db, isAnyOf, transaction } from '#server/platform/db/index.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import type { Member } from '#server/platform/sessions.ts';
import { activityUrl } from '#shared/curriculum/urls.ts';
import { hour } from '#shared/kit/dates.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import type { QuestionState } from '#shared/learning/question-state.ts';
import { runUrl } from '#shared/learning/urls.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import type { ReportSubject } from '#shared/studio/fixes-api.ts';
import { fixesUrl } from '#shared/studio/urls.ts';

interface Captured {
  activityId: number;
  revisionId: number | null;
  seed: number | null;
  responses: Fields[];
  question?: QuestionState;
  backUrl: string;
}

const reportsSent = new RateLimit({
  name: 'mistake-reports',
  allowed: 20,
  per: hour,
  message: 'That is a lot of reports. Send the rest in an hour.',
});

/** The variant and the answers come from the member's own run, never from the browser. */
export async function capture(
  member: Member,
  { activityId = 0, runId, position = 0 }: ReportSubject,
): Promise<Captured> {
  if (runId) return captureQuestion(member, runId, position);
  const { standard, activity } = orNotFound(catalogue().placesByActivityId.get(activityId));
  orNotFound(await standardFor(member.id, standard.id, 'study'));
  return { activityId, revisionId: null, seed: null, responses: [], backUrl: activityUrl(activity) };
}

export async function reportMistake(member: Member, subject: ReportSubject, message: string): Promise<void> {
  const { activityId, revisionId, seed, responses } = await capture(member, subject);
  await reportsSent.spend(member.id);
  await transaction(async () => {
    await db()
      .insertInto('mistakeReports')
      .values({
        activityId,
        revisionId,
        seed,
        responses: JSON.stringify(responses),
        message,
        reporterId: member.id,
        createdAt: now(),
      })
      .execute();
    await tellAuthor(activityId);
  });
}

/** Closes the reports on the activity as a whole, and on those of its questions that have changed since. */
export async function thankReporters(activityId: number): Promise<number> {
  const { rows } = await sql<{ id: number }>`
    select report.id from mistake_reports as report
    left join question_revisions as reported on reported.id = revision_id
    left join questions on questions.id = question_id
    where report.activity_id = ${activityId} and (revision_id is null or questions.retired
      or exists (select from question_revisions where question_id = reported.question_id and id > reported.id))`.execute(
    db(),
  );
  return closeReports(
    activityId,
    rows.map(({ id }) => id),
    'Thank you. You were right, and we have fixed it.',
  );
}

/** Returns how many were still open. */
export function closeReports(activityId: number, reportIds: number[], reply: string): Promise<number> {
  return transaction(async () => {
    const closed = await db()
      .updateTable('mistakeReports')
      .set({ closedAt: now(), reply })
      .where('activityId', '=', activityId)
      .where(isAnyOf('id', reportIds))
      .where('closedAt', 'is', null)
      .returning(['id', 'reporterId'])
      .execute();
    const title = `About your report on ${catalogue().placesByActivityId.get(activityId)?.activity.title ?? 'an activity'}`;
    for (const { id, reporterId } of closed)
      await notify([reporterId], {
        topic: `report:${id}`,
        title,
        detail: reply,
        url: activityUrl({ id: activityId }),
      });
    return closed.length;
  });
}

async function captureQuestion(member: Member, runId: number, position: number): Promise<Captured> {
  const { kind, activityId, revisionId, seed } = orNotFound(
    await db()
      .selectFrom('runs')
      .innerJoin('runQuestions', 'runId', 'runs.id')
      .innerJoin('questionRevisions', 'questionRevisions.id', 'revisionId')
      .innerJoin('questions', 'questions.id', 'questionId')
      .select(['kind', 'questions.activityId', 'revisionId', 'seed'])
      .where('runs.id', '=', runId)
      .where('memberId', '=', member.id)
      .where('runQuestions.position', '=', position)
      .executeTakeFirst(),
  );
  const served = orNotFound((await questionsInRun({ id: runId, kind }))[position]);
  const given = served.tries.length > 0 ? served.tries.map(({ response }) => response) : [served.draft];
  const responses = given.filter((response) => response !== null);
  const isLesson = kind === 'activity' && activityId;
  return {
    activityId: orNotFound(activityId),
    revisionId,
    seed,
    responses,
    question: { ...stateOf(served), lastResponse: responses.at(-1) ?? null },
    backUrl: isLesson
      ? `${activityUrl({ id: activityId })}?question=${position + 1}`
      : runUrl({ id: runId }, position),
  };
}

/** Staff watch the queue. A teacher would not think to. */
async function tellAuthor(activityId: number): Promise<void> {
  const place = catalogue().placesByActivityId.get(activityId);
  const { authorId } =
    (place &&
      (await db()
        .selectFrom('standards')
        .select('authorId')
        .where('id', '=', place.standard.id)
        .executeTakeFirst())) ??
    {};
  if (!place || !authorId) return;
  await notify([authorId], {
    topic: `reported:${activityId}`,
    title: `A mistake was reported in ${place.activity.title}`,
    detail: 'See the question and the answer that was given.',
    url: fixesUrl,
  });
}
