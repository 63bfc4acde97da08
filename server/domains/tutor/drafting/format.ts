// What the model is asked to write, and how its reply becomes a studio document.
import * as z from 'zod/mini';
import { checked } from '#shared/kit/checked.ts';
import { storable } from '#shared/kit/documents.ts';
import { line } from '#shared/kit/fields.ts';
import { blankBody, type QuestionDraft, questionDraft } from '#shared/questions/draft.ts';
import { written } from '#shared/questions/fields.ts';
import { questionType } from '#shared/questions/registry.ts';
import { splitFields } from '#shared/questions/split.ts';
import { documentLimits } from '#shared/studio/activity-fields.ts';

export const formats = {
  notes: `{"title": "…", "markdown": "…"}
The notes are 150 to 350 words: the idea, the method, one worked example and the commonest slip. Headings start with ##.`,
  questions: `{"title": "…", "questions": [{"type": "…", "stem": "…", "answer": …, "hints": ["…"], "solution": "…", "mistakes": [{"answer": …, "name": "…", "feedback": "…"}]}]}
Each type has its own kind of answer, which a mistake's answer shares:
- "choice": also give "options", a list of texts. The answer is the right option's number, from 1.
- "number": like "0.75" or "3/4".
- "quantity": a number and a unit, like "9.8 m/s^2".
- "expression": as a student types it, like "(x + 2)(x - 3)". Also give "form": "algebra", "factorised", "expanded" or "simplified".
- "text": a word or a short phrase.
A mistake is a wrong answer that students really give, with a short name for teachers and feedback that does not reveal the answer.`,
};

const title = line('this is missing', documentLimits.title);
const text = z.string().check(z.trim(), z.minLength(1), z.maxLength(documentLimits.text));

const notesReply = z.object({ title, markdown: text });
const questionsReply = z.object({ title, questions: z.array(z.unknown()).check(z.minLength(1)) });

const question = z.object({
  type: z.enum(['choice', 'number', 'quantity', 'expression', 'text']),
  stem: text,
  options: z.optional(z.array(written)),
  form: z.optional(z.string()),
  answer: written,
  hints: z._default(z.array(text), []),
  solution: text,
  mistakes: z._default(z.array(z.object({ answer: written, name: text, feedback: text })), []),
});

export function readNotes(reply: string): z.output<typeof notesReply> {
  return checked(notesReply, jsonIn(reply));
}

export function readQuestions(reply: string): z.output<typeof questionsReply> {
  return checked(questionsReply, jsonIn(reply));
}

export function asDraft(given: unknown): QuestionDraft {
  const { type, stem, hints, solution, options, form, answer, mistakes } = checked(question, given);
  const stored = (value: string): string | number => (type === 'choice' ? Number(value) : value);
  const { prompt, key } = splitFields(questionType(type), {
    ...(type === 'choice' && { options }),
    ...(type === 'expression' && form && { form }),
    answer: stored(answer),
    mistakes: mistakes.map((mistake) => ({ ...mistake, answer: stored(mistake.answer) })),
  });
  const blank = blankBody(type);
  const body = { prompt: { ...blank.prompt, ...prompt }, key: { ...blank.key, ...key } };
  return checked(questionDraft, { type, stem, hints, solution, template: null, ...body });
}

/** Models often put a fence or a sentence round it. */
function jsonIn(reply: string): unknown {
  try {
    return storable(JSON.parse(reply.slice(reply.indexOf('{'), reply.lastIndexOf('}') + 1)));
  } catch (cause) {
    throw new Error('The reply was not valid JSON.', { cause });
  }
}
