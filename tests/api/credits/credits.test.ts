import { expect, test } from 'vitest';
import { db } from '#server/platform/db/index.ts';
import { markingApi } from '#shared/assessments/marking-api.ts';
import { creditsApi as api } from '#shared/credits/api.ts';
import { profileApi } from '#shared/members/profile-api.ts';
import { list, newClass, newsOf, standard } from '#tests/support/classes.ts';
import { newPaper, openTab, schedule, sum, typed } from '#tests/support/papers.ts';
import { newStudent, newTeacher, newVerifiedTeacher } from '#tests/support/people.ts';
import { fileOf } from '#tests/support/uploads.ts';

const merit = { standard: '91261', grade: 'merit', year: 2026 };

async function internal(teacher, number = '91259') {
  const classroom = await newClass(teacher);
  const questions = ['1', '2', '3'].map((answer) => sum(`What is ${answer} + 0?`, answer));
  const paper = await newPaper(teacher, { questions, standardId: standard(number).id, cutScores: [1, 2, 3] });
  const [id] = await schedule(teacher, paper, [classroom.id]);
  return { id, classroom };
}

test('a result is entered, changed and removed by its student alone', async () => {
  const [student, other] = [await newStudent(), await newStudent()];
  await student.call(api.enter, { ...merit, credits: 50 });
  const { official, awards } = await student.call(api.enter, { ...merit, grade: 'excellence' });
  expect(official).toMatchObject([{ name: 'Algebra', grade: 'excellence', credits: 4, source: 'typed' }]);
  expect(awards.levels[1].excellenceCredits).toBe(4);

  expect(await other.statusOf(api.remove, { id: official[0].id })).toBe(404);
  expect(await (await newTeacher()).statusOf(api.record)).toBe(403);
  expect((await student.call(api.remove, { id: official[0].id })).official).toEqual([]);
});

test('a standard outside the catalogue needs its facts', async () => {
  const student = await newStudent();
  const unknown = { ...merit, standard: '91330' };
  for (const given of [
    unknown,
    { ...unknown, level: 4, credits: 4, mode: 'internal' },
    { ...merit, year: 1999 },
    { ...merit, standard: 'DEMO101' },
  ])
    expect(await student.statusOf(api.enter, given)).toBe(422);
  const { awards } = await student.call(api.enter, {
    ...unknown,
    level: 2,
    credits: 14,
    mode: 'internal',
    subject: 'Physical Education',
  });
  expect(awards.courses).toMatchObject([{ subject: 'Physical Education', endorsement: 'Merit' }]);
});

test('a table adds what it can and names the rest, and twice changes nothing', async () => {
  const student = await newStudent();
  const text = 'Standard,Grade,Year\n91261,E,2026\n91261,A,2026\n91330,M,2026';
  await student.call(api.addTable, { text });
  expect(await student.call(api.addTable, { file: fileOf(Buffer.from(text), 'results.csv') })).toMatchObject({
    added: 1,
    problems: [{ row: 4, message: expect.stringContaining('91330') }],
    record: { official: [{ grade: 'excellence', source: 'table' }] },
  });
  const many = Array.from({ length: 300 }, (_, index) => `${index + 1},A,2026,1,1,internal`).join('\n');
  const statuses = [
    await student.statusOf(api.addTable),
    await student.statusOf(api.addTable, { file: list(['Ana,Fifita']) }),
    await student.statusOf(api.addTable, { text: many }),
  ];
  expect(statuses).toEqual([422, 422, 413]);
  expect((await student.call(api.record)).official).toHaveLength(1);
});

test('an offered assessment counts for those who enrolled before sitting it, and is practice for the rest', async () => {
  const teacher = await newVerifiedTeacher();
  const { id, classroom } = await internal(teacher);
  const [entrant, classmate, stranger] = [
    await newStudent({ firstName: 'Tia' }),
    await newStudent(),
    await newStudent(),
  ];
  for (const student of [entrant, classmate]) await classroom.admit(student);
  await teacher.call(api.setOffered, { id, isOffered: true });
  const stepOf = async (student) => (await student.call(api.record)).offers[0]?.step;
  expect(await newsOf(entrant)).toContainEqual(expect.stringContaining('can earn you 3 credits'));

  expect([await stepOf(entrant), await entrant.statusOf(api.setEnrolled, { id, isEnrolled: true })]).toEqual([
    'profile',
    409,
  ]);
  await entrant.call(profileApi.updateNceaDetails, { agree: true, currentYear: 12 });
  expect(await stepOf(entrant)).toBe('enrol');
  await entrant.call(api.setEnrolled, { id, isEnrolled: true });
  expect(await stranger.statusOf(api.setEnrolled, { id, isEnrolled: true })).toBe(404);
  expect(await teacher.call(api.offerable)).toMatchObject([
    { id, enrolled: [expect.stringContaining('Tia')] },
  ]);
  expect(await teacher.statusOf(api.setOffered, { id, isOffered: false })).toBe(409);

  for (const student of [entrant, classmate]) {
    const tab = await openTab(student, id);
    await tab.save(0, typed('1'));
    await tab.handIn();
  }
  expect([
    await stepOf(entrant),
    await stepOf(classmate),
    await entrant.statusOf(api.setEnrolled, { id, isEnrolled: false }),
  ]).toEqual(['wait', undefined, 409]);
  expect((await entrant.call(api.record)).official).toEqual([]);

  await teacher.call(markingApi.release, { id });
  const released = [{ standard: '91259', source: 'teacher', id: null }];
  expect(await entrant.call(api.record)).toMatchObject({
    official: released,
    practice: [],
    offers: [{ step: 'released' }],
    awards: { levels: [{}, { credits: 0 }, {}] },
  });
  expect(await classmate.call(api.record)).toMatchObject({ official: [], practice: released });
  const steps = await db()
    .selectFrom('creditEntries')
    .selectAll()
    .where('memberId', '=', entrant.id)
    .executeTakeFirstOrThrow();
  expect(steps.seenAt <= steps.profileAt! && steps.profileAt! <= steps.enrolledAt!).toBe(true);
});

test('only a verified teacher of the class offers credits, and only for an internal', async () => {
  const [verified, unverified] = [await newVerifiedTeacher(), await newTeacher()];
  const [external, theirs] = [await internal(verified, '91261'), await internal(unverified)];
  const offer = (teacher, { id }) => teacher.statusOf(api.setOffered, { id, isOffered: true });
  expect([
    await offer(verified, external),
    await offer(verified, theirs),
    await offer(unverified, theirs),
  ]).toEqual([404, 404, 403]);
});
