import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { unlessFaulty } from '#server/domains/curriculum/drafts/check.ts';
import { draftOf, questionFrom } from '#server/domains/curriculum/drafts/convert.ts';
import { withinTimeLimit } from '#server/domains/curriculum/drafts/time-limit.ts';
import { samples } from '#server/domains/curriculum/library/samples.ts';
import { validate } from '#server/platform/http/validate.ts';
import { encodeFields } from '#shared/kit/form-codec.ts';
import { blankDraft, questionDraft } from '#shared/questions/draft.ts';
import { questionTypeNames } from '#shared/questions/registry.ts';
import { libraryQuestions } from '#tests/support/library-questions.ts';

const draft = (type, changes) => ({ ...blankDraft(type), stem: 'Answer this.', ...changes });
const sample = (name) => draftOf(samples().get(name)!.question);
const range = (from, to) => ({ from, to, step: 1, except: [] });
const random = (answer, variables, constraints: string[] = []) =>
  draft('number', { key: { answer }, template: { variables, constraints } });

function sent(question) {
  const fields = Object.fromEntries(encodeFields({ question }));
  return validate(z.object({ question: questionDraft }), fields).question;
}

test('every library question goes to a form and back unchanged', { timeout: 60_000 }, () => {
  const questions = libraryQuestions();
  expect(new Set(questions.map(({ type }) => type))).toEqual(new Set(questionTypeNames));
  for (const question of questions) expect(questionFrom(sent(draftOf(question)))).toEqual(question);
});

test.each(questionTypeNames)('the %s sample passes the check unchanged', (type) => {
  expect(unlessFaulty(sent(sample(type)))).toEqual(samples().get(type)!.question);
});

test.each(questionTypeNames)('a blank %s question can be sent, and is told what it lacks', (type) => {
  expect(() => unlessFaulty(sent(blankDraft(type)))).toThrow(/^Write the question\. .*this is missing/);
});

test('typed ranges become numbers, and empty hints and conditions are dropped', () => {
  const typed = random('<<a>>', [['a', { from: '1', to: '2', step: '0.5', except: ['1.5'] }]], [' ']);
  expect(unlessFaulty({ ...typed, hints: [''] })).toMatchObject({
    hints: [],
    solution: '',
    template: { variables: [['a', { from: 1, to: 2, step: 0.5, except: [1.5] }]], constraints: [] },
  });
});

test('the key of an ordering question can change while its prompt stays', () => {
  const fixed = draft('ordering', { prompt: { items: ['a', 'b', 'c'] }, key: { order: [1, 0, 2] } });
  expect(unlessFaulty(fixed)).toEqual(fixed);
});

const mistake = (answer) => [{ answer, name: 'A slip', feedback: '' }];
const squares = 'abcdfghjkmnpqrstuvw'.split('').map((name, index, names) => {
  const last = names[index - 1];
  return [name, last ? `(${last} + 1)(${last} + 2)` : 'x'];
});

test.each([
  ['Answer: this is not a number.', draft('number', { key: { answer: 'twelve!?' } })],
  [
    'Mistake 1, answer: this is not a number.',
    draft('number', { key: { answer: 1, mistakes: mistake('?') } }),
  ],
  [
    'The mistake "0.5" equals the answer.',
    draft('number', { key: { answer: '1/2', mistakes: mistake('0.5') } }),
  ],
  [
    'in the form that you ask for',
    draft('expression', { prompt: { form: 'factorised' }, key: { answer: 'x^2 - 1' } }),
  ],
  ['Option 2: this is missing.', draft('choice', { prompt: { options: ['a', ' '] }, key: { answer: 1 } })],
  ['Some maths cannot be shown', draft('text', { stem: '$\\nope$', key: { answer: 'a' } })],
  ['Answer, point 1: this is missing.', draft('plot', {})],
  ['Gap 1. Answer: this is missing.', { ...sample('gaps'), key: { pieces: [] } }],
  [
    'must be marked [[1]] to [[2]]',
    { ...sample('gaps'), prompt: { ...sample('gaps').prompt, text: '[[1]]' } },
  ],
  [
    'a match of its own',
    draft('matching', { prompt: { items: ['a', 'b'], options: ['c', 'd'] }, key: { matches: [0, 0] } }),
  ],
  ['has no field "extra"', draft('text', { key: { answer: 'a', extra: 1 } })],
  ['longer than a student can give', draft('text', { key: { answer: 'a'.repeat(501) } })],
  ['Variable a: put the lower number first.', random('<<a>>', [['a', range(9, 1)]])],
  ['a name made of letters', random('1', [['a1', range(1, 9)]])],
  ['The random numbers change nothing.', random('1', [['a', range(1, 9)]])],
  ['No random numbers meet all the conditions.', random('<<a>>', [['a', range(1, 9)]], ['a > 9'])],
  ['A formula has no value', random('<<1/a>>', [['a', range(0, 2)]])],
  ['A formula grows too large', random('1', squares)],
  ['Round to at most 40 places.', random('<<round(a, 999999999)>>', [['a', range(1, 9)]])],
])('a fault is put plainly: %s', (words, faulty) => {
  expect(() => unlessFaulty(faulty)).toThrow(
    expect.objectContaining({ status: 422, errors: { question: expect.stringContaining(words) } }),
  );
});

test('work that never ends is stopped', () => {
  const endless = () => {
    for (;;);
  };
  expect(() => withinTimeLimit(endless)).toThrow('takes too long');
});
