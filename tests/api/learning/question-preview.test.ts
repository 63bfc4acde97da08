import { expect, test } from 'vitest';
import { previewApi as api } from '#shared/learning/preview-api.ts';
import { blankDraft } from '#shared/questions/draft.ts';
import { newStudent, newTeacher, visitor } from '#tests/support/people.ts';

const question = {
  ...blankDraft('number'),
  stem: 'Double <<a>>.',
  key: { answer: '<<2a>>', mistakes: [{ answer: '<<a>>', name: 'Does not double', feedback: 'Double it.' }] },
  solution: 'It is <<2a>>.',
  template: { variables: [['a', { from: '1', to: '900', step: 1, except: [] }]], constraints: [] },
};

test('a teacher sees a draft with its key, gets new numbers, and tries answers', async () => {
  const teacher = await newTeacher();
  const shown = await teacher.call(api.preview, { question, seed: 7 });
  const number = Number(/\d+/.exec(shown.stemHtml));
  expect(shown).toMatchObject({ faults: [], trial: null, key: { rightResponse: { text: `${2 * number}` } } });
  expect(shown.key.solutionHtml).toContain(`It is ${2 * number}.`);
  expect((await teacher.call(api.preview, { question, seed: 8 })).stemHtml).not.toBe(shown.stemHtml);

  const tried = async (response) => (await teacher.call(api.preview, { question, seed: 7, response })).trial;
  expect(await tried({ text: `${2 * number}` })).toMatchObject({ verdict: 'correct' });
  expect(await tried({ text: `${number}` })).toMatchObject({
    verdict: 'incorrect',
    misconception: 'Does not double',
    feedbackHtml: 'Double it.',
  });
  expect(await tried({ choice: 1 })).toMatchObject({ verdict: 'unreadable' });
});

test('an unfinished draft shows what it can, with its markup made safe', async () => {
  const unfinished = { ...blankDraft('number'), stem: 'Hello <img src=x onerror=alert(1)>' };
  const shown = await (await newTeacher()).call(api.preview, { question: unfinished });
  expect(shown).toMatchObject({ faults: ['Answer: this is missing.'], view: {}, key: null });
  expect(shown.stemHtml).toMatch(/^<p>Hello\s*<\/p>/);
});

test('fields of the wrong shape are faults, and an unknown type or a huge draft is refused', async () => {
  const teacher = await newTeacher();
  const odd = { ...blankDraft('parts'), prompt: { pieces: 3 }, key: { pieces: [null] } };
  expect((await teacher.call(api.preview, { question: odd })).faults.length).toBeGreaterThan(1);
  for (const changes of [{ type: 'toString' }, { stem: 'x'.repeat(40_000) }])
    expect(await teacher.statusOf(api.preview, { question: { ...question, ...changes } })).toBe(422);
});

test('students and visitors may not preview', async () => {
  expect(await (await newStudent()).statusOf(api.preview, { question })).toBe(403);
  expect(await visitor().statusOf(api.preview, { question })).toBe(401);
});
