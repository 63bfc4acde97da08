import * as z from 'zod/mini';
import { id } from '#shared/kit/fields.ts';

/** Lowest first. Never a bare letter, since "E" is due to change its meaning. */
export const gradeSlugs = ['not-achieved', 'achieved', 'merit', 'excellence'] as const;

export const gradeSlug = z.enum(gradeSlugs);

export const markingMethod = z.enum(['points', 'grade-scores', 'holistic']);

export const paperItem = z.object({
  revisionId: id,
  /** With grade scores, the highest score that the question can show. */
  points: z.int().check(z.minimum(1), z.maximum(100)),
  allowsFiles: z.boolean(),
  /** What to practise if it goes badly. */
  subSkillId: z.nullable(id),
  /** Everyone gets its points, because it was faulty. */
  isVoid: z.optional(z.boolean()),
});

export const paperContent = z.object({
  instructions: z.string().check(z.maxLength(4000)),
  standardId: z.nullable(id),
  marking: markingMethod,
  /** The lowest totals for Achieved, Merit and Excellence. A paper marked by points may have none. */
  cutScores: z.array(z.int().check(z.minimum(1))).check(z.maxLength(3)),
  /** What a holistic paper must show for Achieved, Merit and Excellence. */
  guide: z.array(z.string().check(z.maxLength(2000))).check(z.maxLength(3)),
  hasOwnVariants: z.boolean(),
  items: z.array(paperItem).check(z.maxLength(60, 'A paper can have at most 60 questions.')),
});

export const security = z.object({
  asksFullScreen: z.boolean(),
  logsEvents: z.boolean(),
  snapshots: z.enum(['none', 'screen', 'camera']),
});

export const answerFile = z.object({
  id,
  name: z.string(),
  url: z.string(),
  bytes: z.int(),
  isImage: z.boolean(),
});

export const commentType = z.enum(['praise', 'feedback', 'comment', 'warning']);

const fraction = z.number().check(z.minimum(0), z.maximum(1));

export const annotation = z.object({
  type: commentType,
  text: z.string().check(z.trim(), z.minLength(1, 'Write the comment.'), z.maxLength(1000)),
  /** The words that it is about, and how many characters into the answer they start. */
  quote: z.optional(
    z.object({ text: z.string().check(z.maxLength(1000)), start: z.int().check(z.minimum(0)) }),
  ),
  /** A place on an attached image, or else on the drawing, as fractions of its width and height. */
  pin: z.optional(z.object({ x: fraction, y: fraction, fileId: z.nullable(id) })),
});

export type GradeSlug = z.output<typeof gradeSlug>;
export type PaperItem = z.output<typeof paperItem>;
export type PaperContent = z.output<typeof paperContent>;
export type Security = z.output<typeof security>;
export type AnswerFile = z.output<typeof answerFile>;
export type CommentType = z.output<typeof commentType>;
export type Annotation = z.output<typeof annotation>;

export function hasSecurity({ asksFullScreen, logsEvents, snapshots }: Security): boolean {
  return asksFullScreen || logsEvents || snapshots !== 'none';
}
