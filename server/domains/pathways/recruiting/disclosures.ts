import { sql } from 'kysely';
import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import { insertMany } from '#server/platform/db/insert-many.ts';
import { timeZone } from '#shared/kit/dates.ts';
import type { Sharing } from '#shared/pathways/api.ts';
import { type SharedField, sharedField } from '#shared/pathways/privacy.ts';
import type { Institution } from '../institutions.ts';

export interface Recruiter {
  member: { id: number };
  institution: Institution;
}

export type DisclosureKind = Sharing['disclosures'][number]['kind'];

export function fieldsIn(stored: string[]): SharedField[] {
  return sharedField.options.filter((field) => stored.includes(field));
}

export function recordDisclosures(
  { member, institution }: Recruiter,
  kind: DisclosureKind,
  students: { memberId: number; fields: string[] }[],
): Promise<void> {
  const event = { recruiterId: member.id, institutionId: institution.id, kind, createdAt: now() };
  return insertMany(
    'disclosures',
    students.map(({ memberId, fields }) => ({ memberId, fields, ...event })),
  );
}

export async function disclosuresOf(memberId: number): Promise<Sharing['disclosures']> {
  const rows = await db()
    .selectFrom('disclosures')
    .innerJoin('institutions', 'institutions.id', 'institutionId')
    .leftJoin('members', 'members.id', 'recruiterId')
    .select(['institutions.name as institution', 'kind', 'fields'])
    .select(sql<string | null>`first_name || ' ' || last_name`.as('recruiter'))
    .select([sql<number>`count(*)::int`.as('times'), sql<Date>`max(disclosures.created_at)`.as('at')])
    .where('memberId', '=', memberId)
    .groupBy(['institutions.id', 'members.id', 'kind', 'fields'])
    .groupBy(sql`(disclosures.created_at at time zone ${timeZone})::date`)
    .orderBy(sql`max(disclosures.id)`, 'desc')
    .execute();
  return rows.map((row) => ({ ...row, fields: fieldsIn(row.fields), at: row.at.toISOString() }));
}
