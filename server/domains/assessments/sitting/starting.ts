import { classesOf, type rosterOf } from '#server/domains/classrooms/index.ts';
import { now } from '#server/platform/clock.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import { nudgeSoon } from '#server/platform/realtime.ts';
import { isSameSecret } from '#server/platform/secrets.ts';
import type { SittingIntro } from '#shared/assessments/sit-api.ts';
import { formatDeadline, minute } from '#shared/kit/dates.ts';
import { conflict, invalid, notFound, orNotFound } from '#shared/kit/errors.ts';
import { normaliseCode } from '#shared/kit/short-code.ts';
import { seedFor } from '../questions.ts';
import { lockedSitting, type Script, type Sitting } from '../records.ts';
import { extraMinutesIn } from '../sittings/allowances.ts';
import { rooms } from '../sittings/rooms.ts';
import { candidatesFor } from '../sittings/summaries.ts';
import { lockLessons } from './clock.ts';

type Student = Awaited<ReturnType<typeof rosterOf>>[number];

/** A student's place in a sitting. A script stays theirs after they leave the class. */
export type Place = { sitting: Sitting } & (
  { script: Script } | { script: undefined; student: Student; classroomName: string }
);

const wrongCodes = new RateLimit({
  name: 'start-codes',
  allowed: 10,
  per: minute,
  message: 'That is 10 wrong codes in a minute. Check the code with your teacher.',
});

const findScript = compiledOnce(({ sittingId, memberId }: { sittingId: number; memberId: number }) =>
  db()
    .selectFrom('responses')
    .selectAll()
    .where('sittingId', '=', sittingId)
    .where('memberId', '=', memberId),
);

export async function placeIn(sitting: Sitting, memberId: number): Promise<Place> {
  const [script] = (await findScript({ sittingId: sitting.id, memberId })).rows;
  if (script) return { sitting, script };
  const attended = (await classesOf(memberId)).find(
    ({ id, status }) => id === sitting.classroomId && status === 'member',
  );
  if (!attended) throw notFound();
  const student = orNotFound((await candidatesFor(sitting)).find(({ id }) => id === memberId));
  return { sitting, script, student, classroomName: attended.classroomName };
}

export async function introTo({
  sitting,
  student,
  classroomName,
}: Place & { script: undefined }): Promise<SittingIntro> {
  const extraMinutes = (await extraMinutesIn(sitting))(student.id);
  return {
    ...sitting,
    classroomName,
    instructions: sitting.content.instructions,
    state: entryTo(sitting),
    opensAt: sitting.opensAt.toISOString(),
    closesAt: sitting.closesAt.toISOString(),
    questionCount: sitting.content.items.length,
    minutes: sitting.minutes + extraMinutes,
    extraMinutes,
    minutesIfNow: Math.round((deadlineIn(sitting, extraMinutes).getTime() - now().getTime()) / minute),
    needsCode: sitting.startCode !== null,
  };
}

export async function start(place: Place, memberId: number, code = ''): Promise<Script> {
  if (place.script) return place.script;
  const { id, startCode } = place.sitting;
  checkOpen(place.sitting);
  if (startCode) {
    await wrongCodes.guardingGuesses(memberId, async () => {
      if (!isSameSecret(normaliseCode(code), startCode))
        throw invalid({ code: 'Enter the start code that your teacher gives you.' });
    });
  }
  const script = await transaction(async () => {
    const sitting = await lockedSitting(id);
    const latest = await placeIn(sitting, memberId);
    if (latest.script) return latest.script;
    checkOpen(sitting);
    const made = await makeScript(
      sitting,
      latest.student,
      deadlineIn(sitting, (await extraMinutesIn(sitting))(memberId)),
    );
    await lockLessons(made);
    return made;
  });
  nudgeSoon(rooms.watchers(id));
  return script;
}

export async function makeScript(
  sitting: Sitting,
  { id: memberId, firstName, surname, studentId }: Student,
  deadline: Date,
): Promise<Script> {
  const seed = sitting.content.hasOwnVariants ? await seedFor(sitting.content) : sitting.seed;
  const script = await db()
    .insertInto('responses')
    .values({
      sittingId: sitting.id,
      memberId,
      firstName,
      surname,
      schoolStudentId: studentId,
      seed,
      deadline,
      startedAt: now(),
      lastSeenAt: now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await db()
    .insertInto('answers')
    .values(sitting.content.items.map((_, position) => ({ responseId: script.id, position })))
    .execute();
  return script;
}

/** The closing time cuts a late start short, but never takes away extra time. */
function deadlineIn({ minutes, closesAt }: Sitting, extraMinutes: number): Date {
  return new Date(Math.min(now().getTime() + minutes * minute, closesAt.getTime()) + extraMinutes * minute);
}

function entryTo({ isOnPaper, opensAt, closesAt, pausedAt, releasedAt }: Sitting): SittingIntro['state'] {
  if (isOnPaper) return 'on-paper';
  if (releasedAt || (closesAt <= now() && !pausedAt)) return 'missed';
  if (opensAt > now()) return 'early';
  return pausedAt ? 'paused' : 'open';
}

function checkOpen(sitting: Sitting): void {
  const refusals = {
    'on-paper': 'This assessment is sat on paper.',
    missed: 'This assessment has closed. Ask your teacher about a catch-up.',
    early: `This assessment opens ${formatDeadline(sitting.opensAt)}.`,
    paused: 'Your teacher has paused this assessment.',
  };
  const state = entryTo(sitting);
  if (state !== 'open') throw conflict(refusals[state]);
}
