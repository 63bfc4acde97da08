import { errorMessage } from '#server/platform/operator-error.ts';
import { questionType } from '#shared/questions/registry.ts';
import { splitFields } from '#shared/questions/split.ts';
import type { Question } from '#shared/questions/variant.ts';
import type { WrittenQuestion } from './format.ts';

export type LibraryQuestion = Question & { slug: string };

export function parseQuestion({
  slug,
  type,
  stem,
  hints,
  solution,
  variables,
  constraints,
  ...fields
}: WrittenQuestion): Question {
  try {
    const template = variables ? { variables: Object.entries(variables), constraints } : null;
    return { type, stem, hints, solution, template, ...splitFields(questionType(type), fields) };
  } catch (cause) {
    throw new Error(`${slug}: ${errorMessage(cause)}`, { cause });
  }
}
