import * as z from 'zod/mini';
import { questionDraft } from '#shared/questions/draft.ts';

export const fileQuestion = z.object({
  /** The name that the file gave it, or else its place, like "Question 3". */
  name: z.string(),
  category: z.nullable(z.string()),
  question: questionDraft,
});

/** Something that could not be carried over as it was. */
export const fileProblem = z.object({
  /** Where it is, like "Question 3, Photosynthesis" or "Row 12". */
  place: z.string(),
  message: z.string(),
  /** Otherwise the question came over, with the change that the message names. */
  isLeftOut: z.boolean(),
});

export const exportFormat = z.enum(['gift', 'moodle-xml']);

export type FileQuestion = z.output<typeof fileQuestion>;
export type FileProblem = z.output<typeof fileProblem>;
export type ExportFormat = z.output<typeof exportFormat>;
