import { expect, test } from 'vitest';
import { handInJob } from '#server/domains/assessments/index.ts';
import { dataApi } from '#shared/account/data-api.ts';
import { markingApi } from '#shared/assessments/marking-api.ts';
import { papersApi } from '#shared/assessments/papers-api.ts';
import { sitApi as api } from '#shared/assessments/sit-api.ts';
import { sittingsApi } from '#shared/assessments/sittings-api.ts';
import { teachingApi } from '#shared/classrooms/teaching.ts';
import { hour, minute, second } from '#shared/kit/dates.ts';
import { learningApi } from '#shared/learning/api.ts';
import { previewApi } from '#shared/learning/preview-api.ts';
import { profileApi } from '#shared/members/profile-api.ts';
import { newsOf, standard } from '#tests/support/classes.ts';
import { inHours, mark, marks, openTab, sit, sum, typed } from '#tests/support/papers.ts';
import { passTimeFor, signedIn } from '#tests/support/people.ts';
import { firstNotes, openQuiz } from '#tests/support/quizzes.ts';
import { passTime, stopClockAt } from '#tests/support/site.ts';
import { newSitting } from '#tests/support/sittings.ts';
import { query } from './sitting-student.ts';

test('starting twice at once makes one sitting, and handing in twice one submission', async () => {
  const { id, student, teacher, overview } = await newSitting();
  const twice = (call, input) => Promise.all([student.call(call, input), student.call(call, input)]);
  const [first, again] = await twice(api.start, { id });
  const receipts = await twice(api.handIn, { id: first.responseId });

  expect(again).toEqual(first);
  expect(receipts[1]).toEqual(receipts[0]);
  expect((await overview()).scripts).toMatchObject([{ receipt: receipts[0].number }]);
  expect((await newsOf(teacher)).filter((title) => title.startsWith('To mark'))).toHaveLength(1);
});

test('a student carries on from another device, with their answers and flags', async () => {
  const { id, student } = await newSitting();
  const laptop = await openTab(student, id);
  await laptop.save(0, typed('7'));
  await student.call(api.flag, { id: laptop.id, position: 1, isFlagged: true });
  const phone = await openTab(await signedIn(student.email), id, 'phone');

  expect(phone.script.saved.slice(0, 2)).toMatchObject([{ answer: { text: '7' } }, { isFlagged: true }]);
});

test('an older tab cannot blank what a newer one saved, and is told that it is stale', async () => {
  const { id, student } = await newSitting();
  const [older, newer] = [await openTab(student, id, 'A'), await openTab(student, id, 'B')];
  await newer.save(0, typed('7'));

  expect(await student.attempt(api.save, older.change(0, null))).toMatchObject({
    status: 409,
    body: { errors: expect.stringContaining('another tab') },
  });
  expect((await older.answers())[0]).toEqual(typed('7'));
  expect((await older.clock()).versions).toEqual([1, 0, 0]);
});

test("a tab's own changes may be repeated or arrive out of order, and the last one stands", async () => {
  const { id, student } = await newSitting();
  const tab = await openTab(student, id);
  const changes = ['1', '2', '3', '4', '7'].map((text) => tab.change(0, typed(text)));
  await Promise.all([...changes.toReversed(), ...changes].map((change) => student.call(api.save, change)));

  expect((await tab.answers())[0]).toEqual(typed('7'));
});

test('an answer of the wrong kind, or to no question, is refused', async () => {
  const { id, student } = await newSitting();
  const tab = await openTab(student, id);

  expect(await student.statusOf(api.save, tab.change(0, { choice: 1 }))).toBe(422);
  expect(await student.statusOf(api.save, { ...tab.change(0, typed('7')), position: 3 })).toBe(404);
  expect(await tab.answers()).toEqual([null, null, null]);
});

test('after a hand-in, a save from another device is refused and changes nothing', async () => {
  const { id, student, script } = await newSitting();
  const phone = await openTab(student, id, 'phone');
  await sit(student, id, ['7']);

  expect(await student.statusOf(api.save, phone.change(1, typed('99')))).toBe(409);
  expect((await script(phone.id)).answers[1]).toMatchObject({
    mark: 0,
    late: null,
    question: { lastResponse: null },
  });
});

test('a save that races a hand-in is either marked or refused', async () => {
  const { id, students, script } = await newSitting({ names: ['A A', 'B B', 'C C', 'D D'] });
  for (const student of students) {
    const tab = await openTab(student, id);
    const [, status] = await Promise.all([
      tab.handIn(),
      student.statusOf(api.save, tab.change(0, typed('7'))),
    ]);
    expect([
      [200, 2],
      [409, 0],
    ]).toContainEqual([status, (await script(tab.id)).answers[0].mark]);
  }
});

test('the server hands in for someone who is away, and keeps their late changes apart for the teacher', async () => {
  const { id, student, teacher, script, release } = await newSitting();
  const tab = await openTab(student, id);
  await tab.save(0, typed('7'));
  passTime(31 * minute);
  await handInJob.run({});

  expect(await query('select hand_in from responses where id = $1', [tab.id])).toEqual([
    { hand_in: 'automatic' },
  ]);
  expect([await tab.save(1, typed('99')), await tab.save(0, typed('8'))]).toMatchObject([
    { isLate: true },
    { isLate: true },
  ]);
  expect(await tab.handIn()).toMatchObject({ isAutomatic: true, answered: 1, lateChanges: 2 });
  expect((await script(tab.id)).result.total).toBe(2);
  await expect(release()).rejects.toThrow('409');

  await teacher.call(markingApi.settleLate, { id: tab.id, position: 0, accept: false });
  await teacher.call(markingApi.settleLate, { id: tab.id, position: 1, accept: true });
  expect((await script(tab.id)).answers).toMatchObject([
    { mark: 2, late: null },
    { mark: 2, history: [expect.stringContaining('Late answer accepted')] },
    { mark: 0 },
  ]);
  await release();
  expect(await student.statusOf(api.save, tab.change(0, typed('9')))).toBe(409);
});

