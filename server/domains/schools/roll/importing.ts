// An import goes in small transactions, so that the site stays responsive and its progress shows.
// Each plans afresh, so one that was cut short carries on where it stopped.
import { setImmediate } from 'node:timers/promises';
import { listedSchool, lockAddresses } from '#server/domains/members/index.ts';
import { audit } from '#server/platform/audit.ts';
import { now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { enqueue, type Job } from '#server/platform/jobs.ts';
import { logFault } from '#server/platform/log.ts';
import { type Cell, writeSpreadsheet } from '#server/platform/spreadsheets/index.ts';
import { conflict, orNotFound, Refusal } from '#shared/kit/errors.ts';
import { safeFileName } from '#shared/kit/files.ts';
import { percentage } from '#shared/kit/text.ts';
import type { RollImport, RollPlan } from '#shared/schools/roll-api.ts';
import type { AtSchool } from '../policies.ts';
import { lockSchool, type School } from '../settings.ts';
import { admit } from './admitting.ts';
import { takeOffRoll } from './changing.ts';
import { importClasses, planClasses } from './classes.ts';
import type { Choices, SchoolList } from './list.ts';
import { planPeople } from './planning.ts';
import { reportHeadings, reportOf } from './report.ts';

type Work = Pick<SchoolList, 'people' | 'classes'> & { choices: Choices };
type Running = { id: number; actorId: number; school: School } & Work;

const peopleAtOnce = 250;
const classesAtOnce = 20;

export const importJob: Job<{ id: number }> = {
  name: 'import-roll',
  async run({ id }) {
    const row = await db()
      .selectFrom('rollImports')
      .select(['schoolId', 'actorId', 'list'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!row?.list) return;
    const failure = await carryOut({
      id,
      actorId: row.actorId,
      school: await listedSchool(row.schoolId),
      ...(row.list as Work),
    }).then(() => null, explain);
    await db().updateTable('rollImports').set({ list: null, failure }).where('id', '=', id).execute();
  },
};

export function startImport(
  { member, school }: AtSchool,
  fileName: string,
  work: Work,
  plan: RollPlan,
): Promise<RollImport> {
  const steps = plan.people.filter(({ outcome }) => outcome !== 'unchanged').length + plan.classes.length;
  return transaction(async () => {
    await lockSchool(school.id);
    if ((await importsOf(school.id)).some(({ state }) => state === 'running'))
      throw conflict('Another import is still running. Try again when it has finished.');
    const { id } = await db()
      .insertInto('rollImports')
      .values({
        schoolId: school.id,
        actorId: member.id,
        fileName: safeFileName(fileName),
        list: JSON.stringify(work),
        report: JSON.stringify({ rows: reportOf(plan) }),
        steps,
        createdAt: now(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await enqueue(importJob, { id });
    await audit('school.import-started', { actorId: member.id, details: { schoolId: school.id, steps } });
    return importIn(school.id, id);
  });
}

/** The latest first. */
export async function importsOf(schoolId: number): Promise<RollImport[]> {
  const rows = await db()
    .selectFrom('rollImports')
    .select((row) => [
      'id',
      'fileName',
      'steps',
      'stepsDone',
      'failure',
      'createdAt',
      row('list', 'is not', null).as('isRunning'),
    ])
    .where('schoolId', '=', schoolId)
    .orderBy('id', 'desc')
    .execute();
  return rows.map(({ isRunning, steps, stepsDone, createdAt, ...row }) => ({
    ...row,
    state: isRunning ? 'running' : row.failure ? 'failed' : 'done',
    percentage: isRunning || row.failure ? Math.min(99, percentage(stepsDone, steps)) : 100,
    createdAt: createdAt.toISOString(),
  }));
}

export async function importIn(schoolId: number, id: number): Promise<RollImport> {
  return orNotFound((await importsOf(schoolId)).find((each) => each.id === id));
}

export async function reportFor(schoolId: number, id: number): Promise<File> {
  const { state } = await importIn(schoolId, id);
  if (state !== 'done') throw conflict('Only an import that has finished has a report.');
  const { report } = await db()
    .selectFrom('rollImports')
    .select('report')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return writeSpreadsheet(
    { name: 'Import report', headings: reportHeadings, rows: report.rows as Cell[][] },
    'csv',
  );
}

async function carryOut(running: Running): Promise<void> {
  const { school, actorId, choices } = running;
  await inTurn(running, async () => (await takeOffRoll(school.id, choices.removeStudents ?? [], actorId), 0));
  const doneRows = new Set<number>();
  while (await inTurn(running, () => admitSome(running, doneRows)));

  const steps = await planClasses(
    school.id,
    running.classes,
    (await planPeople(school.id, running, answered(choices, doneRows))).people,
  );
  for (let first = 0; first < steps.length; first += classesAtOnce) {
    const some = steps.slice(first, first + classesAtOnce);
    await inTurn(
      running,
      async () => (
        await importClasses(school.id, some, new Set(choices.removeFromClasses), actorId),
        some.length
      ),
    );
  }
}

async function admitSome(running: Running, doneRows: Set<number>): Promise<number> {
  const { people } = await planPeople(running.school.id, running, answered(running.choices, doneRows));
  const some = people
    .filter(({ outcome, row }) => outcome !== 'unchanged' && !doneRows.has(row))
    .slice(0, peopleAtOnce);
  await admit(running.school, some, running.actorId);
  for (const { row } of some) doneRows.add(row);
  return some.length;
}

/** Once a row has its own place on the roll, "not the same person" would be an answer about itself. */
function answered(choices: Choices, doneRows: Set<number>): Choices {
  return { ...choices, nameMatches: choices.nameMatches?.filter(({ row }) => !doneRows.has(row)) };
}

/** Runs one share of the work, which returns how many steps it took. */
async function inTurn({ id, school }: Running, work: () => Promise<number>): Promise<number> {
  await setImmediate();
  return transaction(async () => {
    await lockAddresses();
    await lockSchool(school.id);
    const done = await work();
    await db()
      .updateTable('rollImports')
      .set((row) => ({ stepsDone: row('stepsDone', '+', done) }))
      .where('id', '=', id)
      .execute();
    return done;
  });
}

function explain(error: unknown): string {
  if (!(error instanceof Refusal)) logFault('An import failed', error);
  return `${error instanceof Refusal ? error.message : 'Something went wrong on our side.'} What was done is kept, and uploading the file again carries on from there.`;
}
