import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { editingApi } from '#shared/studio/editing-api.ts';
import { treeApi } from '#shared/studio/tree-api.ts';
import { activitiesIn } from '#shared/studio/tree.ts';
import { draftingUrl, tutorApi as api } from '#shared/tutor/api.ts';
import { standard } from '#tests/support/classes.ts';
import { draftedQuestions, startModel } from '#tests/support/model.ts';
import { newTeacher, newVerifiedTeacher } from '#tests/support/people.ts';
import { changeSettings } from '#tests/support/site.ts';

let model;
beforeAll(async () => {
  model = await startModel();
});
beforeEach(() => changeSettings(model.settings));
afterAll(() => model.stop());

const reply = (questions) => JSON.stringify({ title: 'Warm-up', questions });
const selfContradicting = { ...draftedQuestions[0], answer: 'x^2 + 5x + 6' };

async function topicOf(teacher) {
  const { id } = await teacher.call(treeApi.addTopic, {
    name: 'Revision',
    subjectId: standard().subjectLevelId,
  });
  const { skills, grades } = await teacher.call(treeApi.saveSkill, {
    id,
    title: 'Factorising',
    prerequisiteIds: [],
  });
  return {
    teacher,
    wanted: { id, skillId: skills[0].id, gradeId: grades[0].id, kind: 'questions', count: 2 },
    saved: async () => activitiesIn((await teacher.call(treeApi.tree, { id })).skills),
  };
}

test('drafted questions wait in the studio, unpublished, and can then be published', async () => {
  const { teacher, wanted, saved } = await topicOf(await newVerifiedTeacher());
  model.script(`Here it is:\n\`\`\`json\n${reply(draftedQuestions)}\n\`\`\``);
  const { id, ...draft } = await teacher.call(api.draft, { ...wanted, guidance: 'Use netball' });
  expect(draft).toEqual({ title: 'Warm-up', questionCount: 2, rejected: [] });
  expect(model.requests.at(-1).messages[1].content).toMatch(/Factorising[^]*Use netball/);
  expect(await saved()).toMatchObject([{ id, state: 'new' }]);
  expect(catalogue().placesByActivityId.has(id)).toBe(false);
  expect((await teacher.call(editingApi.publish, { id, version: 1 })).faults).toEqual([]);
});

test('notes go back to the model once with what failed', async () => {
  const { teacher, wanted } = await topicOf(await newVerifiedTeacher());
  model.script(
    ...['$\\nope{x}$', 'Look for $x$.'].map((markdown) => JSON.stringify({ title: 'Notes', markdown })),
  );
  const { id } = await teacher.call(api.draft, { ...wanted, kind: 'notes' });
  expect(model.requests.at(-1).messages.at(-1).content).toContain('maths cannot be shown');
  expect((await teacher.call(editingApi.draft, { id })).document.text).toBe('Look for $x$.');
});

test('a question that fails the content checks is left out, and named', async () => {
  const { teacher, wanted } = await topicOf(await newVerifiedTeacher());
  model.script(reply([selfContradicting, draftedQuestions[1], { type: 'essay' }]), { status: 429 });
  expect(await teacher.call(api.draft, { ...wanted, count: 3 })).toMatchObject({
    questionCount: 1,
    rejected: [
      expect.stringMatching(/^Question 1: .*not be marked right/),
      expect.stringMatching(/^Question 3/),
    ],
  });
});

test.each([
  [['{"title": "A', '{"title": 1'], 502, 'not valid JSON'],
  [[reply([selfContradicting]), reply([])], 502, 'failed the checks'],
  [[{ status: 429 }], 503, 'busy'],
  [[{ fault: 'silence' }], 504, 'too long'],
  [[{ text: reply(draftedQuestions), fault: 'unfinished' }], 502, 'cut off'],
  [[{ text: '{"ti', fault: 'cut' }], 502, 'did not answer properly'],
])('failure %# saves nothing and says why', async (replies, status, words) => {
  changeSettings({ MODEL_TIMEOUT: 1 });
  const { teacher, wanted, saved } = await topicOf(await newVerifiedTeacher());
  model.script(...replies);
  expect(await teacher.attempt(api.draft, wanted)).toMatchObject({
    status,
    body: { errors: expect.stringContaining(words) },
  });
  expect(await saved()).toEqual([]);
});

test('it is for verified teachers, in their own topics, on a site with a model', async () => {
  const unverified = await topicOf(await newTeacher());
  expect(await unverified.teacher.statusOf(api.draft, unverified.wanted)).toBe(403);
  expect(await unverified.teacher.page(draftingUrl)).toContain('Get verified');
  const { teacher, wanted } = await topicOf(await newVerifiedTeacher());
  for (const other of [
    unverified.wanted,
    { id: standard().id },
    { skillId: unverified.wanted.skillId },
    { gradeId: 99 },
  ])
    expect(await teacher.statusOf(api.draft, { ...wanted, ...other })).toBe(404);
  expect(await teacher.statusOf(api.draft, { ...wanted, count: 11 })).toBe(422);
  changeSettings({ MODEL_URL: undefined });
  expect(await teacher.statusOf(api.draft, wanted)).toBe(409);
  expect(await teacher.page(draftingUrl)).toContain('MODEL_URL');
});
