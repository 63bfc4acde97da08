// An activity while it is being written, free to be unfinished.
import * as z from 'zod/mini';
import { mediaName } from '#shared/curriculum/media.ts';
import { type ActivityOutline, activityType } from '#shared/curriculum/outline.ts';
import { blankDraft, type QuestionDraft, questionDraft } from '#shared/questions/draft.ts';

export const documentLimits = {
  title: 120,
  text: 100_000,
  questions: 100,
  cards: 200,
  attachments: 10,
} as const;

const short = z.string().check(z.maxLength(documentLimits.title));
const side = z.string().check(z.maxLength(2000));
const upTo = (most: number): z.ZodMiniNumberFormat => z.int().check(z.minimum(0), z.maximum(most));

const entry = z.object({
  /** Its identity through every edit, which students' answers follow. */
  slug: z.string().check(z.regex(/^[a-z\d]+(-[a-z\d]+)*$/), z.maxLength(100)),
  /** The second at which a video stops to ask it. */
  at: z.number().check(z.minimum(0), z.maximum(86_400)),
  /** Its line in a paper's marking schedule: a grade's slug, and what a right answer shows. */
  schedule: z.optional(z.object({ grade: short, evidence: side })),
  question: questionDraft,
});

export const activityDocument = z.object({
  type: activityType,
  title: short,
  minutes: upTo(600),
  text: z.string().check(z.maxLength(documentLimits.text)),
  /** How many questions one go at a quiz has. 0 is each of them once. */
  ask: upTo(documentLimits.questions),
  attachments: z
    .array(z.object({ title: short, file: mediaName }))
    .check(z.maxLength(documentLimits.attachments)),
  cards: z.array(z.object({ front: side, back: side })).check(z.maxLength(documentLimits.cards)),
  url: side,
  isEmbedded: z.boolean(),
  video: z.nullable(mediaName),
  captions: z.nullable(mediaName),
  questions: z.array(entry).check(
    z.maxLength(documentLimits.questions),
    z.refine(
      (entries) => new Set(entries.map(({ slug }) => slug)).size === entries.length,
      'Two questions have one slug.',
    ),
  ),
});

export type ActivityDocument = z.output<typeof activityDocument>;
export type QuestionEntry = z.output<typeof entry>;
type Type = ActivityOutline['type'];

/** The type of question that each kind of activity starts with. The others hold none. */
export const firstQuestionTypes: Partial<Record<Type, string>> = {
  quiz: 'choice',
  question: 'number',
  matching: 'matching',
  task: 'written',
  paper: 'number',
  video: 'choice',
};

export function blankDocument(type: Type, title: string): ActivityDocument {
  const first = type !== 'video' && firstQuestionTypes[type];
  return {
    type,
    title,
    minutes: 5,
    text: '',
    ask: 0,
    attachments: [],
    cards: type === 'flashcards' ? [{ front: '', back: '' }] : [],
    url: '',
    isEmbedded: false,
    video: null,
    captions: null,
    questions: first ? [newEntry(blankDraft(first))] : [],
  };
}

export function newEntry(question: QuestionDraft, at = 0): QuestionEntry {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return { slug: `q-${random.toString(36)}`, at, question };
}
