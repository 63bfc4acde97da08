import type { Fields } from '#shared/questions/question-type.ts';

/** What a student has done with one question so far. */
export interface Working {
  answer: Fields | null;
  isFlagged: boolean;
  hasFiles?: boolean;
  /** Changes when the answer is replaced from elsewhere, so that its view starts again. */
  edition?: number;
}

export function isAnswered({ answer, hasFiles = false }: Working): boolean {
  return answer !== null || hasFiles;
}
