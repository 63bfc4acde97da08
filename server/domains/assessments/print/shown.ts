import type { Typesetter } from '#shared/questions/question-type.ts';
import { questionType, type QuestionTypeName, type QuestionTypes } from '#shared/questions/registry.ts';
import type { QuestionVariant } from '#shared/questions/variant.ts';

export type ViewOf<Name extends QuestionTypeName> = ReturnType<QuestionTypes[Name]['present']>;
export type ResponseOf<Name extends QuestionTypeName> = Parameters<QuestionTypes[Name]['mark']>[0];

/** A question, or a piece of one, in the order that the student meets it. Its `html` is still Markdown. */
export interface Shown {
  type: string;
  view: unknown;
}

const asWritten: Typesetter = { block: String, inline: String, spoken: String };

export function shown({ type, prompt, seed }: Pick<QuestionVariant, 'type' | 'prompt' | 'seed'>): Shown {
  return { type, view: questionType(type).present(prompt, seed, asWritten) };
}

/** Undefined where there is no answer, or none that fits the type. */
export function responseTo({ type }: Shown, answer: unknown): unknown {
  return questionType(type).response.safeParse(answer).data;
}
