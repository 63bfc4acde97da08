import * as z from 'zod/mini';
import { id } from '#shared/kit/fields.ts';
import { widget } from '#shared/kit/widget.ts';
import { run } from '#shared/learning/api.ts';
import { hostView, playerView } from './schemas.ts';

/** With neither view, the student has yet to join. */
export const liveGameWidget = widget('websocket-game', {
  id,
  title: z.string(),
  classUrl: z.string(),
  host: z.optional(z.object({ view: hostView, siteUrl: z.string() })),
  player: z.optional(playerView),
});

export const gamePinWidget = widget('game-pin', { pin: z.optional(z.string()) });

/** A visitor's round has a ticket for each question, and its best score is kept on the device. */
export const studyGameWidget = widget('exam-study-game-demo', {
  run,
  tickets: z.optional(z.array(z.string())),
  best: z.int(),
});
