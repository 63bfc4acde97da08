import { sql } from 'kysely';
import { removeAccount } from '#server/domains/members/index.ts';
import { memberCards } from '#server/domains/staff/index.ts';
import { audit } from '#server/platform/audit.ts';
import { db, isAnyOf, transaction } from '#server/platform/db/index.ts';
import { inSnakeCase } from '#server/platform/db/insert-many.ts';
import { uniqueKeysWith } from '#server/platform/db/schema.ts';
import type { Domain } from '#server/platform/domain.ts';
import { type MemberData, platformMemberData } from '#server/platform/member-data.ts';
import type { Merge } from '#server/platform/merging.ts';
import type { MergePreview } from '#shared/account/merging-api.ts';
import { conflict, invalid, orNotFound } from '#shared/kit/errors.ts';

/** What a person would look for in a preview. The rest is counted together. */
const labels: Partial<Record<MemberData['table'], string>> = {
  classroomStudents: 'Places in classes',
  classroomTeachers: 'Classes taught',
  runs: 'Quizzes, reviews and tests',
  activityProgress: 'Activities opened',
  assignments: 'Tasks',
  responses: 'Assessment scripts',
  enteredResults: 'NCEA results',
  papers: 'Papers written',
  grants: 'Periods of premium access',
  payments: 'Payments',
};

export async function previewMerge(merge: Merge, domains: Domain[]): Promise<MergePreview> {
  if (merge.keptId === merge.absorbedId)
    throw invalid({ consumedMemberId: 'Choose two different accounts.' });
  const cards = await memberCards([merge.keptId, merge.absorbedId]);
  const cardOf = (memberId: number): MergePreview['consumer'] =>
    orNotFound(cards.find(({ id }) => id === memberId));
  const counts = new Map<string, number>();
  for (const { table, column } of movingIn(domains)) {
    const { rows } = await sql<{ count: number }>`
      select count(*) from ${sql.table(table)} where ${sql.ref(column)} = ${merge.absorbedId}`.execute(db());
    const label = labels[table] ?? 'Other records';
    counts.set(label, (counts.get(label) ?? 0) + (rows[0]?.count ?? 0));
  }
  return {
    consumer: cardOf(merge.keptId),
    consumed: cardOf(merge.absorbedId),
    obstacles: await obstaclesTo(merge, domains),
    moves: [...Object.values(labels), 'Other records']
      .map((label) => ({ label, count: counts.get(label) ?? 0 }))
      .filter(({ count }) => count > 0),
  };
}

/** All or nothing. `check` runs with both accounts locked, and refuses if this person may not merge them. */
export function mergeMembers(
  actorId: number,
  merge: Merge,
  domains: Domain[],
  check?: () => Promise<void>,
): Promise<void> {
  const { keptId, absorbedId } = merge;
  return transaction(async () => {
    await db()
      .selectFrom('members')
      .select('id')
      .where(isAnyOf('id', [keptId, absorbedId]))
      .orderBy('id')
      .forUpdate()
      .execute();
    await check?.();
    const { obstacles } = await previewMerge(merge, domains);
    if (obstacles.length > 0) throw conflict(obstacles.join(' '));

    for (const { merging } of domains) await merging?.combine?.(merge);
    for (const declaration of movingIn(domains)) await moveRows(declaration, merge);
    await removeAccount(absorbedId);
    for (const { merging } of domains) await merging?.settle?.(merge);
    await audit('account.merged', { actorId, memberId: keptId, details: { absorbedId } });
  });
}

async function obstaclesTo(merge: Merge, domains: Domain[]): Promise<string[]> {
  const obstacles = [];
  for (const { merging } of domains) obstacles.push(...((await merging?.obstacles?.(merge)) ?? []));
  return obstacles;
}

function movingIn(domains: Domain[]): MemberData[] {
  return [...platformMemberData, ...domains.flatMap(({ memberData }) => memberData)].filter(
    ({ merge }) => merge !== 'discard',
  );
}

/** A row that would clash stays behind, and its foreign key then deletes or detaches it. */
async function moveRows({ table, column, merge }: MemberData, { keptId, absorbedId }: Merge): Promise<void> {
  const keys = merge === 'move' ? [] : await uniqueKeysWith(inSnakeCase(table), inSnakeCase(column));
  const clashes = keys.map((others) => {
    const same = others.map((other) => sql` and ${sql.ref(`kept.${other}`)} = ${sql.ref(`moving.${other}`)}`);
    return sql` and not exists (select from ${sql.table(table)} as kept
      where ${sql.ref(`kept.${column}`)} = ${keptId} ${sql.join(same, sql``)})`;
  });
  await sql`update ${sql.table(table)} as moving set ${sql.ref(column)} = ${keptId}
    where ${sql.ref(column)} = ${absorbedId} ${sql.join(clashes, sql``)}`.execute(db());
}
