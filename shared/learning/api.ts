import * as z from 'zod/mini';
import { activityOutline, grade } from '#shared/curriculum/outline.ts';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id } from '#shared/kit/fields.ts';
import { mastery } from './mastery.ts';
import { activityProgress } from './progress.ts';
import { questionState, typeSpecific } from './question-state.ts';

export const triesPerQuestion = 2;

export const run = z.object({
  id,
  kind: z.enum(['activity', 'review', 'placement', 'mistakes', 'test', 'live-game', 'study-game']),
  offersTutor: z.optional(z.boolean()),
  /** A placement check chooses each question after the last, so it can be longer than `questions` is yet. */
  length: z.int(),
  questions: z.array(questionState),
});

export const video = z.object({
  url: z.string(),
  captionsUrl: z.string(),
  transcript: z.array(z.object({ start: z.number(), text: z.string() })),
  /** The second at which each of the run's questions is asked. */
  checkpoints: z.array(z.number()),
  resumeAt: z.int(),
});

export const flashcard = z.object({ frontHtml: z.string(), backHtml: z.string() });

export const playableActivity = z.extend(activityOutline, {
  html: z.nullable(z.string()),
  run: z.nullable(run),
  attachments: z.array(z.object({ title: z.string(), url: z.string() })),
  cards: z.array(flashcard),
  link: z.nullable(z.object({ url: z.string(), isEmbedded: z.boolean() })),
  video: z.nullable(video),
  /** A paper's marking schedule, with a line for each question. */
  schedule: z.array(z.object({ grade, evidenceHtml: z.string() })),
});

/** A test under way. Each question's `lastResponse` is its saved answer, and nothing is marked yet. */
export const openTest = z.object({
  run,
  /** By position: the version of the saved answer, and why it cannot be read if it cannot. */
  saved: z.array(z.object({ version: z.int(), advice: z.nullable(z.string()) })),
  millisecondsGone: z.int(),
  secondsLeft: z.nullable(z.int()),
});

const position = z.int().check(z.minimum(0), z.maximum(1000));

const givenAnswer = {
  tryNumber: z.int().check(z.minimum(1), z.maximum(triesPerQuestion)),
  /** Null is "I don't know", which ends the question. */
  response: z.nullable(typeSpecific),
};

/** What to fix, when a response could not be read. No try was used. */
const advice = z.nullable(z.string());

const markedAnswer = z.object({ question: questionState, advice });

const runUpdate = z.extend(markedAnswer, {
  /** Present once the run has completed its activity. */
  progress: z.nullable(activityProgress),
  /** Present when this was a first try. */
  mastery: z.nullable(mastery),
  /** The question that a placement check has chosen next. */
  following: z.nullable(questionState),
});

export interface GivenAnswer {
  tryNumber: number;
  response: Record<string, unknown> | null;
}

export type MarkedAnswer = z.output<typeof markedAnswer>;
export type RunUpdate = z.output<typeof runUpdate>;
export type RunState = z.output<typeof run>;
export type OpenTest = z.output<typeof openTest>;
export type PlayableActivity = z.output<typeof playableActivity>;

export const learningApi = {
  activity: endpoint({
    method: 'GET',
    path: '/ncea/modules/activity/{id}',
    summary: "Open an activity: its content, and the member's latest run of its questions",
    input: { id },
    output: playableActivity,
  }),
  complete: endpoint({
    method: 'POST',
    path: '/ncea/modules/activity/{id}/complete',
    summary: 'Record that an activity was done. Safe to repeat. A quiz is completed only by its answers',
    input: { id },
    output: activityProgress,
  }),
  restartQuiz: endpoint({
    method: 'POST',
    path: '/ncea/modules/activity/{id}/restart',
    summary: 'Start a new run of a finished quiz, or return the unfinished run',
    input: { id },
    output: run,
  }),
  saveVideoPosition: endpoint({
    method: 'POST',
    path: '/ncea/modules/activity/{id}/position',
    summary: 'Remember where to resume a video',
    input: { id, seconds: z.int().check(z.minimum(0), z.maximum(86_400)) },
    output: done,
  }),
  answer: endpoint({
    method: 'POST',
    path: '/ncea/modules/quiz-run/{id}/answer',
    summary: 'Mark and store an answer. `tryNumber` counts from 1; repeating one changes nothing',
    input: { id, position, ...givenAnswer },
    output: runUpdate,
  }),
  hint: endpoint({
    method: 'POST',
    path: '/ncea/modules/quiz-run/{id}/hint',
    summary: 'Reveal the hints up to `hintNumber`. A first try after a hint does not count towards secure',
    input: { id, position, hintNumber: z.int().check(z.minimum(1), z.maximum(100)) },
    output: questionState,
  }),
  solution: endpoint({
    method: 'GET',
    path: '/ncea/modules/quiz-run/{id}/solution',
    summary: 'The worked solution of a question that the student has finished with',
    input: { id, position },
    output: z.object({ html: z.string() }),
  }),
  selfMark: endpoint({
    method: 'POST',
    path: '/ncea/modules/quiz-run/{id}/self-mark',
    summary:
      "Record the grade in the guide that a student gives their own written or drawn answer, or 'Not yet'",
    input: { id, position, grade: z.string().check(z.maxLength(80)) },
    output: runUpdate,
  }),
  startTest: endpoint({
    method: 'POST',
    path: '/ncea/practice-tests',
    summary: 'Build a practice test from some standards. Without `minutes` it is untimed',
    input: {
      standards: z.array(id).check(z.minLength(1, 'Choose at least one standard.'), z.maxLength(20)),
      length: z.int().check(z.minimum(3), z.maximum(30)),
      minutes: z.optional(z.int().check(z.minimum(1), z.maximum(180))),
    },
    output: z.object({ id, url: z.string() }),
  }),
  saveTestAnswer: endpoint({
    method: 'POST',
    path: '/ncea/practice-tests/{id}/answer',
    summary: 'Keep an answer, unmarked, unless one with the same or a higher `version` is kept already',
    input: { id, position, version: id, response: z.nullable(typeSpecific) },
    output: z.object({ advice }),
  }),
  handInTest: endpoint({
    method: 'POST',
    path: '/ncea/practice-tests/{id}/hand-in',
    summary: 'Mark a practice test. Safe to repeat',
    input: { id },
    output: z.object({ url: z.string() }),
  }),
  answerSample: endpoint({
    method: 'POST',
    path: '/ncea/sample-question/answer',
    summary: 'Mark an answer to a public sample question, storing nothing',
    input: { name: z._default(z.string(), 'home'), ...givenAnswer },
    output: markedAnswer,
  }),
};
