import * as z from 'zod/mini';
import { questionTypeNames } from '#shared/questions/registry.ts';
import { writtenVariables } from '#shared/questions/template/variables.ts';
import type { Cue } from './captions.ts';

const slug = z.string().check(z.regex(/^[a-z\d]+(-[a-z\d]+)*$/, 'Use lower-case words joined by hyphens'));
const text = z.string().check(z.trim(), z.minLength(1));
const positive = z.int().check(z.minimum(1));

function listOf<Item extends z.ZodMiniType<{ slug: string }>>(item: Item): z.ZodMiniArray<Item> {
  const differ = (items: { slug: string }[]): boolean =>
    new Set(items.map((each) => each.slug)).size === items.length;
  return z.array(item).check(z.minLength(1), z.refine(differ, 'Two slugs are the same'));
}

const standard = z.strictObject({
  number: z.string().check(z.regex(/^\w+$/)),
  name: text,
  title: text,
  credits: positive.check(z.maximum(120)),
  mode: z.enum(['internal', 'external']),
  /** Three steps of difficulty take the place of grades. */
  steps: z._default(z.boolean(), false),
  skills: z._default(z.array(slug), []),
});

const university = z.strictObject({
  slug,
  name: text,
  demoOnly: z._default(z.boolean(), false),
  courses: z._default(
    listOf(z.strictObject({ slug, code: text, name: text, standards: z._default(z.array(standard), []) })),
    [],
  ),
});

export const curriculumFile = z.strictObject({
  slug,
  name: text,
  levels: listOf(z.strictObject({ id: positive, slug, name: text })),
  grades: listOf(z.strictObject({ slug, name: text })),
  subjects: z.array(z.strictObject({ slug, name: text, level: slug, standards: z.array(standard) })),
  universities: z._default(listOf(university), []),
});

const activityFileName = z.string().check(z.regex(/^[a-z\d-]+\.(md|yaml)$/));

export const skillFile = z.strictObject({
  title: text,
  summary: z._default(z.string().check(z.trim()), ''),
  prerequisites: z._default(z.array(slug), []),
  collections: listOf(
    z.strictObject({
      slug,
      title: text,
      grade: slug,
      activities: z.array(activityFileName).check(z.minLength(1)),
    }),
  ),
});

const fileName = z.string().check(z.regex(/^[a-z\d-]+\.[a-z\d]+$/, 'Use a plain file name in lower case'));

export const notesHeading = z.strictObject({
  title: text,
  minutes: positive,
  attachments: z._default(z.array(z.strictObject({ title: text, file: fileName })), []),
});

/** A question's other fields belong to its type's prompt and key. */
const question = z.looseObject({
  slug,
  type: z.enum(questionTypeNames),
  variables: z.optional(writtenVariables),
  constraints: z._default(z.array(text), []),
  stem: text,
  hints: z._default(z.array(text), []),
  solution: z._default(z.string().check(z.trim()), ''),
});

export const sampleFile = z.extend(question, { title: z.optional(text) });

export const secureFileName = 'secure.yaml';

export const secureFile = listOf(z.extend(question, { grade: slug }));

const heading = { title: text, minutes: positive, text: z.optional(text) };

export const activityFile = z.discriminatedUnion('type', [
  z.strictObject({
    ...heading,
    type: z.literal('quiz'),
    ask: z.optional(positive),
    questions: listOf(question),
  }),
  z.strictObject({
    ...heading,
    type: z.literal('question'),
    questions: listOf(question).check(z.maxLength(1)),
  }),
  z.strictObject({ ...heading, type: z.enum(['matching', 'task']), questions: listOf(question) }),
  z.strictObject({
    ...heading,
    type: z.literal('paper'),
    questions: listOf(z.extend(question, { grade: slug, schedule: text })),
  }),
  z.strictObject({
    ...heading,
    type: z.literal('flashcards'),
    cards: z.array(z.strictObject({ front: text, back: text })).check(z.minLength(1)),
  }),
  z.strictObject({
    ...heading,
    type: z.literal('generic'),
    url: z.url({ protocol: /^https$/, hostname: z.regexes.domain, error: 'Use an https address' }),
    embed: z._default(z.boolean(), false),
  }),
  z.strictObject({
    ...heading,
    type: z.literal('video'),
    video: fileName,
    captions: fileName,
    questions: z._default(listOf(z.extend(question, { at: z.number().check(z.positive()) })), []),
  }),
]);

/** What an activity holds besides its text and questions. Paths are within the library. */
export interface ActivityContent {
  /** How many questions a run of a quiz has. Templates come round again with new numbers. */
  ask?: number;
  attachments?: { title: string; path: string }[];
  cards?: { front: string; back: string }[];
  link?: { url: string; isEmbedded: boolean };
  /** For each of a paper's questions: its grade's slug, and what a right answer shows. */
  schedule?: { grade: string; evidence: string }[];
  video?: { path: string; captionsPath: string; transcript: Cue[]; checkpoints: number[] };
}

export type CurriculumFile = z.output<typeof curriculumFile>;
export type WrittenStandard = z.output<typeof standard>;
export type WrittenActivity = z.output<typeof activityFile>;
export type WrittenQuestion = z.output<typeof question>;
