import * as z from 'zod/mini';
import { moment } from '#shared/kit/fields.ts';
import { questionState, typeSpecific } from './question-state.ts';

/** A question as one student met it, with each of their tries. */
export const pastAnswer = z.object({
  answeredAt: moment,
  gradeName: z.string(),
  hintsUsed: z.int(),
  /** As it stood after the first try, which is the one that counts. */
  question: questionState,
  misconception: z.nullable(z.string()),
  secondTry: z.nullable(z.object({ response: z.nullable(typeSpecific), isCorrect: z.boolean() })),
});

export type PastAnswer = z.output<typeof pastAnswer>;