test('what was on its way as the time ran out still counts', async () => {
  stopClockAt('2027-03-01T21:00:00Z');
  const { id, student } = await newSitting();
  const tab = await openTab(student, id);
  passTime(30 * minute + 4 * second);

  expect(await tab.save(0, typed('7'))).toMatchObject({ isLate: false });
});

test('a sitting can be started only in its window, and the closing time never takes away extra time', async () => {
  stopClockAt('2027-03-01T21:00:00Z');
  const { id, teacher, classroom, students } = await newSitting({
    names: ['A A', 'B B', 'C C'],
    opensAt: inHours(1),
  });
  const [usual, supported, absent] = students;
  await teacher.call(sittingsApi.setAllowance, {
    id: classroom.id,
    studentIds: [supported!.id],
    minutesPerHour: 10,
  });

  expect(
    (await teacher.call(sittingsApi.allowances, { id: classroom.id })).map(
      ({ minutesPerHour }) => minutesPerHour,
    ),
  ).toEqual([0, 10, 0]);
  expect(await usual!.statusOf(api.start, { id })).toBe(409);
  await passTimeFor(students, 100 * minute);
  expect((await openTab(usual, id)).script.clock.secondsLeft).toBe(20 * 60);
  expect((await openTab(supported, id)).script.clock.secondsLeft).toBe(25 * 60);
  passTime(20 * minute);
  expect(await absent!.statusOf(api.start, { id })).toBe(409);
  expect(await absent!.call(api.ofClass, { id: classroom.id })).toMatchObject([{ state: 'missed' }]);
});

test('a start code forgives case and spaces, never reaches a student, and cannot be guessed at length', async () => {
  const {
    id,
    students: [reader, guesser],
    live,
  } = await newSitting({ names: ['A A', 'B B'], hasStartCode: true });
  const { startCode } = await live();
  const guesses = Array.from({ length: 12 }, () => guesser!.statusOf(api.start, { id, code: '----' }));

  expect(await reader!.page(`/sit/${id}`)).not.toContain('startCode');
  expect(await reader!.statusOf(api.start, { id, code: ` ${startCode.toLowerCase()} ` })).toBe(200);
  expect((await Promise.all(guesses)).toSorted((one, other) => one - other)).toEqual([
    ...Array(10).fill(422),
    429,
    429,
  ]);
});

test('a session does not end for idleness during a sitting', async () => {
  const { id, student } = await newSitting({ minutes: 110 });
  const tab = await openTab(student, id);
  passTime(1.5 * hour);

  expect(await student.statusOf(api.save, tab.change(0, typed('7')))).toBe(200);
});

test('no key, solution, hint or mark reaches a student before release', async () => {
  const { id, student, teacher, classroom, release } = await newSitting();
  const tab = await openTab(student, id);
  const replies = [await tab.save(0, typed('7')), await tab.save(1, typed('1'))];
  const everything = async () =>
    JSON.stringify([
      await student.attempt(api.script, { id: tab.id }),
      await student.attempt(api.download, { id: tab.id }),
      await student.call(api.ofClass, { id: classroom.id }),
      await tab.clock(),
      await student.call(dataApi.download),
      ...(await Promise.all(
        [`/sit/${id}`, '/dashboard', '/mistakes', '/search?search=solution'].map((url) => student.page(url)),
      )),
    ]);

  expect(replies[1]).toEqual(replies[0]);
  expect(await everything()).not.toMatch(/A secret|Joined the digits/);
  await tab.handIn();
  await mark(teacher, tab.id, marks(2, 1, { comment: 'A secret comment.' }));
  expect(await everything()).not.toMatch(/A secret|Joined the digits|3 of 6/);
  await release();
  expect(await everything()).toMatch(/A secret comment.*A secret solution.*3 of 6/);
});

test('lessons, hints and other keys are closed during a sitting, in any role, and open again after it', async () => {
  const { id, student } = await newSitting();
  const { run } = await openQuiz(student);
  await student.call(profileApi.updatePrimaryRole, { primaryRole: 'Teacher' });
  const statuses = async () => [
    await student.statusOf(learningApi.activity, { id: firstNotes().id }),
    await student.statusOf(learningApi.hint, { id: run.id, position: 0, hintNumber: 1 }),
    await student.statusOf(papersApi.bank, { standardId: standard().id }),
    await student.statusOf(previewApi.preview, { question: sum('What is 3 + 4?', '7'), seed: 1 }),
    await student.statusOf(teachingApi.present, { id: firstNotes().id }),
  ];
  const tab = await openTab(student, id);

  expect(await statuses()).toEqual([403, 403, 403, 403, 403]);
  expect((await student.fetch('/mistakes')).headers.get('location')).toBe(`/sit/${id}`);
  await tab.handIn();
  expect(await statuses()).toEqual([200, 200, 200, 200, 200]);
});
