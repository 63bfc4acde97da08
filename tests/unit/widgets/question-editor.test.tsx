import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { draftOf } from '#server/domains/curriculum/drafts/convert.ts';
import { samples } from '#server/domains/curriculum/library/samples.ts';
import { libraryQuestions } from '#tests/support/library-questions.ts';
import { bind } from '../../../widgets/questions/editing/bind.ts';
import { blankPiece, renumbered } from '../../../widgets/questions/editing/gap-markers.ts';
import { QuestionEditor } from '../../../widgets/questions/question-editor.tsx';

function opened(question, keyOnly) {
  return renderToStaticMarkup(
    <QueryClientProvider client={new QueryClient()}>
      <QuestionEditor value={draftOf(question)} onChange={() => {}} keyOnly={keyOnly} />
    </QueryClientProvider>,
  );
}

test('every library question opens in its form', { timeout: 60_000 }, () => {
  for (const question of libraryQuestions()) {
    const html = opened(question, false);
    expect(html).toContain('name="stem"');
    expect(html).not.toMatch(/\[object Object\]|<form/);
  }
});

test('fixing a key offers no field of the prompt', () => {
  for (const { question } of samples().values()) {
    expect(opened(question, true)).not.toMatch(
      /name="(type|stem|unit|text|pieceType|partStem|from|variable)"|Add an? (option|pair|item|part|row|gap)/,
    );
  }
});

test('a change keeps the fields that the form does not show', () => {
  let fields = {};
  const graph = { x: { from: 0, to: 9, numbers: 'pi' }, points: [{ at: [1, 1] }] };
  bind({ graph }, (changed) => (fields = changed))
    .inner('graph')
    .inner('x')
    .text('to')
    .onChange('<<b>>');
  expect(fields).toEqual({ graph: { ...graph, x: { ...graph.x, to: '<<b>>' } } });
});

test('gaps keep their answers when they are moved, added and removed', () => {
  const [first, second, third] = ['a', 'b', 'c'].map((answer) => ({
    type: 'text',
    prompt: {},
    key: { answer },
  }));
  expect(renumbered(['[[3]] [[0]]', '[[1]]'], [first!, second!, third!])).toEqual({
    texts: ['[[1]] [[2]]', '[[3]]'],
    pieces: [third, blankPiece('text'), first],
  });
});
