import { expect, test } from 'vitest';
import { markingApi } from '#shared/assessments/marking-api.ts';
import { papersApi } from '#shared/assessments/papers-api.ts';
import { sitApi } from '#shared/assessments/sit-api.ts';
import { sittingsApi } from '#shared/assessments/sittings-api.ts';
import { teachersApi } from '#shared/classrooms/teachers-api.ts';
import { idFor, inHours, marks, openTab, sit, typed } from '#tests/support/papers.ts';
import { newStudent, newVerifiedTeacher } from '#tests/support/people.ts';
import { newSitting } from '#tests/support/sittings.ts';

const withId = (...apis) =>
  apis.flatMap((api) => Object.values<typeof sitApi.start>(api)).filter(({ path }) => path.includes('{id}'));
const paperCalls = [...withId(papersApi), sittingsApi.schedule];
const classCalls = withId(sittingsApi, markingApi).filter((call) => call !== sittingsApi.schedule);
const isRead = (call) =>
  (call.method === 'GET' && call !== markingApi.key) || call === markingApi.downloadMany;

async function fullSitting() {
  const sitting = await newSitting({ names: ['A A', 'B B'] });
  const { id, classroom, paper, student } = sitting;
  const responseId = await sit(student, id, ['7']);
  const ids = { classroomId: classroom.id, paperId: paper.id, sittingId: id, responseId };
  const input = {
    ...paper,
    ...marks(0, 1),
    responseId,
    studentId: student.id,
    responseIds: [responseId],
    format: 'csv',
  };
  return { ...sitting, ids, input };
}

async function statuses(person, calls, { ids, input }) {
  const found = new Set();
  for (const call of calls) found.add(await person.statusOf(call, { ...input, id: idFor(call.path, ids) }));
  return [...found];
}

test('nobody outside a class gets anything from its assessments, and a viewer changes nothing', async () => {
  const sitting = await fullSitting();
  const { id, teacher, classroom, students, paper, overview } = sitting;
  const removed = await classroom.coTeacher('editor');
  await teacher.call(teachersApi.removeTeacher, { id: classroom.id, teacherId: removed.id });
  const people = {
    viewer: await classroom.coTeacher('viewer'),
    stranger: await newVerifiedTeacher(),
    removed,
    student: students[0]!,
  };
  const before = await overview();

  const table = {};
  for (const [name, person] of Object.entries(people)) {
    const pages = [`/sittings/${id}`, `/sittings/${id}/marking`, `/papers/${paper.id}/preview`];
    table[name] = {
      read: await statuses(person, classCalls.filter(isRead), sitting),
      change: await statuses(
        person,
        classCalls.filter((call) => !isRead(call)),
        sitting,
      ),
      paper: await statuses(person, paperCalls, sitting),
      pages: await Promise.all(pages.map(async (url) => (await person.fetch(url)).status)),
    };
  }

  const nothing = { read: [404], change: [404], paper: [404], pages: [404, 404, 404] };
  expect(classCalls.length).toBeGreaterThan(30);
  expect(table).toEqual({
    viewer: { read: [200], change: [403], paper: [404], pages: [200, 200, 404] },
    stranger: nothing,
    removed: nothing,
    student: { ...nothing, paper: [403], pages: [404, 404, 403] },
  });
  expect(await overview()).toEqual(before);
});

test("a script is its student's alone, and a sitting its class's", async () => {
  const {
    id,
    teacher,
    classroom,
    students: [student, classmate],
  } = await newSitting({ names: ['A A', 'B B'] });
  const tab = await openTab(student, id);
  const ownCalls = withId(sitApi).filter(({ path }) => path.includes('/responses/'));
  const outsider = await newStudent();

  for (const person of [classmate, teacher, outsider])
    expect(
      await statuses(person, ownCalls, { ids: { responseId: tab.id }, input: tab.change(0, typed('1')) }),
    ).toEqual([404]);
  expect([
    await outsider.statusOf(sitApi.start, { id }),
    await outsider.statusOf(sitApi.ofClass, { id: classroom.id }),
    (await outsider.fetch(`/sit/${id}`)).status,
  ]).toEqual([404, 404, 404]);
  expect(await tab.answers()).toEqual([null, null, null]);
});

test("ids from another class find nothing in a teacher's own", async () => {
  const [theirs, mine] = [await fullSitting(), await fullSitting()];
  const { responseId, studentId } = theirs.input;
  const input = {
    ...theirs.input,
    minutes: 5,
    minutesPerHour: 5,
    isPaused: true,
    closesAt: inHours(1),
    studentID: studentId,
    studentIds: [studentId],
    sittingId: theirs.id,
    scripts: [{ responseId, version: 0 }],
    rows: [{ studentId, marks: [], grade: null }],
  };
  const { script, download, downloadMany, progress, markGroup, enterMarks } = markingApi;
  const { addTime, pause, reopen, ofClass, setAllowance } = sittingsApi;
  const calls = [
    script,
    download,
    downloadMany,
    progress,
    markGroup,
    enterMarks,
    markingApi.export,
    addTime,
    pause,
    reopen,
    ofClass,
    setAllowance,
  ];

  expect(await statuses(mine.teacher, calls, { ids: mine.ids, input })).toEqual([404]);
});
