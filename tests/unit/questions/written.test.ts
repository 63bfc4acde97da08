import { getSchema } from '@tiptap/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { richTextLimits } from '#shared/questions/rich-text.ts';
import { writtenQuestion } from '#shared/questions/written.ts';
import { toDocument, toRichText } from '#widgets/questions/written/document.ts';
import { formatting } from '#widgets/questions/written/extensions.ts';
import { mathsNode } from '#widgets/questions/written/maths-node.tsx';
import { seeded } from '#tests/support/seeded.ts';

const guide = [{ grade: 'achieved', criteria: 'Factorises.' }];
const variant = { prompt: {}, key: { guide }, seed: 0 };
const paragraph = (...spans) => ({ kind: 'paragraph', spans });
const answer = (...spans) => ({ blocks: [paragraph(...spans)] });
const refusal = (response) => writtenQuestion.response.safeParse(response).error?.issues[0].message;
const times = (length, item) => Array.from({ length }, () => item);

test('words or maths are left for a person to mark against the guide', () => {
  expect(writtenQuestion.mark(answer({ text: 'It is even.' }), variant)).toEqual({ verdict: 'unjudged' });
  expect(writtenQuestion.mark(answer({ maths: '2n' }), variant)).toEqual({ verdict: 'unjudged' });
  expect(writtenQuestion.rightResponse(variant)).toBeNull();
  expect(writtenQuestion.guide(variant.key)).toEqual(guide);
  expect(writtenQuestion.key.safeParse({ guide: [] }).success).toBe(false);
});

test.each([{ blocks: [] }, answer(), answer({ text: ' \n' }, { maths: ' ' })])(
  '%j is no answer',
  (response) => {
    expect(writtenQuestion.mark(response, variant).verdict).toBe('unreadable');
  },
);

test.each([
  ['HTML', '<p>Hello</p>'],
  ['an unknown field', { blocks: [], html: '<p>' }],
  ['an unknown kind', { blocks: [{ kind: 'script', spans: [] }] }],
  ['a link', answer({ text: 'here', href: '/' })],
  ['a nested block', answer(paragraph({ text: 'deep' }))],
  ['an empty span', answer({ text: '' })],
  ['overlong maths', answer({ maths: '1'.repeat(501) })],
])('%s is refused', (_, response) => {
  expect(refusal(response)).toBeDefined();
});

test('each limit can be reached, and is named when it is passed', () => {
  const { characters, blocks, spans } = richTextLimits;
  const full = { text: 'a'.repeat(characters) };
  expect(refusal(answer(full))).toBeUndefined();
  expect(refusal(answer(full, { maths: 'x' }))).toContain('10,000 characters');
  expect(refusal({ blocks: times(blocks, paragraph()) })).toBeUndefined();
  expect(refusal({ blocks: times(blocks + 1, paragraph()) })).toContain('300 paragraphs');
  expect(refusal(answer(...times(spans, { maths: 'x' })))).toBeUndefined();
  expect(refusal(answer(...times(spans + 1, { maths: 'x' })))).toContain('2,000 pieces');
});

test('any answer opens in the editor and comes back unchanged', () => {
  const schema = getSchema([...formatting, mathsNode(() => {})]);
  const text = fc.string({ unit: 'grapheme', minLength: 1 });
  const words = fc.record(
    { text: fc.oneof(text, fc.constant('\n')), isBold: fc.constant(true), isItalic: fc.constant(true) },
    { requiredKeys: ['text'] },
  );
  const block = fc.record({
    kind: fc.constantFrom('paragraph', 'bullet', 'numbered'),
    spans: fc.array(fc.oneof(words, fc.record({ maths: text })), { maxLength: 5 }),
  });
  fc.assert(
    fc.property(fc.record({ blocks: fc.array(block, { minLength: 1 }) }), (response) => {
      expect(refusal(response)).toBeUndefined();
      schema.nodeFromJSON(toDocument(response)).check();
      expect(toRichText(toDocument(response))).toEqual(response);
    }),
    seeded(1),
  );
});

test('what the database cannot hold does not leave the editor', () => {
  const content = [
    { type: 'text', text: 'a\0b\ud800' },
    { type: 'maths', attrs: { text: '' } },
    { type: 'maths', attrs: { text: 'x'.repeat(600) } },
  ];
  expect(toRichText({ content: [{ type: 'paragraph', content }] })).toEqual(
    answer({ text: 'ab\ufffd' }, { maths: 'x'.repeat(500) }),
  );
});
