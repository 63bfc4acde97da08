import { editedClassrooms, type TaughtClassroom } from '#server/domains/classrooms/index.ts';
import { notify, withdrawNews } from '#server/domains/notifications/index.ts';
import { audit } from '#server/platform/audit.ts';
import { fromLocalTime } from '#server/platform/calendar.ts';
import { now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { randomToken, shortCode } from '#server/platform/secrets.ts';
import type { Member } from '#server/platform/sessions.ts';
import { faultIn } from '#shared/assessments/results.ts';
import type { sittingsApi } from '#shared/assessments/sittings-api.ts';
import { sitUrl } from '#shared/assessments/urls.ts';
import { formatDeadline } from '#shared/kit/dates.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, invalid } from '#shared/kit/errors.ts';
import { checkFurtherOpportunity } from '../marking/internals.ts';
import type { StoredPaper } from '../papers/papers.ts';
import { type Taught, taughtSitting } from '../policies.ts';
import { seedFor } from '../questions.ts';
import { asSitting, lockedSitting, scriptsIn, type Sitting, topicOf } from '../records.ts';
import { candidatesFor, openCatchUpId } from './summaries.ts';

type Window = Pick<Sitting, 'opensAt' | 'closesAt'>;
type Times = { opensAt?: string; closesAt: string };
type NewSitting = Omit<Sitting, 'id' | 'classroomId' | 'pausedAt' | 'message' | 'releasedAt'>;

const unwatched = { asksFullScreen: false, logsEvents: false, snapshots: 'none' } as const;

/** Each class of a common test gets its own sitting, so that it can be run and released apart. */
export function schedule(
  teacher: Member,
  { title, content }: StoredPaper,
  wanted: Omit<ParsedInputOf<typeof sittingsApi.schedule>, 'id'>,
): Promise<number[]> {
  const {
    classroomIds,
    minutes,
    hasStartCode,
    isOnPaper = false,
    security = unwatched,
    furtherTo = null,
  } = wanted;
  const fault = faultIn(content);
  if (fault) throw conflict(`The paper is not ready. ${fault}`);
  return transaction(async () => {
    const classrooms = await editedClassrooms(teacher.id, classroomIds);
    if (furtherTo)
      await checkFurtherOpportunity(await taughtSitting(teacher, furtherTo), content, classrooms);
    const common = {
      ...windowFrom(wanted, isOnPaper),
      title,
      minutes,
      isOnPaper,
      content: { ...content, hasOwnVariants: content.hasOwnVariants && !isOnPaper },
      security: isOnPaper ? unwatched : security,
      commonKey: randomToken(),
      seed: await seedFor(content),
      kind: furtherTo ? ('further' as const) : ('first' as const),
      followsId: furtherTo,
    };
    const ids: number[] = [];
    for (const classroom of classrooms)
      ids.push(
        await open(classroom, { ...common, startCode: hasStartCode && !isOnPaper ? newStartCode() : null }),
      );
    return ids;
  });
}

/** It gets new numbers, since the class has seen the first ones. */
export function scheduleCatchUp({ classroom, sitting }: Taught, times: Times): Promise<number> {
  return transaction(async () => {
    const { title, content, security, minutes, isOnPaper, commonKey, startCode } = await lockedSitting(
      sitting.id,
    );
    if (await openCatchUpId(sitting))
      throw conflict('A catch-up is already scheduled. Move that one instead.');
    const satIds = (await scriptsIn(sitting.id)).map(({ memberId }) => memberId);
    if ((await candidatesFor(sitting)).every(({ id }) => satIds.includes(id)))
      throw conflict('Everyone in the class has sat it.');
    const copied = {
      title,
      content,
      security,
      minutes,
      isOnPaper,
      commonKey,
      startCode: startCode && newStartCode(),
      seed: await seedFor(content),
    };
    return open(classroom, {
      ...copied,
      ...windowFrom(times, isOnPaper),
      kind: 'catch-up',
      followsId: sitting.id,
    });
  });
}

export function reschedule({ classroom, sitting }: Taught, times: Times): Promise<void> {
  return transaction(async () => {
    if ((await lockedSitting(sitting.id)).releasedAt)
      throw conflict('Its results are out. Give anyone who missed it a catch-up.');
    const window = windowFrom(times, sitting.isOnPaper);
    await db().updateTable('sittings').set(window).where('id', '=', sitting.id).execute();
    await announce({ ...sitting, ...window }, classroom, 'New time');
  });
}

export function cancelSitting({ member, sitting }: Taught): Promise<void> {
  return transaction(async () => {
    await lockedSitting(sitting.id);
    const follower = await db()
      .selectFrom('sittings')
      .select('id')
      .where('followsId', '=', sitting.id)
      .executeTakeFirst();
    if (follower || (await scriptsIn(sitting.id)).length > 0)
      throw conflict('Someone has started it, or it has a catch-up, so it cannot be cancelled.');
    await db().deleteFrom('sittings').where('id', '=', sitting.id).execute();
    await withdrawNews([topicOf(sitting)]);
    await audit('sitting.cancelled', { actorId: member.id, details: { sittingId: sitting.id } });
  });
}

async function open(
  classroom: TaughtClassroom,
  { content, security, ...sitting }: NewSitting,
): Promise<number> {
  const row = await db()
    .insertInto('sittings')
    .values({
      ...sitting,
      classroomId: classroom.id,
      content: JSON.stringify(content),
      security: JSON.stringify(security),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await audit('sitting.scheduled', { actorId: classroom.teacherId, details: { sittingId: row.id } });
  await announce(
    asSitting(row),
    classroom,
    { first: 'Assessment', 'catch-up': 'Catch-up', further: 'Further opportunity' }[row.kind],
  );
  return row.id;
}

async function announce(sitting: Sitting, classroom: TaughtClassroom, headline: string): Promise<void> {
  if (sitting.closesAt <= now()) return;
  await notify(
    (await candidatesFor(sitting)).map(({ id }) => id),
    {
      topic: topicOf(sitting),
      title: `${headline}: ${sitting.title}`,
      detail: `${classroom.name}, from ${formatDeadline(sitting.opensAt)} to ${formatDeadline(sitting.closesAt)}`,
      url: sitUrl(sitting.id),
    },
  );
}

/** A sitting on paper may be recorded after the day. */
function windowFrom(times: Times, mayBePast: boolean): Window {
  const window = {
    opensAt: times.opensAt ? fromLocalTime(times.opensAt) : now(),
    closesAt: fromLocalTime(times.closesAt),
  };
  if (!mayBePast && window.closesAt <= now())
    throw invalid({ closesAt: 'Choose a closing time that is still to come.' });
  if (window.closesAt <= window.opensAt) throw invalid({ closesAt: 'It must close after it opens.' });
  return window;
}

function newStartCode(): string {
  return shortCode(randomToken(), 4);
}
