import { expect, test } from 'vitest';
import { closingRemindersJob } from '#server/domains/pathways/index.ts';
import { fromNow } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import { day, toLocalTime } from '#shared/kit/dates.ts';
import { pathwaysApi } from '#shared/pathways/api.ts';
import { noCriteria } from '#shared/pathways/eligibility.ts';
import { scholarshipsApi as api } from '#shared/pathways/scholarships-api.ts';
import { demoStaff, newStudent, newTeacher, passTimeFor, visitor } from '#tests/support/people.ts';
import { careerProfile, newRecruiter, physicsResults } from '#tests/support/recruiters.ts';
import { oneCreditShort } from '#tests/support/result-sets.ts';
import { enterResults } from '#tests/support/results.ts';

const inDays = (days) => toLocalTime(fromNow(days * day)).slice(0, 10);
const form = (given = {}) => ({
  name: 'Kea Award',
  description: 'For study.',
  dollars: 500,
  closesOn: inDays(20),
  url: 'https://kea.example/apply',
  studyArea: null,
  ...noCriteria,
  isPublished: true,
  ...given,
});
const offered = async (student, id) => (await student.call(api.list)).find((each) => each.id === id);

test('a career profile is saved, refused when unfinished, and erased', async () => {
  const student = await newStudent();
  for (const bad of [{ answers: { caring: 'Yes' } }, { region: 'Mars' }, { year: 0 }])
    expect(await student.statusOf(pathwaysApi.saveProfile, careerProfile(bad))).toBe(422);
  expect(await (await newTeacher()).statusOf(pathwaysApi.saveProfile, careerProfile())).toBe(403);
  await student.call(pathwaysApi.saveProfile, careerProfile());
  expect(await student.call(pathwaysApi.pathway)).toMatchObject({
    year: 13,
    profile: { region: 'Otago', answers: { caring: 'Yes' } },
  });
  await student.call(pathwaysApi.eraseProfile);
  expect((await student.call(pathwaysApi.pathway)).profile).toBeNull();
});

test('a visitor sees a pathway from typed results, and is told of any that cannot be used', async () => {
  const view = await visitor().call(pathwaysApi.demo, { results: `${oneCreditShort} ${physicsResults}` });
  expect(view.missingForEntrance).toEqual(['1 more reading credit at Level 2 or above']);
  expect(view.areas.find(({ area }) => area === 'Health').subjects.slice(0, 2)).toMatchObject([
    { subject: 'Biology', level: 3 },
    { subject: 'Chemistry', credits: 0 },
  ]);
  for (const [results, named] of [
    ['91261 Merit, 12 A', 'know 12'],
    ['91261 Q', '91261 Q'],
  ])
    expect((await visitor().attempt(pathwaysApi.demo, { results })).body.errors.results).toContain(named);
});

test("eligibility follows the student's own results and region", async () => {
  const student = await newStudent();
  const { id } = await (
    await newRecruiter()
  ).call(api.create, form({ needsEntrance: true, subject: 'Biology', region: 'Otago' }));
  const gaps = async () => (await offered(student, id)).requirements.map(({ gap }) => gap);
  await enterResults(student, `${oneCreditShort} ${physicsResults}`);
  expect(await gaps()).toEqual([
    expect.stringContaining('1 more reading credit'),
    null,
    'We do not know your region.',
  ]);
  await enterResults(student, '91106A');
  await student.call(pathwaysApi.saveProfile, careerProfile());
  expect(await gaps()).toEqual([null, null, null]);
});

test('a recruiter manages only their own institution, and staff manage any', async () => {
  const [recruiter, other, staff, student] = [
    await newRecruiter(),
    await newRecruiter(),
    await demoStaff(),
    await newStudent(),
  ];
  for (const bad of [
    { url: 'http://kea.example' },
    { closesOn: inDays(-2) },
    { endorsement: 'Merit' },
    { rankScore: 321 },
    { dollars: 0 },
  ])
    expect(await recruiter.statusOf(api.create, form(bad))).toBe(422);
  expect(await staff.statusOf(api.create, form())).toBe(422);
  expect(await student.statusOf(api.create, form())).toBe(403);

  const { id } = await recruiter.call(
    api.create,
    form({ isPublished: false, institution: other.institution }),
  );
  await recruiter.call(api.setEntryScore, { studyArea: 'Health', rankScore: 200 });
  expect(await recruiter.call(api.managed)).toMatchObject({
    scholarships: [{ id }],
    entryScores: [{ rankScore: 200 }],
  });
  expect(await other.call(api.managed)).toMatchObject({ scholarships: [], entryScores: [] });
  for (const call of [api.update, api.remove]) expect(await other.statusOf(call, form({ id }))).toBe(404);
  expect(await offered(student, id)).toBeUndefined();
  expect(await student.statusOf(api.save, { id, isSaved: true })).toBe(404);

  await staff.call(api.update, form({ id, institution: recruiter.institution }));
  expect(await offered(student, id)).toMatchObject({ institution: recruiter.institution });
  await recruiter.call(api.remove, { id });
  await recruiter.call(api.setEntryScore, { studyArea: 'Health', rankScore: 0 });
  expect(await recruiter.call(api.managed)).toMatchObject({ scholarships: [], entryScores: [] });
});

test('a saved scholarship brings two reminders, each once, and stays listed after it closes', async () => {
  const [student, other] = [await newStudent(), await newStudent()];
  const { id } = await (await newRecruiter()).call(api.create, form());
  await student.call(api.save, { id, isSaved: true });
  const reminded: number[][] = [];
  for (const days of [0, 8, 1, 9, 1, 4]) {
    await passTimeFor([student, other], days * day);
    await closingRemindersJob.run();
    const sent = await db()
      .deleteFrom('notifications')
      .where('topic', '=', `scholarship:${id}`)
      .returning('memberId')
      .execute();
    reminded.push(sent.map(({ memberId }) => memberId));
  }
  expect(reminded).toEqual([[], [student.id], [], [student.id], [], []]);
  expect(await offered(student, id)).toMatchObject({ isSaved: true });
  expect(await offered(other, id)).toBeUndefined();
  await student.call(api.save, { id, isSaved: false });
  expect(await offered(student, id)).toBeUndefined();
});
