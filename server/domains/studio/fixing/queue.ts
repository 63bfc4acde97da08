import { sql } from 'kysely';
import { currentQuestions, questionRevision, variantFor } from '#server/domains/curriculum/index.ts';
import { finishedState, suspicionsAmong } from '#server/domains/learning/index.ts';
import { db, isAnyOf, isoText } from '#server/platform/db/index.ts';
import type { Member } from '#server/platform/sessions.ts';
import { standardLabel, topicPrefix } from '#shared/curriculum/outline.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import type { QuestionState } from '#shared/learning/question-state.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import type { Fix } from '#shared/studio/fixes-api.ts';

type Finding = Pick<Fix, 'activityId'> &
  Partial<Pick<Fix, 'reports' | 'faults' | 'suspicion'>> & { revisionId: number | null };

const mostReports = 200;

/** One entry for each question or activity, with those that have the most against them first. */
export async function fixesFor(member: Member): Promise<Fix[]> {
  const activities = await activitiesEditedBy(member);
  const ids = activities.map(({ id }) => id);
  const findings = [...(await reportsOn(ids)), ...(await failedChecksOn(ids)), ...(await suspicionsOn(ids))];
  const questions = await questionsBehind(findings.flatMap(({ revisionId }) => revisionId ?? []));
  const fixes = new Map<string, Fix>();
  for (const { activityId, revisionId, reports = [], ...found } of findings) {
    const activity = orNotFound(activities.find(({ id }) => id === activityId));
    const question = questions.find(({ id }) => id === revisionId);
    const key = `${activityId}/${question?.slug}`;
    const known = fixes.get(key);
    fixes.set(key, {
      activityId,
      questionSlug: question?.slug ?? null,
      title: question ? `${activity.title}, question ${question.position + 1}` : activity.title,
      place: `${standardLabel(activity)} · ${activity.skill}`,
      faults: [],
      suspicion: null,
      ...known,
      ...found,
      reports: [...(known?.reports ?? []), ...reports],
    });
  }
  return [...fixes.values()].sort((first, second) => weightOf(second) - weightOf(first));
}

export async function countOpenReports(activityIds: number[]): Promise<number> {
  const { count } = await db()
    .selectFrom('mistakeReports')
    .select(sql<number>`count(*)::integer`.as('count'))
    .where(isAnyOf('activityId', activityIds))
    .where('closedAt', 'is', null)
    .executeTakeFirstOrThrow();
  return count;
}

export function activitiesEditedBy({
  id,
  isStaff,
}: Member): Promise<{ id: number; title: string; skill: string; name: string; number: string }[]> {
  return db()
    .selectFrom('activities')
    .innerJoin('collections', 'collections.id', 'collectionId')
    .innerJoin('subSkills', 'subSkills.id', 'subSkillId')
    .innerJoin('skills', 'skills.id', 'skillId')
    .innerJoin('standards', 'standards.id', 'standardId')
    .select(['activities.id', 'activities.title', 'skills.title as skill', 'name', 'number'])
    .where(sql<boolean>`(author_id = ${id} or (${isStaff} and not starts_with(number, ${topicPrefix})))`)
    .where(sql<boolean>`not (activities.retired or collections.retired or skills.retired)`)
    .execute();
}

export async function clearQuestion(activityId: number, revisionId: number): Promise<void> {
  orNotFound((await currentQuestions([activityId])).find((question) => question.revisionId === revisionId));
  await db()
    .insertInto('clearedQuestions')
    .values({ revisionId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function reportsOn(activityIds: number[]): Promise<Finding[]> {
  const rows = await db()
    .selectFrom('mistakeReports')
    .select([
      'id',
      'activityId',
      'revisionId',
      'seed',
      'message',
      isoText('createdAt').as('createdAt'),
      sql<Fields[]>`responses`.as('responses'),
    ])
    .where(isAnyOf('activityId', activityIds))
    .where('closedAt', 'is', null)
    .orderBy('id')
    .limit(mostReports)
    .execute();
  const findings: Finding[] = [];
  for (const { activityId, revisionId, responses, ...report } of rows) {
    const tries = revisionId ? await asAnswered(revisionId, report.seed ?? 0, responses) : [];
    findings.push({ activityId, revisionId, reports: [{ ...report, tries }] });
  }
  return findings;
}

async function failedChecksOn(activityIds: number[]): Promise<Finding[]> {
  const rows = await db()
    .selectFrom('activityDrafts')
    .select(['activityId', 'faults'])
    .where(isAnyOf('activityId', activityIds))
    .where(sql<boolean>`cardinality(faults) > 0`)
    .execute();
  return rows.map((row) => ({ ...row, revisionId: null }));
}

async function suspicionsOn(activityIds: number[]): Promise<Finding[]> {
  const cleared = new Set(
    (await db().selectFrom('clearedQuestions').selectAll().execute()).map(({ revisionId }) => revisionId),
  );
  const current = (await currentQuestions(activityIds)).filter(({ revisionId }) => !cleared.has(revisionId));
  const findings: Finding[] = [];
  for (const { example, ...suspicion } of await suspicionsAmong(
    current.map(({ revisionId }) => revisionId),
  )) {
    const { activityId, revisionId } = orNotFound(
      current.find((question) => question.revisionId === suspicion.revisionId),
    );
    const [shown] = await asAnswered(revisionId, example.seed, [example.response]);
    findings.push({ activityId, revisionId, suspicion: { ...suspicion, example: orNotFound(shown) } });
  }
  return findings;
}

async function asAnswered(revisionId: number, seed: number, responses: Fields[]): Promise<QuestionState[]> {
  const variant = variantFor(await questionRevision(revisionId), seed);
  return (responses.length > 0 ? responses : [null]).map((response) => finishedState(variant, response));
}

function questionsBehind(
  revisionIds: number[],
): Promise<{ id: number; slug: string | null; position: number }[]> {
  return db()
    .selectFrom('questionRevisions')
    .innerJoin('questions', 'questions.id', 'questionId')
    .select(['questionRevisions.id', 'slug', 'position'])
    .where(isAnyOf('questionRevisions.id', revisionIds))
    .execute();
}

function weightOf({ reports, suspicion }: Fix): number {
  return 2 * reports.length + Number(suspicion !== null);
}
