import { tooLarge } from '#shared/kit/errors.ts';
import { counted } from '#shared/kit/text.ts';
import type { TemplateDraft } from '#shared/questions/draft.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import type { Reading } from './reading.ts';

const mostQuestions = 1000;

/** A question's type, with that type's fields as the library writes them. */
export type Body = { type: string } & Fields;

export interface Found {
  stem: string;
  body: Body;
  template?: TemplateDraft;
}

/** A question that has been found in a file, and not yet read. */
export interface Entry {
  /** Like "Question 3" or "Row 12". */
  position: string;
  name: string;
  category: string | null;
  read: (reading: Reading) => Found;
}

/** Why one question cannot be carried over, in a teacher's words. The rest of the file still is. */
export class LeftOut extends Error {}

export function leaveOut(reason: string): never {
  throw new LeftOut(reason);
}

export function refuseTooMany(count: number): void {
  if (count <= mostQuestions) return;
  throw tooLarge(
    `That file is over the limit of ${counted(mostQuestions, 'question')}. Split it into smaller files.`,
  );
}

export function placeOf(position: string, name: string): string {
  return name && name !== position ? `${position}, ${name}` : position;
}
