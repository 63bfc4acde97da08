import type { Insertable } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { withdrawNews } from '#server/domains/notifications/index.ts';
import { audit } from '#server/platform/audit.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { invalid, notFound } from '#shared/kit/errors.ts';
import { criteria } from '#shared/pathways/eligibility.ts';
import type { Managed, scholarshipsApi } from '#shared/pathways/scholarships-api.ts';
import { institutionNamed, institutionNames } from './institutions.ts';
import { daysUntil, entryScores, scholarships } from './listings.ts';
import type { Manager } from './policies.ts';
import { reminderTopic } from './reminders.ts';

type ScholarshipForm = ParsedInputOf<typeof scholarshipsApi.create>;

export async function managedBy({ institution }: Manager): Promise<Managed> {
  const isTheirs = (row: { institution: string }): boolean =>
    !institution || row.institution === institution.name;
  return {
    institution: institution?.name ?? null,
    institutions: institution ? [] : await institutionNames(),
    scholarships: (await scholarships()).filter(isTheirs),
    entryScores: (await entryScores()).filter(isTheirs),
  };
}

export function createScholarship(manager: Manager, form: ScholarshipForm): Promise<{ id: number }> {
  return transaction(async () => {
    checkNotPast(form);
    const created = await db()
      .insertInto('scholarships')
      .values(await columnsOf(manager, form))
      .returning('id')
      .executeTakeFirstOrThrow();
    await audit('scholarship.created', { actorId: manager.member.id, details: created });
    return created;
  });
}

export function updateScholarship(manager: Manager, id: number, form: ScholarshipForm): Promise<void> {
  return transaction(async () => {
    const isMoved = (await lockOwn(manager, id)).closesOn !== form.closesOn;
    if (isMoved) checkNotPast(form);
    await db()
      .updateTable('scholarships')
      .set(await columnsOf(manager, form))
      .where('id', '=', id)
      .execute();
    if (isMoved || !form.isPublished) await withdrawNews([reminderTopic(id)]);
    await audit('scholarship.changed', { actorId: manager.member.id, details: { id } });
  });
}

export function removeScholarship(manager: Manager, id: number): Promise<void> {
  return transaction(async () => {
    await lockOwn(manager, id);
    await db().deleteFrom('scholarships').where('id', '=', id).execute();
    await withdrawNews([reminderTopic(id)]);
    await audit('scholarship.deleted', { actorId: manager.member.id, details: { id } });
  });
}

export function setEntryScore(
  manager: Manager,
  { institution, studyArea, rankScore }: ParsedInputOf<typeof scholarshipsApi.setEntryScore>,
): Promise<void> {
  return transaction(async () => {
    const institutionId = await institutionIdFor(manager, institution);
    await (rankScore === 0
      ? db()
          .deleteFrom('entryScores')
          .where('institutionId', '=', institutionId)
          .where('studyArea', '=', studyArea)
          .execute()
      : db()
          .insertInto('entryScores')
          .values({ institutionId, studyArea, rankScore })
          .onConflict((conflict) =>
            conflict.columns(['institutionId', 'studyArea']).doUpdateSet({ rankScore }),
          )
          .execute());
  });
}

async function lockOwn({ institution }: Manager, id: number): Promise<{ closesOn: string }> {
  const row = await db()
    .selectFrom('scholarships')
    .select(['institutionId', 'closesOn'])
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirst();
  if (!row || (institution && row.institutionId !== institution.id)) throw notFound();
  return row;
}

function checkNotPast({ closesOn }: ScholarshipForm): void {
  if (daysUntil(closesOn) < 0) throw invalid({ closesOn: 'Choose a closing date that has not passed.' });
}

async function columnsOf(
  manager: Manager,
  form: ScholarshipForm,
): Promise<Insertable<Tables['scholarships']>> {
  if (form.endorsement && form.level === 0)
    throw invalid({ level: 'Choose the certificate that must be endorsed.' });
  const { name, description, dollars, closesOn, url, studyArea, isPublished } = form;
  const institutionId = await institutionIdFor(manager, form.institution);
  return {
    institutionId,
    name,
    description,
    dollars,
    closesOn,
    url,
    studyArea,
    isPublished,
    criteria: JSON.stringify(criteria.parse(form)),
  };
}

async function institutionIdFor({ institution }: Manager, name: string | undefined): Promise<number> {
  if (institution) return institution.id;
  if (!name) throw invalid({ institution: 'Name the institution.' });
  return (await institutionNamed(name)).id;
}
