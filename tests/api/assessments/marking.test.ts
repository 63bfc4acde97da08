import { expect, test } from 'vitest';
import { markingApi as api } from '#shared/assessments/marking-api.ts';
import { sitApi } from '#shared/assessments/sit-api.ts';
import { newsOf } from '#tests/support/classes.ts';
import { mark, marks, sit, sum } from '#tests/support/papers.ts';
import { newTeacher } from '#tests/support/people.ts';
import { newSitting } from '#tests/support/sittings.ts';

/** Each student hands in one row of answers. */
async function handedIn(answers, paper = {}) {
  const sitting = await newSitting({ names: answers.map((_, index) => `Sam ${'ABCDEFGH'[index]}`), paper });
  const ids: number[] = [];
  for (const [index, given] of answers.entries())
    ids.push(await sit(sitting.students[index], sitting.id, given));
  return {
    ...sitting,
    ids,
    allMarks: async () => (await sitting.overview()).scripts.map((script) => script.marks),
  };
}

test('automatic marks are in at once, and what cannot be read goes to a person', async () => {
  const { allMarks, overview } = await handedIn([
    ['7.0', '34', 'Because.'],
    ['seven', '', ''],
  ]);

  expect(await allMarks()).toEqual([
    [2, 0, null],
    [null, 0, 0],
  ]);
  expect((await overview()).questions.map(({ toMark }) => toMark)).toEqual([1, 0, 1]);
});

test('identical answers are grouped and marked once', async () => {
  const { id, teacher, allMarks } = await handedIn([
    ['7', '', 'It is even.'],
    ['7', '', ' It is  even. '],
    ['7', '', 'It is odd.'],
  ]);
  const groups = await teacher.call(api.question, { id, position: 2 });
  await teacher.call(api.markGroup, { id, ...marks(2, 1.5), scripts: groups[0].scripts });

  expect(groups.map(({ scripts }) => scripts.length)).toEqual([2, 1]);
  expect((await allMarks()).map((row) => row[2])).toEqual([1.5, 1.5, null]);
});

test('the second teacher to save on a script sees the conflict, and none of their save is half-written', async () => {
  const {
    teacher,
    classroom,
    ids: [id],
    allMarks,
  } = await handedIn([['7', '1', 'Because.']]);
  const colleague = await classroom.coTeacher('editor');
  await mark(teacher, id, marks(2, 2));

  expect(await colleague.statusOf(api.save, { id, marking: { answers: [marks(1, 1), marks(2, 0)] } })).toBe(
    409,
  );
  expect(await allMarks()).toEqual([[2, 0, 2]]);
  await mark(colleague, id, marks(1, 1), marks(2, 0, { version: 1 }));
  expect(await allMarks()).toEqual([[2, 1, 0]]);
});

test('a mark must fit its question, and the grade comes from the cut scores', async () => {
  const {
    teacher,
    ids: [id],
  } = await handedIn([['7', '99', 'Because.']], { marking: 'grade-scores', cutScores: [2, 5, 6] });
  for (const wrong of [3, -1, 0.5])
    expect(await teacher.statusOf(api.save, { id, marking: { answers: [marks(2, wrong)] } })).toBe(422);

  expect((await mark(teacher, id, marks(2, 1))).result).toEqual({
    total: 5,
    outOf: 6,
    grade: 'merit',
    isComplete: true,
  });
});

test('correcting a key previews who rises and falls, and keeps hand-given marks and the history', async () => {
  const { id, teacher, ids, students, allMarks, script, release } = await handedIn([
    ['7'],
    ['8'],
    ['8'],
    ['9'],
  ]);
  await mark(teacher, ids[2], marks(0, 1));
  await release();
  const draft = await teacher.call(api.key, { id, position: 0 });
  const change = { id, position: 0, question: { ...draft, key: { answer: '8' } } };
  const firstMarks = async () => (await allMarks()).map(([first]) => first);
  const preview = await teacher.call(api.previewRegrade, change);

  expect(preview).toMatchObject({
    unchanged: 1,
    keptHandMarks: 1,
    changes: [
      { name: 'Sam A', from: 2, to: 0 },
      { name: 'Sam B', from: 0, to: 2 },
    ],
  });
  expect(await firstMarks()).toEqual([2, 0, 1, 0]);
  expect(await teacher.call(api.regrade, change)).toEqual(preview);
  expect(await firstMarks()).toEqual([0, 2, 1, 0]);
  expect((await script(ids[0])).answers[0].history).toEqual([
    expect.stringMatching(/^Regraded by Kiri Whitiora.*2 to 0$/),
  ]);
  expect((await script(ids[2])).answers[0].history).toHaveLength(1);
  expect(await newsOf(students[1])).toContain('Marked again: Algebra test');
});

