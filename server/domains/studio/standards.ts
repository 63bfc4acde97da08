import { sql } from 'kysely';
import {
  addStandard,
  addTopic,
  catalogue,
  changeStandard,
  changingCatalogue,
} from '#server/domains/curriculum/index.ts';
import { staffIds, verifiedSchoolId } from '#server/domains/members/index.ts';
import { notify } from '#server/domains/notifications/index.ts';
import { audit } from '#server/platform/audit.ts';
import { now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import type { Member } from '#server/platform/sessions.ts';
import { isTopic, standardLabel, subjectLabel, topicPrefix } from '#shared/curriculum/outline.ts';
import { day } from '#shared/kit/dates.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, invalid, orNotFound } from '#shared/kit/errors.ts';
import type { treeApi } from '#shared/studio/tree-api.ts';
import { activitiesIn, type Stage, type StandardCard } from '#shared/studio/tree.ts';
import { treeUrl } from '#shared/studio/urls.ts';
import type { Author } from '#shared/studio/widgets.ts';
import type { EditedStandard } from './policies.ts';
import { checkedDrafts, publishDraft } from './publishing.ts';

type Api = typeof treeApi;

// Every topic is held in memory with the catalogue.
const newTopics = new RateLimit({
  name: 'topics',
  allowed: 50,
  per: day,
  message: 'You can start at most 50 topics a day.',
});

export async function standardsFor(member: Member): Promise<StandardCard[]> {
  const schoolId = await verifiedSchoolId(member.id);
  const rows = await db()
    .selectFrom('standards')
    .leftJoin('members', 'members.id', 'authorId')
    .select([
      'standards.id',
      'number',
      'name',
      'title',
      'subjectId',
      'stage',
      'isEdited',
      'authorId',
      'firstName',
      'lastName',
    ])
    .select(
      sql<number>`(select count(*)::integer from skills where standard_id = standards.id and not retired)`.as(
        'skillCount',
      ),
    )
    .where(
      sql<boolean>`author_id = ${member.id} or (shared_school_id = ${schoolId} and stage = 'published')
      or (${member.isStaff} and not starts_with(number, ${topicPrefix}))`,
    )
    .orderBy('name')
    .execute();
  return rows.map((row) => ({
    ...row,
    subject: subjectLabel(orNotFound(catalogue().subjectsById.get(row.subjectId))),
    sharedBy:
      isTopic(row) && row.authorId !== member.id
        ? `${row.firstName ?? 'A former'} ${row.lastName ?? 'colleague'}`
        : null,
  }));
}

export async function authorOf({ id, isStaff }: Member): Promise<Author> {
  return {
    isStaff,
    canShare: (await verifiedSchoolId(id)) !== null,
    subjects: [...catalogue().subjectsById.values()].map((subject) => ({
      id: subject.id,
      label: subjectLabel(subject),
      standards: subject.standards.map((standard) => ({ id: standard.id, label: standardLabel(standard) })),
    })),
  };
}

export function createStandard(
  member: Member,
  facts: ParsedInputOf<Api['addStandard']>,
): Promise<{ id: number }> {
  checkSubject(facts.subjectId);
  return changingCatalogue(async () => {
    const id = await addStandard(facts);
    await audit('studio.standard-added', { actorId: member.id, details: { standardId: id } });
    return { id };
  });
}

export async function createTopic(
  member: Member,
  { name, subjectId, underId, isShared }: ParsedInputOf<Api['addTopic']>,
): Promise<{ id: number }> {
  checkSubject(subjectId);
  const subject = orNotFound(catalogue().subjectsById.get(subjectId));
  const under = subject.standards.find(({ id }) => id === underId);
  if (underId && !under) throw invalid({ underId: 'Choose one of the subject’s standards.' });
  const sharedSchoolId = await schoolToShareWith(member, isShared);
  await newTopics.spend(member.id);
  const title = `A teacher’s own topic in ${under ? standardLabel(under) : subjectLabel(subject)}`;
  return changingCatalogue(async () => ({
    id: await addTopic({
      authorId: member.id,
      subjectId,
      name,
      title,
      underId: under?.id ?? null,
      sharedSchoolId,
    }),
  }));
}

export function editStandard({ id, ...facts }: ParsedInputOf<Api['changeStandard']>): Promise<void> {
  checkSubject(facts.subjectId);
  return changingCatalogue(() => changeStandard(id, facts));
}

export async function editTopic(
  member: Member,
  { id, name, isShared }: ParsedInputOf<Api['changeTopic']>,
): Promise<void> {
  const sharedSchoolId = await schoolToShareWith(member, isShared);
  await changingCatalogue(() => changeStandard(id, { name, sharedSchoolId }));
}

export function recordReview(member: Member, standardId: number, reviewedBy: string | null): Promise<void> {
  return transaction(async () => {
    await changeStandard(standardId, { reviewedBy, reviewedAt: reviewedBy ? now() : null });
    await audit('studio.review-recorded', { actorId: member.id, details: { standardId, reviewedBy } });
  });
}

export async function moveToStage({ member, standard, tree }: EditedStandard, stage: Stage): Promise<void> {
  const activities = activitiesIn(tree.skills);
  if (isTopic(standard) && stage === 'review')
    throw invalid({ stage: 'A topic is either in use or put away.' });
  if (!isTopic(standard) && stage !== 'draft' && activities.length === 0)
    throw conflict('Add a skill and an activity first.');
  const waiting =
    stage === 'published' && !isTopic(standard) ? activities.filter(({ state }) => state === 'new') : [];
  const drafts = await checkedDrafts(member, standard, waiting);
  await changingCatalogue(async () => {
    for (const draft of drafts) await publishDraft(member, draft);
    await changeStandard(standard.id, { stage });
    await audit('studio.stage-set', { actorId: member.id, details: { standardId: standard.id, stage } });
    if (stage !== 'review') return;
    await notify(
      (await staffIds()).filter((id) => id !== member.id),
      {
        topic: `review:${standard.id}`,
        title: `${standardLabel(standard)} is ready for review`,
        detail: 'Preview its activities, and then publish it or send it back.',
        url: treeUrl(standard),
      },
    );
  });
}

async function schoolToShareWith(member: Member, isShared: boolean): Promise<number | null> {
  const schoolId = isShared ? await verifiedSchoolId(member.id) : null;
  if (isShared && !schoolId) throw invalid({ isShared: 'Get verified at your school first, under School.' });
  return schoolId;
}

function checkSubject(subjectId: number): void {
  if (!catalogue().subjectsById.has(subjectId))
    throw invalid({ subjectId: 'Choose a subject from the list.' });
}
