import { expect, test } from 'vitest';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { db } from '#server/platform/db/index.ts';
import { minute } from '#shared/kit/dates.ts';
import { learningApi } from '#shared/learning/api.ts';
import { editingApi } from '#shared/studio/editing-api.ts';
import { fixesApi } from '#shared/studio/fixes-api.ts';
import { treeApi } from '#shared/studio/tree-api.ts';
import { newsOf, standard } from '#tests/support/classes.ts';
import { essay, sum } from '#tests/support/papers.ts';
import { newStudent, newTeacher, visitor } from '#tests/support/people.ts';
import { openQuiz } from '#tests/support/quizzes.ts';
import { passTime } from '#tests/support/site.ts';
import { asked, editorOf, newStandard } from '#tests/support/studio.ts';

const outlineOf = ({ id }) => catalogue().standardsById.get(id);

async function otherStaff() {
  const member = await newTeacher({ firstName: 'Hemi', lastName: 'Ross' });
  await db().updateTable('members').set({ isStaff: true }).where('id', '=', member.id).execute();
  return member;
}

test('a standard reaches students only when it is published, with every new activity checked', async () => {
  const [made, student, reviewer] = [await newStandard(), await newStudent(), await otherStaff()];
  const notes = await made.draft('resource', { text: 'A sequence is a **list**.' });
  const quiz = await made.draft('quiz', { questions: asked(sum('What is 3 + 4?', 'seven')) });
  expect((await visitor().fetch(`/standards/${made.number}`)).status).toBe(404);

  await made.moveTo('review');
  expect(await newsOf(reviewer)).toEqual([expect.stringContaining('ready for review')]);
  expect(await made.author.attempt(treeApi.setStage, { id: made.id, stage: 'published' })).toMatchObject({
    status: 409,
    body: { errors: expect.stringContaining('A quiz: Question 1:') },
  });
  expect((await notes.read()).published).toBeNull();
  expect(await student.statusOf(learningApi.activity, { id: notes.id })).toBe(404);
  const failed = (await reviewer.call(fixesApi.queue)).find(({ activityId }) => activityId === quiz.id);
  expect(failed.faults).toEqual([expect.stringContaining('not a number')]);

  await quiz.save({ questions: asked(sum('What is 3 + 4?', '7')) });
  await made.moveTo('published');
  expect((await student.call(learningApi.activity, { id: notes.id })).html).toContain(
    '<strong>list</strong>',
  );
  expect((await (await openQuiz(student, quiz.id)).finish()).progress.highScore).toBe(100);
  expect((await reviewer.call(fixesApi.queue)).map(({ activityId }) => activityId)).not.toContain(quiz.id);

  await made.moveTo('draft');
  expect(await student.statusOf(learningApi.activity, { id: notes.id })).toBe(404);
});

test('a number is used once, and the facts can be changed', async () => {
  const { id, author, number } = await newStandard();
  const facts = {
    subjectId: standard().subjectLevelId,
    name: 'Series',
    title: 'Sum series',
    credits: 3,
    mode: 'external',
  };
  expect(await author.attempt(treeApi.addStandard, { ...facts, number })).toMatchObject({ status: 422 });
  expect(await author.statusOf(treeApi.addStandard, { ...facts, number: 'own-1' })).toBe(422);
  expect(await author.call(treeApi.changeStandard, { id, ...facts })).toMatchObject({
    name: 'Series',
    credits: 3,
  });
  expect(await author.call(treeApi.standards)).toContainEqual(
    expect.objectContaining({ id, stage: 'draft', skillCount: 1 }),
  );
});

test('skills keep their prerequisites before them, and parts are reordered, removed and brought back', async () => {
  const made = await newStandard();
  const { id, author, skillId, collectionId } = made;
  const [first, second] = [
    await made.draft('resource', { text: 'One' }),
    await made.draft('resource', { text: 'Two' }),
  ];
  await made.moveTo('published');
  const { skills } = await author.call(treeApi.saveSkill, {
    id,
    title: 'Second skill',
    prerequisiteIds: [skillId],
  });
  expect(
    await author.statusOf(treeApi.saveSkill, { id, skillId, title: 'Loop', prerequisiteIds: [skills[1].id] }),
  ).toBe(422);
  expect(
    await author.attempt(treeApi.reorder, { id, kind: 'skills', ids: [skills[1].id, skillId] }),
  ).toMatchObject({
    status: 409,
    body: { errors: 'Second skill builds on First skill, so it has to come after it.' },
  });

  const shown = () => outlineOf(made)!.skills[0]!.grades[0]!.collections[0]!;
  expect(await author.statusOf(treeApi.reorder, { id, kind: 'activities', ids: [second.id] })).toBe(409);
  await author.call(treeApi.reorder, { id, kind: 'activities', ids: [second.id, first.id] });
  await author.call(treeApi.renameCollection, { id, collectionId, title: 'Basics' });
  expect(shown()).toMatchObject({ title: 'Basics', activities: [{ id: second.id }, { id: first.id }] });

  await author.call(treeApi.setRemoved, { id, kind: 'skills', partId: skillId, isRemoved: true });
  expect(outlineOf(made)!.skills).toEqual([]);
  await author.call(treeApi.setRemoved, { id, kind: 'skills', partId: skillId, isRemoved: false });
  expect(shown().activities).toHaveLength(2);

  const merit = await author.call(treeApi.addCollection, {
    id,
    skillId,
    gradeId: made.grades[1].id,
    title: 'Harder',
  });
  expect(merit.skills[0].collections.map(({ gradeId }) => gradeId)).toEqual([
    made.grades[0].id,
    made.grades[1].id,
  ]);
  expect(
    await author.statusOf(treeApi.setRemoved, {
      id,
      kind: 'skills',
      partId: standard().skills[0]!.id,
      isRemoved: true,
    }),
  ).toBe(404);
});

