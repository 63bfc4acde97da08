import { parseSample, samples } from '#server/domains/curriculum/library/samples.ts';
import { questionType } from '#shared/questions/registry.ts';
import { variantOf } from '#shared/questions/variant.ts';

export const sampleVariants = [...samples().values()].map(({ question }) => variantOf(question, 1));

export const sample = (name) => variantOf(samples().get(name)!.question, 1);

export const authored = (fields) =>
  variantOf(
    parseSample(JSON.stringify({ type: 'text', stem: 'Ask', solution: 'Tell', answer: 'Key', ...fields }))
      .question,
    1,
  );

export const paperOf = (variants, rest = {}) => ({
  title: 'Algebra practice exam',
  facts: 'Algebra 91261 · 24 marks',
  instructions: 'Answer every question.\nShow your working.',
  questions: variants.map((variant) => ({ variant, worth: '2 marks' })),
  schedule: null,
  ...rest,
});

export const scriptOf = (answers, rest = {}) => ({
  title: 'Algebra practice exam',
  studentName: 'Tāne Pōtae',
  facts: ['12 Maths', 'Merit, 17 of 24'],
  comment: 'Ka pai. Check your signs.',
  answers: answers.map((answer) => ({
    worth: '2 marks',
    answer: null,
    mark: '1 of 2',
    comment: '',
    annotations: [],
    files: [],
    ...answer,
  })),
  ...rest,
});

const byHand = {
  written: {
    blocks: [
      {
        kind: 'paragraph',
        spans: [{ text: 'Let them be ' }, { maths: '2n - 1' }, { text: ' and the next', isBold: true }],
      },
      { kind: 'numbered', spans: [{ text: 'Expand ', isItalic: true }, { maths: '(2n + 1)^2/sqrt(4)' }] },
      { kind: 'bullet', spans: [{ maths: '8n +* (' }] },
    ],
  },
  drawing: {
    marks: [
      {
        tool: 'pen',
        colour: 'blue',
        points: Array.from({ length: 21 }, (_, step) => [110 + 8 * step, 244 - 2 * (step - 10) ** 2]),
      },
      { tool: 'pen', colour: 'red', points: [[20, 20]] },
      {
        tool: 'ellipse',
        colour: 'green',
        points: [
          [170, 230],
          [210, 260],
        ],
      },
      { tool: 'text', colour: 'purple', points: [[220, 245]], text: 'vertex <b>&' },
    ],
  },
};

export const rightAnswer = (variant) =>
  questionType(variant.type).rightResponse(variant) ?? byHand[variant.type];

/** A mistake that the author foresaw, or else an answer that points outside the question. */
export const wrongAnswer = (variant) =>
  questionType(variant.type).mistakenResponses?.(variant)[0] ??
  { written: { blocks: [] }, drawing: { marks: [] } }[variant.type] ?? {
    text: '42',
    choice: 99,
    choices: [-1],
    matches: [1, null, 99],
    order: [1, 99, 0],
    points: [
      [1e300, 0],
      [0, 0],
    ],
    pieces: [{ text: '42' }, null],
  };
