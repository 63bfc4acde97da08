import * as z from 'zod/mini';
import { id, moment } from '#shared/kit/fields.ts';
import { questionState, typeSpecific } from '#shared/learning/question-state.ts';

export const playerChannel = 'game-player';
export const hostChannel = 'game-host';

export const phase = z.enum(['lobby', 'countdown', 'question', 'answers', 'leaderboard', 'finished']);

const placing = z.object({ name: z.string(), score: z.int(), place: z.int() });

/** An option, or for a typed answer a kind of answer. It never holds anything that a student typed. */
const spreadRow = z.object({
  labelHtml: z.string(),
  count: z.int(),
  isCorrect: z.boolean(),
  misconception: z.nullable(z.string()),
});

/** What everyone in a game may see, and so all that its socket carries. */
export const stage = z.object({
  id,
  version: z.int(),
  phase,
  position: z.int(),
  length: z.int(),
  isPaused: z.boolean(),
  seconds: z.nullable(z.int()),
  millisecondsLeft: z.nullable(z.int()),
  /** It has its key only once it is closed. */
  question: z.nullable(questionState),
  spread: z.array(spreadRow),
  leaders: z.array(placing),
  teams: z.array(placing),
});

export const playerView = z.object({
  stage,
  name: z.string(),
  team: z.nullable(z.string()),
  score: z.int(),
  place: z.int(),
  rightCount: z.int(),
  askedCount: z.int(),
  /** Their answer to the question at `position`. Its marking is null until the question closes. */
  answer: z.nullable(
    z.object({
      position: z.int(),
      response: typeSpecific,
      marking: z.nullable(
        z.object({ isCorrect: z.boolean(), points: z.int(), feedbackHtml: z.nullable(z.string()) }),
      ),
    }),
  ),
  resultUrl: z.nullable(z.string()),
});

export const hostView = z.object({
  stage,
  pin: z.string(),
  answeredCount: z.int(),
  players: z.array(z.object({ id, name: z.string(), team: z.nullable(z.string()), isRemoved: z.boolean() })),
});

export const gameSummary = z.object({
  id,
  title: z.string(),
  createdAt: moment,
  isOver: z.boolean(),
  playerCount: z.int(),
});

export const openGame = z.object({ id, title: z.string(), classroomId: id, classroomName: z.string() });

export type Phase = z.output<typeof phase>;
export type Placing = z.output<typeof placing>;
export type SpreadRow = z.output<typeof spreadRow>;
export type Stage = z.output<typeof stage>;
export type PlayerView = z.output<typeof playerView>;
export type HostView = z.output<typeof hostView>;
export type GameSummary = z.output<typeof gameSummary>;
export type OpenGame = z.output<typeof openGame>;
