import { type RawBuilder, type Selectable, sql } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { day, minute } from '#shared/kit/dates.ts';
import { fromNow, now } from './clock.ts';
import { compiledOnce } from './db/compiled-once.ts';
import { db } from './db/index.ts';
import { clearCookie, setCookie } from './http/cookies.ts';
import { describeDevice } from './http/device.ts';
import { renewSecurityId, sessionCookie } from './http/security-id.ts';
import type { Visit } from './http/visit.ts';
import { randomToken, sign } from './secrets.ts';

const memberColumns = [
  'id',
  'firstName',
  'lastName',
  'primaryRole',
  'isManaged',
  'isStaff',
  'flags',
] as const;

export type Member = Pick<Selectable<Tables['members']>, (typeof memberColumns)[number]> & {
  unreadNotifications?: number;
  /** Where the assessment that they are sitting is, if there is one. */
  sittingUrl?: string | null;
};

/** Every page shows it, and here it costs no query of its own. */
const unreadNotifications = sql<number>`(
  select count(*)::integer from notifications where member_id = members.id and read_at is null)`.as(
  'unreadNotifications',
);

const idleLimit = 60 * minute;
const rememberedLimit = 30 * day;

function liveLocks(moment: Date): RawBuilder<unknown> {
  return sql`sitting_locks where sitting_locks.member_id = members.id and ends_at > ${moment}`;
}

const findSession = compiledOnce(({ tokenHash, moment }: { tokenHash: string; moment: Date }) =>
  db()
    .selectFrom('sessions')
    .innerJoin('members', 'members.id', 'sessions.memberId')
    .select([...memberColumns, unreadNotifications, 'lastSeenAt'])
    .where('tokenHash', '=', tokenHash)
    .select(sql<string | null>`(select min(url) from ${liveLocks(moment)})`.as('sittingUrl'))
    // A session that was live when a sitting began lasts until it ends, however long its student is offline.
    .where(
      sql<boolean>`(expires_at > ${moment} or expires_at > (select min(began_at) from ${liveLocks(moment)}))`,
    ),
);

const renewSession = compiledOnce((given: { tokenHash: string; moment: Date; idleUntil: Date }) =>
  db()
    .updateTable('sessions')
    .set({
      lastSeenAt: given.moment,
      expiresAt: sql`case when remembered then expires_at else ${given.idleUntil} end`,
    })
    .where('tokenHash', '=', given.tokenHash),
);

export async function findSignedInMember(token: string | undefined): Promise<Member | null> {
  if (!token) return null;
  const tokenHash = sign('session', token);
  const [found] = (await findSession({ tokenHash, moment: now() })).rows;
  if (!found) return null;

  const { lastSeenAt, ...member } = found;
  // Once a minute is exact enough, and keeps a write off nearly every request.
  if (lastSeenAt < fromNow(-minute))
    await renewSession({ tokenHash, moment: now(), idleUntil: fromNow(idleLimit) });
  return member;
}

export async function startSession(visit: Visit, memberId: number, remembered = false): Promise<void> {
  await deleteSession(visit);
  const token = randomToken();
  await db()
    .insertInto('sessions')
    .values({
      tokenHash: sign('session', token),
      memberId,
      remembered,
      device: describeDevice(visit.request.get('user-agent') ?? ''),
      createdAt: now(),
      lastSeenAt: now(),
      expiresAt: fromNow(remembered ? rememberedLimit : idleLimit),
    })
    .execute();
  setCookie(visit, sessionCookie, token, { maxAge: remembered ? rememberedLimit : undefined });
  renewSecurityId(visit);
}

export async function endSession(visit: Visit): Promise<void> {
  await deleteSession(visit);
  clearCookie(visit, sessionCookie);
  renewSecurityId(visit);
}

export async function endSessionsOf(memberId: number, spared?: Visit): Promise<void> {
  const sessions = db().deleteFrom('sessions').where('memberId', '=', memberId);
  await (spared ? sessions.where('tokenHash', '!=', sessionHashOf(spared)) : sessions).execute();
}

export function sessionHashOf(visit: Visit): string {
  return sign('session', visit.cookies[sessionCookie] ?? '');
}

async function deleteSession(visit: Visit): Promise<void> {
  const token = visit.cookies[sessionCookie];
  if (token) await db().deleteFrom('sessions').where('tokenHash', '=', sign('session', token)).execute();
}
