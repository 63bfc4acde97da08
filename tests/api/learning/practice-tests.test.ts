import { expect, test } from 'vitest';
import { minute } from '#shared/kit/dates.ts';
import { learningApi as api } from '#shared/learning/api.ts';
import { standard } from '#tests/support/classes.ts';
import { newStudent } from '#tests/support/people.ts';
import { keysOf, openQuiz, startTest } from '#tests/support/quizzes.ts';
import { passTime } from '#tests/support/site.ts';

async function sitting(wanted = {}) {
  const student = await newStudent();
  const run = await startTest(student, wanted);
  const keys = await keysOf(run);
  const save = (position, response = keys[position]!.right, version = 1) =>
    student.call(api.saveTestAnswer, { id: run.id, position, version, response });
  const handIn = async () => student.page((await student.call(api.handInTest, { id: run.id })).url);
  return { student, id: run.id, keys, save, handIn };
}

test('a test shares its questions among the grades and skills, easiest first', async () => {
  const { keys } = await sitting({ length: 12 });
  const subSkills = standard().skills.flatMap((skill) => skill.grades);
  const grades = keys.map(({ subSkillId }) => subSkills.find(({ id }) => id === subSkillId)!.grade.position);

  expect(grades).toEqual([0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2]);
  expect(new Set(keys.map(({ subSkillId }) => subSkillId)).size).toBe(12);
});

test('handing in estimates a grade and lists what to study, and is safe to repeat', async () => {
  const { save, handIn } = await sitting();
  for (const position of [0, 1, 2, 3]) await save(position);
  const result = await handIn();

  expect(result).toContain('<h2>Merit</h2>');
  expect(result).toContain('4 of 6 right');
  expect(
    result
      .split('What to study')[1]
      .split('Your answers')[0]
      .match(/>Excellence</g),
  ).toHaveLength(2);
  expect(await handIn()).toContain('4 of 6 right');
});

test('before it is handed in, a test gives away no mark, hint or solution', async () => {
  const { student, id, keys, save } = await sitting();
  expect(await save(0)).toEqual({ advice: null });

  expect(
    await student.statusOf(api.answer, { id, position: 0, tryNumber: 1, response: keys[0]!.right }),
  ).toBe(409);
  expect(await student.statusOf(api.hint, { id, position: 0, hintNumber: 1 })).toBe(409);
  expect(await student.statusOf(api.solution, { id, position: 0 })).toBe(409);
  expect((await student.fetch(`/runs/${id}/result`)).headers.get('location')).toBe(`/runs/${id}`);
  expect(await student.page(`/runs/${id}`)).not.toMatch(/rightResponse|solutionHtml/);
});

test('an older save never replaces a newer one, and nothing changes after handing in', async () => {
  const { student, id, keys, save, handIn } = await sitting();
  await save(0, keys[0]!.right, 2);
  await save(0, null, 1);

  expect(await handIn()).toContain('1 of 6 right');
  expect(
    await student.statusOf(api.saveTestAnswer, { id, position: 1, version: 9, response: keys[1]!.right }),
  ).toBe(409);
});

test("a timed test counts down on the server's clock, and keeps an answer that the network held up", async () => {
  const { student, id, save, handIn } = await sitting({ minutes: 5 });
  passTime(6 * minute);

  expect(await student.page(`/runs/${id}`)).toContain('&quot;secondsLeft&quot;:0');
  await save(0);
  expect(await handIn()).toContain('1 of 6 right');
});

test('a test needs standards with lessons, and belongs to its student', async () => {
  const { id, student } = await sitting();
  const other = await newStudent();
  for (const standards of [[], [standard('91269').id], [999_999]])
    expect(await student.statusOf(api.startTest, { standards, length: 6 })).toBe(422);

  expect(await other.statusOf(api.handInTest, { id })).toBe(404);
  expect(await other.statusOf(api.saveTestAnswer, { id, position: 0, version: 1, response: null })).toBe(404);
  expect((await other.fetch(`/runs/${id}`)).status).toBe(404);
  expect(await student.statusOf(api.handInTest, { id: (await openQuiz(student)).run.id })).toBe(404);
});