test.each([
  ['resource', { text: 'A $\\frac{1}$ half' }, /maths cannot be shown/],
  ['resource', { text: '![](https://elsewhere.example/a.png)' }, /picture from elsewhere/],
  ['resource', { text: `![](${'a'.repeat(32)}.png)` }, /needs a description.*is missing/],
  ['resource', { title: ' ', minutes: 0 }, /title.*minutes.*Write the notes/],
  ['quiz', { questions: asked(essay()) }, /Put this in a written task/],
  ['task', { questions: asked(sum('1 + 1?', '2')) }, /only written answers/],
  ['matching', { questions: asked(sum('1 + 1?', '2')) }, /only matching/],
  ['question', { questions: asked(sum('1 + 1?', '2'), sum('1 + 2?', '3')) }, /holds one question/],
  ['flashcards', { cards: [{ front: 'Term', back: ' ' }] }, /both sides/],
  ['flashcards', { cards: [{ front: 'Term', back: 'Costs $5' }] }, /Card 1: A \$ has no partner/],
  ['generic', { url: 'javascript:alert(1)' }, /https/],
  ['video', { questions: asked(sum('1 + 1?', '2')) }, /Upload the video.*captions.*when the video stops/],
])('an unfinished %s is saved, but not published: %j', async (type, changes, fault) => {
  const activity = await (await newStandard()).draft(type, changes);
  expect((await activity.publish()).faults.join(' ')).toMatch(fault);
  expect(await activity.read()).toMatchObject({ document: changes, published: null });
});

test('work keeps the revision that it was done on, and history restores an earlier version', async () => {
  const [made, early, late] = [await newStandard(), await newStudent(), await newStudent()];
  const quiz = await made.published('quiz', { questions: asked(sum('What is 3 + 4?', '7')) });
  await made.moveTo('published');
  await openQuiz(early, quiz.id);
  const stemFor = async (student) => (await openQuiz(student, quiz.id)).run.questions[0].stemHtml;

  await quiz.save({ questions: asked(sum('What is 5 + 4?', '9')) });
  expect((await made.tree()).skills[0].collections[0].activities[0].state).toBe('changed');
  expect(await stemFor(await newStudent())).toContain('3 + 4');
  await quiz.publish({ remarks: true });
  expect([await stemFor(early), await stemFor(late)]).toEqual([
    expect.stringContaining('3 + 4'),
    expect.stringContaining('5 + 4'),
  ]);

  const { version } = await quiz.save({ title: 'Half a thought' });
  const [, original] = await quiz.history();
  const reverted = await made.author.call(editingApi.revert, {
    id: quiz.id,
    version,
    versionId: original.id,
  });
  expect(reverted.document.questions[0].question.stem).toBe('What is 3 + 4?');
  expect(await quiz.history()).toMatchObject([
    { kind: 'set-aside', document: { title: 'Half a thought' } },
    { kind: 'published', editor: 'Demo Staff' },
    {},
  ]);
  const discarded = await made.author.call(editingApi.revert, { id: quiz.id, version: reverted.version });
  expect(discarded.document).toEqual(discarded.published);
});

test('two editors are told of each other, and neither can write over the other unawares', async () => {
  const [made, colleague] = [await newStandard(), await otherStaff()];
  const { id, read, history } = await made.draft('resource', { text: 'Start' });
  const { document, version } = await read();
  await colleague.call(editingApi.presence, { id });
  expect(await made.author.call(editingApi.presence, { id })).toEqual({ students: 0, others: ['Hemi Ross'] });

  const saves = await Promise.all(
    [made.author, colleague].map((editor, index) =>
      editor.statusOf(editingApi.save, { id, version, document: { ...document, text: `Edit ${index}` } }),
    ),
  );
  expect(saves.toSorted((first, second) => first - second)).toEqual([200, 409]);
  expect(await made.author.statusOf(editingApi.publish, { id, version })).toBe(409);
  await colleague.call(editingApi.setAside, { id });
  expect(await history()).toMatchObject([
    { kind: 'set-aside', document: { text: `Edit ${saves.indexOf(200)}` } },
  ]);

  passTime(2 * minute);
  expect((await made.author.call(editingApi.presence, { id })).others).toEqual([]);
});

test('a draft is played through its tries and hints, and nothing is recorded', async () => {
  const made = await newStandard();
  const { id } = await made.draft('quiz', {
    questions: asked({ ...sum('What is 3 + 4?', '7'), hints: ['Count on.'] }),
  });
  const play = (texts, hintsUsed = 0) =>
    made.author.call(editingApi.tryQuestion, {
      id,
      position: 0,
      seed: 5,
      hintsUsed,
      responses: texts.map((text) => ({ text })),
    });

  expect(await made.author.page(`/studio/activities/${id}/preview`)).toContain('What is 3 + 4?');
  expect(await play(['8'], 1)).toMatchObject({
    question: { outcome: 'open', key: null, hintsHtml: [expect.stringContaining('Count on')] },
  });
  expect((await play(['what'])).advice).toEqual(expect.any(String));
  expect((await play(['8', '7'])).question.outcome).toBe('right-on-retry');
  expect(await db().selectFrom('runs').select('id').where('activityId', '=', id).execute()).toEqual([]);
});

test('every activity of the library opens in the editor with nothing to publish', async () => {
  const { author } = await newStandard();
  const { skills } = await author.call(treeApi.tree, { id: standard().id });
  for (const { id } of skills[0].collections.flatMap(({ activities }) => activities)) {
    const { document, published } = await editorOf(author, id).read();
    expect(document).toEqual(published);
  }
});
