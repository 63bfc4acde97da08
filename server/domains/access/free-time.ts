import type { Insertable } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { verificationQuery } from '#server/domains/members/index.ts';
import { aucklandDay } from '#server/platform/calendar.ts';
import { now } from '#server/platform/clock.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import { db, epochOf } from '#server/platform/db/index.ts';
import { type MemberQuery, readTogether } from '#server/platform/db/read-together.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Member } from '#server/platform/sessions.ts';
import { settings } from '#server/platform/settings.ts';
import type { TimedActivity, TimerInfo } from '#shared/access/api.ts';
import { areaOfActivity } from '#shared/kit/areas.ts';
import { second } from '#shared/kit/dates.ts';
import { type Allowance, settled, timeLeftIn } from './allowance.ts';
import { grantsQuery, isLive, liveGrantsOf } from './grants.ts';

export interface FreeTime extends Allowance, TimedActivity {
  hasClaimedBonus: boolean;
  version: number;
}

const untouched: FreeTime = {
  day: null,
  spent: 0,
  bonus: 0,
  lastCallAt: null,
  isPaused: false,
  hasClaimedBonus: false,
  currentActivityId: null,
  currentActivityType: null,
  version: 0,
};

const freeTimeQuery: MemberQuery<FreeTime> = (memberId) =>
  db()
    .selectFrom('freeTime')
    .select([
      'day',
      'spent',
      'bonus',
      'hasClaimedBonus',
      'isPaused',
      'version',
      'activityId as currentActivityId',
      'activityType as currentActivityType',
    ])
    .select(epochOf<number | null>('lastCallAt').as('lastCallAt'))
    .where('memberId', '=', memberId);

/** All that `timerFrom` needs, for a page that reads it along with its own. */
export const accessQueries = {
  freeTime: freeTimeQuery,
  grants: grantsQuery,
  verification: verificationQuery,
};

const readAccess = readTogether(accessQueries);

type Access = Awaited<ReturnType<typeof readAccess>>;

export interface Clock {
  moment: number;
  daily: number;
}

/** Reads the timer without counting as a call. */
export function timerFrom(member: Member, access: Access): TimerInfo {
  const clock = clockNow();
  const [stored = untouched] = access.freeTime;
  return infoOn({ ...stored, ...settled(stored, clock.moment, clock.daily) }, clock, isTimed(member, access));
}

/** Free of the timer, by a grant or by who they are. */
export async function hasPremiumAccess(member: Member): Promise<boolean> {
  return !isTimed(member, await readAccess(member.id));
}

/** Those of some students whose practice spends their daily free time. */
export async function timedAmong(studentIds: number[]): Promise<number[]> {
  if (settings().PAYWALL === 'off') return [];
  const granted = new Set((await liveGrantsOf(studentIds)).map(({ memberId }) => memberId));
  return studentIds.filter((id) => !granted.has(id));
}

/** Changes a timed member's record. If another call changed it meanwhile, this one starts again from that. */
export async function changeFreeTime(
  member: Member,
  change: (stored: FreeTime, clock: Clock) => FreeTime,
): Promise<TimerInfo> {
  const access = await readAccess(member.id);
  if (!isTimed(member, access)) return timerFrom(member, access);
  const clock = clockNow();
  const changed = change(access.freeTime[0] ?? untouched, clock);
  if (!(await store(member.id, changed))) return changeFreeTime(member, change);
  const info = infoOn(changed, clock, true);
  if (info.timeLeft === 0)
    await recordEvent(member.id, 'ran-out-of-time', areaOfActivity(info.currentActivityType));
  return info;
}

function isTimed({ isStaff }: Member, { grants, verification }: Access): boolean {
  return settings().PAYWALL === 'on' && !isStaff && verification.length === 0 && !grants.some(isLive);
}

function clockNow(): Clock {
  return { moment: now().getTime(), daily: settings().PAYWALL_DAILY_TIME * second };
}

const storeIfUnchanged = compiledOnce(
  ({ versionRead, ...row }: Insertable<Tables['freeTime']> & { versionRead: number }) =>
    db()
      .insertInto('freeTime')
      .values(row)
      .onConflict((conflict) =>
        conflict.column('memberId').doUpdateSet(row).where('freeTime.version', '=', versionRead),
      ),
);

async function store(
  memberId: number,
  { currentActivityId, currentActivityType, lastCallAt, version, ...rest }: FreeTime,
): Promise<boolean> {
  const { numAffectedRows } = await storeIfUnchanged({
    ...rest,
    memberId,
    activityId: currentActivityId,
    activityType: currentActivityType,
    lastCallAt: lastCallAt === null ? null : new Date(lastCallAt),
    version: version + 1,
    versionRead: version,
  });
  return numAffectedRows === 1n;
}

function infoOn(record: FreeTime, { moment, daily }: Clock, timed: boolean): TimerInfo {
  const inSeconds = (milliseconds: number): number => Math.ceil(milliseconds / second);
  const left = timeLeftIn(record, daily);
  return {
    timeLeft: timed && (record.day !== null || left === 0) ? inSeconds(left) : null,
    isPaused: timed && record.isPaused,
    currentActivityId: record.currentActivityId,
    currentActivityType: record.currentActivityType,
    isTimed: timed,
    bonusLeft: inSeconds(record.bonus),
    canClaimBonus: timed && !record.hasClaimedBonus,
    secondsUntilRenewal: inSeconds(aucklandDay(moment).end - moment),
  };
}
