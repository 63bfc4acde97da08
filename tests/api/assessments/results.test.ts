import yauzl from 'yauzl';
import { expect, test } from 'vitest';
import { readSpreadsheet } from '#server/platform/spreadsheets/index.ts';
import { filesApi } from '#shared/assessments/files-api.ts';
import { markingApi as api } from '#shared/assessments/marking-api.ts';
import { sitApi } from '#shared/assessments/sit-api.ts';
import { sittingsApi } from '#shared/assessments/sittings-api.ts';
import { essay, inHours, newPaper, openTab, schedule, sit } from '#tests/support/papers.ts';
import { pagesOf } from '#tests/support/read-pdf.ts';
import { newSitting } from '#tests/support/sittings.ts';
import { picture } from '#tests/support/uploads.ts';

function namesIn(zip) {
  return new Promise<string[]>((resolve, reject) =>
    yauzl.fromBuffer(zip, (error, archive) => {
      const names: string[] = [];
      if (error) reject(error);
      else archive.on('entry', ({ fileName }) => names.push(fileName)).on('end', () => resolve(names));
    }),
  );
}

async function grade(teacher, id, given) {
  const { version } = await teacher.call(api.examResponse, { id });
  return teacher.statusOf(api.save, { id, marking: { overall: { version, grade: given, comment: '' } } });
}

test('a download of all has every script and file under a unique, safe name, with its macrons', async () => {
  const { id, teacher, classroom, students } = await newSitting({
    names: ['Sam Lee', 'Sam Lee', 'Tāne Ngata'],
    paper: { title: '1/2' },
  });
  const { id: withFile } = await openTab(students[2], id);
  await students[2]!.call(filesApi.add, { id: withFile, position: 2, file: await picture() });
  const responseIds: number[] = [];
  for (const student of students) responseIds.push(await sit(student, id, ['7', '', 'Nā te mea.']));
  const { headers } = await teacher.attempt(api.downloadMany, { id: classroom.id, responseIds });
  const script = await teacher.download(api.download, { id: classroom.id, responseId: withFile });

  expect(headers.get('content-disposition')).toContain('student-assessments.zip');
  expect(
    (await namesIn(await teacher.download(api.downloadMany, { id: classroom.id, responseIds }))).toSorted(),
  ).toEqual([
    '1-2/Lee, Sam (2).pdf',
    '1-2/Lee, Sam.pdf',
    '1-2/Ngata, Tāne files/Q3 1 working.png',
    '1-2/Ngata, Tāne.pdf',
  ]);
  expect(pagesOf(script).join(' ')).toMatch(/Tāne Ngata.*Nā te mea\./);
});

test('marks from paper are saved for every row or none, and export as text and numbers', async () => {
  const { id, teacher, classroom, student, overview } = await newSitting({
    isOnPaper: true,
    paper: { title: '=2+3', cutScores: [2, 4, 6] },
  });
  await classroom.upload(['Sam,Lee,0012345']);
  const sam = (await classroom.students()).find(({ surname }) => surname === 'Lee');
  const rows = (last) => [
    { studentId: student.id, marks: [2, 2, 2], grade: null },
    { studentId: sam.id, marks: [2, 0.5, last], grade: null },
  ];

  expect(await student.statusOf(sitApi.start, { id })).toBe(409);
  expect((await teacher.attempt(api.enterMarks, { id, rows: rows(9) })).body.errors.mark).toMatch(
    /^Sam Lee: Question 3/,
  );
  expect((await overview()).scripts).toEqual([]);
  await teacher.call(api.enterMarks, { id, rows: rows(0) });
  expect(await teacher.call(api.export, { id: classroom.id, format: 'csv' })).toMatch(
    /0012345,Lee,Sam,'=2\+3,,Achieved,[\d-]+,2.5,6,No/,
  );
  const workbook = await teacher.download(api.export, { id: classroom.id, sittingId: id, format: 'xlsx' });
  expect(JSON.stringify(await readSpreadsheet(workbook))).toMatch(/Excellence.*"0012345".*"=2\+3"/);
});

test('a catch-up is only for the absent, and fills their place in the markbook', async () => {
  const {
    id,
    teacher,
    classroom,
    students: [present, absent],
    release,
  } = await newSitting({ names: ['A A', 'B B'] });
  await sit(present, id, ['7', '99']);
  await release();
  const { sittingId } = await teacher.call(sittingsApi.catchUp, { id, closesAt: inHours(1) });

  expect([
    await absent!.statusOf(sitApi.start, { id }),
    await present!.statusOf(sitApi.start, { id: sittingId }),
  ]).toEqual([409, 404]);
  expect(await teacher.statusOf(sittingsApi.catchUp, { id, closesAt: inHours(3) })).toBe(409);
  await sit(absent, sittingId, ['7']);
  const { assessments, students } = await teacher.call(api.markbook, { id: classroom.id });
  expect(assessments).toHaveLength(1);
  expect(students.map(({ entries: [{ result, isReleased }] }) => [result.total, isReleased])).toEqual([
    [4, true],
    [2, false],
  ]);
  expect(
    (await teacher.call(api.progress, { id: classroom.id, studentId: absent!.id })).assessments,
  ).toMatchObject([{ classPercentage: 50 }]);
  expect(await teacher.call(sittingsApi.ofClass, { id: classroom.id, studentID: absent!.id })).toMatchObject([
    { kind: 'catch-up' },
  ]);
});

test('an internal has one resubmission, which can reach Achieved, and never shows its keys', async () => {
  const { id, teacher, student, release } = await newSitting({ paper: { marking: 'holistic' } });
  const responseId = await sit(student, id, ['1', '1', 'Unsure.']);
  const offer = () => teacher.statusOf(api.offerResubmission, { id: responseId, dueAt: inHours(24) });
  await grade(teacher, responseId, 'not-achieved');
  expect(await offer()).toBe(409);
  await release();

  expect(await student.page(`/sit/${id}`)).not.toContain('A secret');
  expect(await offer()).toBe(200);
  await sit(student, id, ['7', '99']);
  expect([
    await grade(teacher, responseId, 'merit'),
    await grade(teacher, responseId, 'not-achieved'),
  ]).toEqual([422, 200]);
  await release();
  expect(await offer()).toBe(409);
});

test('an internal has one further opportunity, on a new task, and the better grade stands', async () => {
  const { id, teacher, student, classroom, paper, release } = await newSitting({
    paper: { marking: 'holistic' },
  });
  await grade(teacher, await sit(student, id, ['7']), 'merit');
  await release();
  const newTask = await newPaper(teacher, { marking: 'holistic', questions: [essay('Another task.')] });
  const offer = (task) => schedule(teacher, task, [classroom.id], { furtherTo: id });

  await expect(offer(paper)).rejects.toThrow('needs a new task');
  const [furtherId] = await offer(newTask);
  await expect(offer(newTask)).rejects.toThrow('once a year');
  await grade(teacher, await sit(student, furtherId, []), 'achieved');
  expect((await teacher.call(api.markbook, { id: classroom.id })).students[0].entries).toMatchObject([
    { result: { grade: 'merit' } },
  ]);
});
