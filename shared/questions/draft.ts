// A question while it is being written: the stored shape, but free to be unfinished. Browsers import this.
import * as z from 'zod/mini';
import type { Fields } from './question-type.ts';
import type { QuestionTypeName } from './registry.ts';

export const questionTypeLabels: Record<QuestionTypeName, string> = {
  choice: 'Multiple choice',
  'multiple-choice': 'Choose all that apply',
  number: 'Number',
  quantity: 'Number with a unit',
  expression: 'Algebra',
  text: 'Word or phrase',
  matching: 'Matching',
  ordering: 'Put in order',
  gaps: 'Fill the gaps',
  table: 'Fill in a table',
  parts: 'Several parts',
  plot: 'Plot on a grid',
  written: 'Written answer',
  drawing: 'Drawing',
};

export const draftLimits = { characters: 30_000, hints: 10, variables: 40, constraints: 30 } as const;

const fields = z.record(z.string(), z.unknown());

/** A number stays as text while it is typed. */
const value = z.union([z.string(), z.number()]);
const range = z.object({ from: value, to: value, step: value, except: z.array(value) });
const pick = z.object({ oneOf: z.array(z.union([value, z.record(z.string(), value)])) });
const variable = z.tuple([z.string(), z.union([value, range, pick])]);

const template = z.object({
  variables: z.array(variable).check(z.maxLength(draftLimits.variables)),
  constraints: z.array(z.string()).check(z.maxLength(draftLimits.constraints)),
});

export const questionDraft = z
  .object({
    type: z
      .string()
      .check(z.refine((name) => Object.hasOwn(questionTypeLabels, name), 'Choose a type of question.')),
    stem: z.string(),
    prompt: fields,
    key: fields,
    hints: z.array(z.string()).check(z.maxLength(draftLimits.hints)),
    solution: z.string(),
    template: z.nullable(template),
  })
  .check(
    z.refine(
      (draft) => JSON.stringify(draft).length <= draftLimits.characters,
      'This question is too long. Split it into two.',
    ),
  );

export type QuestionDraft = z.output<typeof questionDraft>;
export type TemplateDraft = z.output<typeof template>;
export type VariableDraft = z.output<typeof variable>;
export type RangeDraft = z.output<typeof range>;
export type PickDraft = z.output<typeof pick>;

/** The fields that depend on the type. */
export type DraftBody = Pick<QuestionDraft, 'prompt' | 'key'>;

export function blankDraft(type: string): QuestionDraft {
  return { type, stem: '', ...blankBody(type), hints: [], solution: '', template: null };
}

export function blankBody(type: string): DraftBody {
  if (!Object.hasOwn(blanks, type)) throw new Error(`There is no question type "${type}".`);
  return { prompt: {}, key: {}, ...structuredClone(blanks[type as QuestionTypeName]) };
}

export function blankGraph(): Fields {
  return { kind: 'graph', alt: 'A grid with x and y axes.', x: { from: -6, to: 6 }, y: { from: -6, to: 6 } };
}

const guide = ['Achieved', 'Merit', 'Excellence'].map((grade) => ({ grade, criteria: '' }));
const numberPiece = { type: 'number', prompt: {} };

const blanks: Record<QuestionTypeName, Partial<DraftBody>> = {
  choice: { prompt: { options: ['', '', ''] } },
  'multiple-choice': { prompt: { options: ['', '', ''] } },
  number: {},
  quantity: {},
  expression: {},
  text: {},
  matching: { prompt: { items: ['', ''], options: ['', ''] }, key: { matches: [0, 1] } },
  ordering: { prompt: { items: ['', '', ''] }, key: { order: [0, 1, 2] } },
  gaps: { prompt: { text: '', pieces: [] }, key: { pieces: [] } },
  table: {
    prompt: {
      rows: [
        ['', '', ''],
        ['', '', '[[1]]'],
      ],
      pieces: [numberPiece],
    },
    key: { pieces: [{ key: {} }] },
  },
  parts: {
    prompt: { stems: ['', ''], pieces: [numberPiece, numberPiece] },
    key: { pieces: [{ key: {} }, { key: {} }] },
  },
  plot: { prompt: { graph: blankGraph() }, key: { answer: [['', '']] } },
  written: { key: { guide } },
  drawing: { key: { guide } },
};
