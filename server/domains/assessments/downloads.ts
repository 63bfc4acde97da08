import { Readable } from 'node:stream';
import type { TaughtClassroom } from '#server/domains/classrooms/index.ts';
import { audit } from '#server/platform/audit.ts';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import { markInWords, resultInWords, resultOf, scheduleLines } from '#shared/assessments/results.ts';
import { formatDayAndTime } from '#shared/kit/dates.ts';
import { conflict, notFound, orNotFound } from '#shared/kit/errors.ts';
import { safeFileName, type StreamedFile } from '#shared/kit/files.ts';
import { unique } from '#shared/kit/lists.ts';
import { fullName } from '#shared/members/names.ts';
import { contentOf, filesOf } from './files/index.ts';
import type { PrintableAnswer } from './print/printable.ts';
import { factsOf, variantsOf } from './questions.ts';
import { answersIn, markOf, type Script, type Sitting, sittingWithId } from './records.ts';

export async function printPaper(
  { title, content, seed }: Pick<Sitting, 'title' | 'content' | 'seed'>,
  withSchedule = false,
): Promise<File> {
  const { paperPdf } = await import('./print/index.ts');
  const paper = {
    title,
    facts: `${factsOf(content)} · version ${String(seed % 10_000).padStart(4, '0')}`,
    instructions: content.instructions,
    questions: await variantsOf(content, seed),
  };
  return asFile(
    await paperPdf({ ...paper, schedule: withSchedule ? scheduleLines(content) : null }),
    withSchedule ? `${title} with schedule` : title,
  );
}

export async function printScript(sitting: Sitting, script: Script): Promise<File> {
  if (!script.handedInAt) throw conflict('That script has not been handed in.');
  return asFile(await scriptAsPdf(sitting, script), `${sitting.title} - ${fullName(script)}`);
}

/** Each entry is made only when the one before has been sent, so memory holds one script at a time. */
export async function zipScripts(classroom: TaughtClassroom, responseIds: number[]): Promise<StreamedFile> {
  const scripts = await db()
    .selectFrom('responses')
    .selectAll()
    .where(isAnyOf('id', responseIds))
    .where(
      'sittingId',
      'in',
      db().selectFrom('sittings').select('id').where('classroomId', '=', classroom.id),
    )
    .orderBy('id')
    .execute();
  if (scripts.length < unique(responseIds).length) throw notFound();
  if (scripts.some(({ handedInAt }) => !handedInAt))
    throw conflict('One of those scripts has not been handed in.');
  await audit('sitting.downloaded', {
    actorId: classroom.teacherId,
    details: { classroomId: classroom.id, scripts: scripts.length },
  });

  const zip = new (await import('yazl')).ZipFile();
  const output = zip.outputStream as Readable;
  const unusedName = nameKeeper();
  const add = (name: string, read: () => Promise<Buffer>): void =>
    zip.addReadStreamLazy(
      name,
      { compress: false },
      (give) =>
        void read().then(
          (bytes) => give(null, Readable.from([bytes])),
          (error: Error) => output.destroy(error),
        ),
    );
  for (const script of scripts) {
    const sitting = await sittingWithId(script.sittingId);
    const stem = unusedName(
      `${safeFileName(sitting.title)}/${safeFileName(`${script.surname}, ${script.firstName} ${script.schoolStudentId ?? ''}`)}`,
    );
    add(`${stem}.pdf`, () => scriptAsPdf(sitting, script));
    for (const [index, file] of (await filesOf([script.id])).entries())
      add(`${stem} files/Q${file.position + 1} ${index + 1} ${safeFileName(file.name)}`, () =>
        contentOf(file.id),
      );
  }
  zip.end();
  return { name: 'student-assessments.zip', chunks: output };
}

/** Windows and macOS ignore case in names. */
function nameKeeper(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    let offered = name;
    for (let copy = 2; taken.has(offered.toLowerCase()); copy++) offered = `${name} (${copy})`;
    taken.add(offered.toLowerCase());
    return offered;
  };
}

async function scriptAsPdf({ title, content }: Sitting, script: Script): Promise<Buffer> {
  const { scriptPdf } = await import('./print/index.ts');
  const [rows, files] = [await answersIn([script.id]), await filesOf([script.id])];
  const answers: PrintableAnswer[] = [];
  for (const [position, { item, ...question }] of (await variantsOf(content, script.seed)).entries()) {
    const row = orNotFound(rows[position]);
    const attached = files
      .filter((file) => file.position === position)
      .map(async ({ id, name, isImage }) => ({ id, name, image: isImage ? await contentOf(id) : null }));
    answers.push({
      ...row,
      ...question,
      mark: markInWords(content.marking, item.points, markOf(row)),
      files: await Promise.all(attached),
    });
  }
  const result = resultOf(content, rows.map(markOf), script.grade);
  const handedIn =
    script.handIn === 'paper'
      ? 'Sat on paper'
      : `Handed in ${formatDayAndTime(script.handedInAt ?? script.deadline)}`;
  const facts = [
    factsOf(content),
    handedIn,
    `Result: ${result.isComplete ? resultInWords(result) : 'not fully marked'}`,
  ];
  return scriptPdf({ title, studentName: fullName(script), facts, comment: script.comment, answers });
}

function asFile(pdf: Buffer, name: string): File {
  return new File([new Uint8Array(pdf)], `${safeFileName(name)}.pdf`);
}
