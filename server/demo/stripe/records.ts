import { sql } from 'kysely';
import { db, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import { catchUp } from './cycles.ts';
import { type Account, ApiError, customerIdIn } from './objects.ts';
import { sendEvents } from './webhooks.ts';

export async function recall<Data>(id: string): Promise<Data | undefined> {
  const row = await db().selectFrom('standInRecords').select('data').where('id', '=', id).executeTakeFirst();
  return row?.data as Data | undefined;
}

export async function remember(id: string, value: object): Promise<void> {
  const data = JSON.stringify(value);
  await db()
    .insertInto('standInRecords')
    .values({ id, data })
    .onConflict((clash) => clash.column('id').doUpdateSet({ data }))
    .execute();
}

/** Works on the account that an object belongs to, after any renewals that have fallen due. What `work` throws undoes it. */
export function withAccount<Result>(
  objectId: string,
  work: (account: Account) => Result | Promise<Result>,
): Promise<Result> {
  const id = customerIdIn(objectId);
  return transaction(async () => {
    await lockUntilCommit(id);
    const account = await recall<Account>(id);
    if (!account) throw new ApiError(404, 'No such object.');
    const before = JSON.stringify(account);
    catchUp(account);
    const result = await work(account);
    await sendEvents(account.events.splice(0));
    if (JSON.stringify(account) !== before) await remember(id, account);
    return result;
  });
}

export async function customerIdOf(memberId: number): Promise<string | undefined> {
  const row = await db()
    .selectFrom('standInRecords')
    .select('id')
    .where(sql`data #>> '{customer,metadata,memberId}'`, '=', String(memberId))
    .executeTakeFirst();
  return row?.id;
}
