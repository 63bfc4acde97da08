import { aucklandDay } from '#server/platform/calendar.ts';
import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import { day } from '#shared/kit/dates.ts';
import { criteria } from '#shared/pathways/eligibility.ts';
import type { EntryScore, Scholarship } from '#shared/pathways/scholarships-api.ts';
import { studyArea } from '#shared/pathways/study-areas.ts';

export function today(): string {
  return aucklandDay(now().getTime()).date;
}

export function daysUntil(date: string): number {
  return (Date.parse(date) - Date.parse(today())) / day;
}

export function isOpen({ isPublished, daysLeft }: Scholarship): boolean {
  return isPublished && daysLeft >= 0;
}

/** Soonest to close first, drafts included. */
export async function scholarships(): Promise<Scholarship[]> {
  const rows = await db()
    .selectFrom('scholarships')
    .innerJoin('institutions', 'institutions.id', 'institutionId')
    .selectAll('scholarships')
    .select('institutions.name as institution')
    .orderBy('closesOn')
    .orderBy('scholarships.id')
    .execute();
  return rows.map(({ institutionId: _, ...row }) => ({
    ...row,
    studyArea: row.studyArea === null ? null : studyArea.parse(row.studyArea),
    criteria: criteria.parse(row.criteria),
    daysLeft: daysUntil(row.closesOn),
  }));
}

export async function entryScores(): Promise<EntryScore[]> {
  const rows = await db()
    .selectFrom('entryScores')
    .innerJoin('institutions', 'institutions.id', 'institutionId')
    .select(['name as institution', 'studyArea', 'rankScore'])
    .orderBy('name')
    .orderBy('studyArea')
    .execute();
  return rows.map((row) => ({ ...row, studyArea: studyArea.parse(row.studyArea) }));
}
