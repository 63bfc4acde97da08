import { sql } from 'kysely';
import { grantAccess } from '#server/domains/access/index.ts';
import { audit } from '#server/platform/audit.ts';
import { daysLater, fromLocalTime } from '#server/platform/calendar.ts';
import { now } from '#server/platform/clock.ts';
import { db, isoText, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import { randomToken, shortCode } from '#server/platform/secrets.ts';
import { settings } from '#server/platform/settings.ts';
import { writeSpreadsheet } from '#server/platform/spreadsheets/index.ts';
import type { CodeBatch, staffBillingApi } from '#shared/billing/staff-api.ts';
import { minute } from '#shared/kit/dates.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, invalid, orNotFound } from '#shared/kit/errors.ts';
import { formatCode, normaliseCode } from '#shared/kit/short-code.ts';

const codeLength = 12;

const wrongCodes = new RateLimit({
  name: 'redeem-codes',
  allowed: 10,
  per: minute,
  message: 'That is 10 wrong codes in a minute. Wait a moment, and check it.',
});

/** A second code's days follow on from the first's. */
export function redeem(memberId: number, typed: string): Promise<{ endsAt: string; sponsor: string | null }> {
  if (settings().PAYWALL === 'off') throw conflict('This site has no timer, so you need no code.');
  return wrongCodes.guardingGuesses(memberId, () =>
    transaction(async () => {
      await lockUntilCommit(`redeem:${memberId}`);
      const earlier = await db()
        .selectFrom('redemptions')
        .selectAll()
        .where('memberId', '=', memberId)
        .execute();
      const {
        id: batchId,
        days,
        sponsor,
      } = await useCode(
        normaliseCode(typed),
        earlier.map((each) => each.batchId),
      );
      const from = Math.max(now().getTime(), ...earlier.map((each) => each.endsAt.getTime()));
      const endsAt = daysLater(new Date(from), days);
      await db().insertInto('redemptions').values({ memberId, batchId, endsAt }).execute();
      await grantAccess({ memberId, source: 'code', sourceId: batchId, endsAt }, memberId);
      return { endsAt: endsAt.toISOString(), sponsor };
    }),
  );
}

async function useCode(
  code: string,
  usedBatchIds: number[],
): Promise<{ id: number; days: number; sponsor: string | null }> {
  const batch = await db()
    .selectFrom('redeemCodes')
    .innerJoin('codeBatches', 'codeBatches.id', 'redeemCodes.batchId')
    .selectAll('codeBatches')
    .where('code', '=', code)
    .executeTakeFirst();
  if (!batch) throw invalid({ code: 'We do not know that code. Check it, and try again.' });
  if (usedBatchIds.includes(batch.id)) throw invalid({ code: 'You have already used one of these codes.' });
  if (batch.expiresAt <= now()) throw invalid({ code: 'That code has expired.' });
  const { numUpdatedRows } = await db()
    .updateTable('redeemCodes')
    .set((row) => ({ uses: row('uses', '+', 1) }))
    .where('code', '=', code)
    .where('uses', '<', batch.useLimit)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw invalid({ code: 'That code has been used up.' });
  return batch;
}

/** True for as long as their access from such a code lasts. */
export async function isSponsoredByAut(memberId: number): Promise<boolean> {
  const found = await db()
    .selectFrom('redemptions')
    .innerJoin('codeBatches', 'codeBatches.id', 'redemptions.batchId')
    .select('batchId')
    .where('memberId', '=', memberId)
    .where('endsAt', '>', now())
    .where(sql`lower(sponsor)`, 'in', ['aut', 'auckland university of technology'])
    .executeTakeFirst();
  return found !== undefined;
}

export function makeBatch(
  staffId: number,
  { count, lastDay, sponsor, ...terms }: ParsedInputOf<typeof staffBillingApi.makeBatch>,
): Promise<{ id: number; codes: string[] }> {
  const expiresAt = daysLater(fromLocalTime(`${lastDay}T00:00`), 1);
  if (expiresAt <= now()) throw invalid({ lastDay: 'Choose today or a later day.' });
  const codes = Array.from({ length: count }, () => shortCode(randomToken(), codeLength));
  return transaction(async () => {
    const { id } = await db()
      .insertInto('codeBatches')
      .values({ ...terms, expiresAt, sponsor: sponsor || null })
      .returning('id')
      .executeTakeFirstOrThrow();
    await db()
      .insertInto('redeemCodes')
      .values(codes.map((code) => ({ code, batchId: id })))
      .execute();
    await audit('codes.made', { actorId: staffId, details: { batchId: id, count } });
    return { id, codes };
  });
}

export function codeBatches(): Promise<CodeBatch[]> {
  return db()
    .selectFrom('codeBatches')
    .innerJoin('redeemCodes', 'redeemCodes.batchId', 'codeBatches.id')
    .select(['id', 'name', 'days', 'useLimit', 'sponsor', isoText('expiresAt').as('expiresAt')])
    .select([
      sql<boolean>`expires_at <= ${now()}`.as('isExpired'),
      sql<number>`count(*)::integer`.as('count'),
      sql<number>`sum(uses)::integer`.as('uses'),
    ])
    .groupBy('id')
    .orderBy('id', 'desc')
    .execute();
}

export function withdrawBatch(staffId: number, id: number): Promise<void> {
  return transaction(async () => {
    orNotFound(
      await db()
        .updateTable('codeBatches')
        .set({ expiresAt: sql`least(expires_at, ${now()})` })
        .where('id', '=', id)
        .returning('id')
        .executeTakeFirst(),
    );
    await audit('codes.withdrawn', { actorId: staffId, details: { batchId: id } });
  });
}

export async function codesAsFile(staffId: number, id: number): Promise<File> {
  const { name, useLimit } = orNotFound((await codeBatches()).find((batch) => batch.id === id));
  const codes = await db()
    .selectFrom('redeemCodes')
    .selectAll()
    .where('batchId', '=', id)
    .orderBy('code')
    .execute();
  await audit('codes.downloaded', { actorId: staffId, details: { batchId: id } });
  const rows = codes.map(({ code, uses }) => [formatCode(code), uses, useLimit]);
  return writeSpreadsheet(
    { name: `${name} codes`, headings: ['Code', 'Times used', 'Use limit'], rows },
    'csv',
  );
}