test('a regrade cannot change what students were asked, and a faulty question can be given to all', async () => {
  const { id, teacher, allMarks } = await handedIn([['1'], ['']]);

  expect(await teacher.statusOf(api.regrade, { id, position: 0, question: sum('What is 0 + 1?', '1') })).toBe(
    422,
  );
  await teacher.call(api.regrade, { id, position: 0, isVoid: true });
  expect(await allMarks()).toEqual([
    [2, 0, 0],
    [2, 0, 0],
  ]);
});

test('a release shows the marked scripts, with their comments, and holds back the rest', async () => {
  const {
    id,
    teacher,
    ids,
    students: [marked, waiting],
    release,
    classroom,
  } = await handedIn([
    ['7', '99', 'Because.'],
    ['7', '99', 'Why not?'],
  ]);
  const annotations = [{ type: 'praise', text: '<i>Well put</i>', quote: { text: 'Because', start: 0 } }];
  await mark(teacher, ids[0], marks(2, 2, { annotations }));

  expect(await release()).toEqual({ released: 1, heldBack: 1 });
  expect(await marked!.page(`/sit/${id}`)).toContain('&lt;i&gt;Well put');
  expect(await marked!.call(sitApi.ofClass, { id: classroom.id })).toMatchObject([
    { detail: 'marked, with 1 comment', result: { total: 6 } },
  ]);
  expect(await waiting!.call(sitApi.ofClass, { id: classroom.id })).toMatchObject([
    { state: 'handed-in', result: null },
  ]);
  expect([
    await marked!.statusOf(sitApi.download, { id: ids[0] }),
    await waiting!.statusOf(sitApi.download, { id: ids[1] }),
  ]).toEqual([200, 404]);
});

test('each question has its difficulty, discrimination and common wrong answers', async () => {
  const { id, teacher } = await handedIn([
    ['7', '99'],
    ['7', '99'],
    ['34', '1'],
    ['34', '1'],
    ['8', ''],
  ]);
  const [first] = await teacher.call(api.analysis, { id });

  expect(first).toMatchObject({ facility: 40, discrimination: 1 });
  expect(first.wrongAnswers).toEqual([
    { words: 'Joined the digits', count: 2 },
    { words: '“8”', count: 1 },
  ]);
});

test("a second teacher check-marks a sample without seeing the first's marks, and changes no result", async () => {
  const { id, teacher, classroom, ids, allMarks } = await handedIn([
    ['7', '99', 'Because.'],
    ['7', '1'],
    ['1', '1'],
  ]);
  await mark(teacher, ids[0], marks(2, 2, { comment: 'Full marks.' }));
  expect(await teacher.statusOf(api.drawSample, { id, size: 2 })).toBe(409);
  const colleague = await classroom.coTeacher('editor');
  await teacher.call(api.drawSample, { id, size: 2 });
  const second = { id: ids[0], marks: [2, 2, 1], grade: null, note: 'No reason given.' };

  expect((await colleague.call(api.examResponse, { id: ids[0] })).answers[2]).toMatchObject({
    mark: null,
    comment: '',
    history: [],
  });
  expect(await teacher.statusOf(api.checkMark, second)).toBe(409);
  expect(await colleague.statusOf(api.checkMark, { ...second, id: ids[1] })).toBe(404);
  await colleague.call(api.checkMark, second);
  expect(await teacher.call(api.checkMarks, { id })).toMatchObject([
    { responseId: ids[0], outcome: { differences: [2], first: { total: 6 }, second: { total: 5 } } },
    { responseId: ids[2], outcome: null },
  ]);
  expect((await allMarks())[0]).toEqual([2, 2, 2]);
});

test("a comment bank is its teacher's alone", async () => {
  const [teacher, other] = [await newTeacher(), await newTeacher()];
  for (const type of ['praise', 'feedback']) await teacher.call(api.bankComment, { type, text: 'Ka pai' });
  const [comment, ...rest] = await teacher.call(api.comments);

  expect(rest).toEqual([]);
  expect(await other.statusOf(api.unbankComment, { commentId: comment.id })).toBe(404);
  await teacher.call(api.unbankComment, { commentId: comment.id });
  expect(await teacher.call(api.comments)).toEqual([]);
});
