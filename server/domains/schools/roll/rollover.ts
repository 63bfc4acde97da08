import { archiveClasses, classesInSchool } from '#server/domains/classrooms/index.ts';
import { setYears } from '#server/domains/members/index.ts';
import { audit } from '#server/platform/audit.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { day, formatDay } from '#shared/kit/dates.ts';
import { conflict } from '#shared/kit/errors.ts';
import { bySurname, toldApart } from '#shared/members/names.ts';
import type { Rollover } from '#shared/schools/roll-api.ts';
import type { AtSchool } from '../policies.ts';
import { changeSettings, lockSchool, settingsOf } from '../settings.ts';
import { takeOffRoll } from './changing.ts';
import { importsOf } from './importing.ts';
import { rollOf } from './records.ts';

const lastYear = 13;

/** A second click, or a second admin, must not move everyone up twice. */
const shortestYear = 180 * day;

export async function previewRollover(
  schoolId: number,
): Promise<Rollover & { moves: { memberId: number; year: number }[] }> {
  const students = (await rollOf(schoolId)).filter(({ state }) => state === 'member');
  const moves = students.flatMap(({ memberId, year }) =>
    memberId && year && year < lastYear ? { memberId, year: year + 1 } : [],
  );
  const { rolledOverAt } = await settingsOf(schoolId);
  return {
    moves,
    classes: (await classesInSchool(schoolId)).length,
    movingUp: moves.length,
    unknownYear: students.filter(({ year }) => year === null).length,
    leavers: toldApart(students.filter(({ year }) => year === lastYear).sort(bySurname)),
    doneAt: rolledOverAt && rolledOverAt > fromNow(-shortestYear) ? rolledOverAt.toISOString() : null,
  };
}

export function rollOver({ member, school }: AtSchool, leaverIds: number[]): Promise<void> {
  return transaction(async () => {
    await lockSchool(school.id);
    const { moves, leavers, doneAt } = await previewRollover(school.id);
    if (doneAt) throw conflict(`Your school started its new year on ${formatDay(doneAt)}.`);
    if ((await importsOf(school.id)).some(({ state }) => state === 'running'))
      throw conflict('Wait for the import to finish first.');
    await takeOffRoll(
      school.id,
      leavers.map(({ id }) => id).filter((id) => leaverIds.includes(id)),
      member.id,
    );
    await setYears(moves);
    await archiveClasses(
      (await classesInSchool(school.id)).map(({ id }) => id),
      member.id,
    );
    // Some systems use a class's id again each year.
    await db().deleteFrom('importedClasses').where('schoolId', '=', school.id).execute();
    await changeSettings(school.id, { rolledOverAt: now() });
    await audit('school.rolled-over', { actorId: member.id, details: { schoolId: school.id } });
  });
}
