import { checkStudents, rosterOf, type TaughtClassroom } from '#server/domains/classrooms/index.ts';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import { type Cell, writeSpreadsheet } from '#server/platform/spreadsheets/index.ts';
import type { Markbook, StudentProgress } from '#shared/assessments/marking-schemas.ts';
import { betterFirst, gradeWording, percentageOf } from '#shared/assessments/results.ts';
import { toLocalTime } from '#shared/kit/dates.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import type { SpreadsheetFormat } from '#shared/kit/files.ts';
import { roundedMean } from '#shared/kit/lists.ts';
import { bySurname } from '#shared/members/names.ts';
import { asSitting, type Sitting } from '../records.ts';
import { type MarkedScript, markedScripts } from './overview.ts';

/** A first sitting with its catch-ups and further opportunity. Each student has their best script among them. */
interface Assessment {
  first: Sitting;
  sittingIds: number[];
  scripts: MarkedScript[];
}

export async function markbookOf(classroom: TaughtClassroom): Promise<Markbook> {
  const assessments = await assessmentsIn(classroom);
  return {
    assessments: assessments.map(({ first: { id, title, opensAt } }) => ({
      id,
      title,
      date: opensAt.toISOString(),
    })),
    students: (await rosterOf(classroom.id)).map(({ id, name }) => ({
      id,
      name,
      entries: assessments.map(({ scripts }) => {
        const script = scripts.find(({ memberId }) => memberId === id);
        return script ? { ...script, responseId: script.id, isReleased: script.releasedAt !== null } : null;
      }),
    })),
  };
}

export async function progressOf(classroom: TaughtClassroom, studentId: number): Promise<StudentProgress> {
  await checkStudents(classroom.id, [studentId]);
  const { assessments, students } = await markbookOf(classroom);
  const { name, entries } = orNotFound(students.find(({ id }) => id === studentId));
  const classPercentageAt = (index: number): number | null =>
    roundedMean(
      students
        .flatMap((student) => student.entries[index] ?? [])
        .flatMap(({ result }) => percentageOf(result) ?? []),
    );
  return {
    name,
    assessments: assessments.map((column, index) => ({
      ...column,
      entry: entries[index] ?? null,
      classPercentage: classPercentageAt(index),
    })),
  };
}

/** Only results that are fully marked. */
export async function exportResults(
  classroom: TaughtClassroom,
  sittingId: number | undefined,
  format: SpreadsheetFormat,
): Promise<File> {
  const all = await assessmentsIn(classroom);
  const only = sittingId
    ? orNotFound(all.find(({ sittingIds }) => sittingIds.includes(sittingId)))
    : undefined;
  const headings = [
    'Student ID',
    'Last name',
    'First name',
    'Assessment',
    'Standard',
    'Grade',
    'Date',
    'Total',
    'Out of',
    'Released',
  ];
  const rows = (only ? [only] : all).flatMap(({ first, scripts }) =>
    scripts
      .filter(({ result }) => result.isComplete)
      .sort(bySurname)
      .map((script) => rowFor(first, script)),
  );
  return writeSpreadsheet(
    { name: `${classroom.name} ${only?.first.title ?? 'assessment'} results`, headings, rows },
    format,
  );
}

function rowFor(
  { title, content, opensAt }: Sitting,
  { schoolStudentId, surname, firstName, result, handIn, handedInAt, releasedAt }: MarkedScript,
): Cell[] {
  const standard = catalogue().libraryStandards.find(({ id }) => id === content.standardId)?.number ?? null;
  const date = toLocalTime(handIn === 'paper' ? opensAt : (handedInAt ?? opensAt)).slice(0, 10);
  return [
    schoolStudentId,
    surname,
    firstName,
    title,
    standard,
    result.grade && gradeWording[result.grade].words,
    date,
    result.total,
    result.outOf,
    releasedAt ? 'Yes' : 'No',
  ];
}

async function assessmentsIn(classroom: TaughtClassroom): Promise<Assessment[]> {
  const sittings = (
    await db()
      .selectFrom('sittings')
      .selectAll()
      .where('classroomId', '=', classroom.id)
      .orderBy('opensAt')
      .orderBy('id')
      .execute()
  ).map(asSitting);
  const familyOf = (sitting: Sitting): Sitting[] => [
    sitting,
    ...sittings.filter(({ followsId }) => followsId === sitting.id).flatMap(familyOf),
  ];
  const assessments: Assessment[] = [];
  for (const first of sittings.filter(({ kind }) => kind === 'first')) {
    const scripts: MarkedScript[] = [];
    for (const sitting of familyOf(first)) scripts.push(...(await markedScripts(sitting)));
    scripts.sort((one, other) => betterFirst(one.result, other.result));
    const best = scripts.filter(
      (script, index) =>
        script.memberId === null ||
        scripts.findIndex(({ memberId }) => memberId === script.memberId) === index,
    );
    if (first.opensAt <= now() || best.length > 0)
      assessments.push({ first, scripts: best, sittingIds: familyOf(first).map(({ id }) => id) });
  }
  return assessments;
}
