import { fromNow, now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import { randomToken, shortCode, sign } from '#server/platform/secrets.ts';
import { hour, minute } from '#shared/kit/dates.ts';
import { invalid } from '#shared/kit/errors.ts';
import { formatCode, normaliseCode } from '#shared/kit/short-code.ts';
import { addLink } from './links.ts';

const lifetime = 48 * hour;

const wrongCodes = new RateLimit({
  name: 'parent-codes',
  allowed: 10,
  per: minute,
  message: 'That is 10 wrong codes in a minute. Wait a minute, and try again.',
});

export async function makeCode(childId: number): Promise<{ code: string; expiresAt: string }> {
  const code = shortCode(randomToken(), 10);
  const row = { codeHash: hashOf(code), expiresAt: fromNow(lifetime) };
  await db()
    .insertInto('parentCodes')
    .values({ childId, ...row })
    .onConflict((clash) => clash.column('childId').doUpdateSet(row))
    .execute();
  return { code: formatCode(code), expiresAt: row.expiresAt.toISOString() };
}

export async function cancelCode(childId: number): Promise<void> {
  await db().deleteFrom('parentCodes').where('childId', '=', childId).execute();
}

export async function codeExpiryOf(childId: number): Promise<string | null> {
  const live = await db()
    .selectFrom('parentCodes')
    .select('expiresAt')
    .where('childId', '=', childId)
    .where('expiresAt', '>', now())
    .executeTakeFirst();
  return live?.expiresAt.toISOString() ?? null;
}

export function linkByCode(parentId: number, typed: string): Promise<{ id: number }> {
  return wrongCodes.guardingGuesses(parentId, () =>
    transaction(async () => {
      const used = await db()
        .deleteFrom('parentCodes')
        .where('codeHash', '=', hashOf(typed))
        .where('expiresAt', '>', now())
        .returning('childId')
        .executeTakeFirst();
      if (!used)
        throw invalid({ code: 'That code is wrong, used or out of date. Ask your child for a new one.' });
      if (used.childId === parentId)
        throw invalid({ code: 'That is your own code. A parent needs their own account.' });
      await addLink({ parentId, childId: used.childId }, parentId);
      return { id: used.childId };
    }),
  );
}

function hashOf(code: string): string {
  return sign('parent-code', normaliseCode(code));
}
