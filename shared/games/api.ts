import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id } from '#shared/kit/fields.ts';
import { questionState, typeSpecific } from '#shared/learning/question-state.ts';
import { teamNames } from './rules.ts';
import { gameSummary, hostView, openGame, phase, playerView } from './schemas.ts';

const between = (least: number, most: number): z.ZodMiniNumberFormat =>
  z.int().check(z.minimum(least), z.maximum(most));

const position = between(0, 100);
const advice = z.nullable(z.string());

export const gamesApi = {
  ofClass: endpoint({
    method: 'GET',
    path: '/schools/classrooms/{id}/games',
    summary: "A class's latest 100 games, newest first",
    input: { id },
    output: z.array(gameSummary),
  }),
  skills: endpoint({
    method: 'GET',
    path: '/schools/classrooms/{id}/game-skills',
    summary: "The skills of a class's standards that have questions fit for a game",
    input: { id },
    output: z.array(
      z.object({ id, label: z.string(), skills: z.array(z.object({ id, title: z.string() })) }),
    ),
  }),
  start: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/games',
    summary:
      "Open a game's lobby, and end any game that the class has on. 0 `seconds` is no timer, and 0 `teams` solo",
    input: {
      id,
      skills: z.array(id).check(z.minLength(1, 'Choose at least one skill.'), z.maxLength(100)),
      length: z._default(between(1, 30), 10),
      /** How many grades to draw on, from the lowest. */
      grades: z._default(between(1, 3), 1),
      seconds: z._default(
        between(0, 600).check(z.refine((value) => value === 0 || value >= 5, 'Allow at least 5 seconds.')),
        60,
      ),
      teams: z._default(
        between(0, teamNames.length).check(z.refine((value) => value !== 1, 'Make at least two teams.')),
        0,
      ),
      hasSpeedBonus: z._default(z.boolean(), true),
    },
    output: z.object({ id }),
  }),
  hostView: endpoint({
    method: 'GET',
    path: '/games/{id}/host',
    summary: 'A game as its host sees it',
    input: { id },
    output: hostView,
  }),
  control: endpoint({
    method: 'POST',
    path: '/games/{id}/host',
    summary:
      'Move a game on, pause, resume or end it, or skip its question. `next` and `skip` do nothing if it has left `position` and `phase`',
    input: { id, action: z.enum(['next', 'pause', 'resume', 'skip', 'end']), position, phase },
    output: hostView,
  }),
  setRemoved: endpoint({
    method: 'POST',
    path: '/games/{id}/host/players',
    summary: 'Take a player out of a game, or let them back in',
    input: { id, playerId: id, isRemoved: z.boolean() },
    output: hostView,
  }),
  open: endpoint({
    method: 'GET',
    path: '/games/open',
    summary: "The games that are on in a student's classes",
    input: {},
    output: z.array(openGame),
  }),
  findByPin: endpoint({
    method: 'POST',
    path: '/games/pin',
    summary: "Find the game of one of a student's classes by its PIN",
    input: { pin: z.string().check(z.maxLength(20)) },
    output: z.object({ id }),
  }),
  join: endpoint({
    method: 'POST',
    path: '/games/{id}/player',
    summary: 'Join a game. Safe to repeat',
    input: { id },
    output: done,
  }),
  playerView: endpoint({
    method: 'GET',
    path: '/games/{id}/player',
    summary: 'A game as one of its players sees it',
    input: { id },
    output: playerView,
  }),
  answer: endpoint({
    method: 'POST',
    path: '/games/{id}/player/answer',
    summary: 'Answer the open question. The first answer that can be read stands; any other gets `advice`',
    input: { id, position, response: typeSpecific },
    output: z.object({ advice }),
  }),
  answerDemo: endpoint({
    method: 'POST',
    path: '/study-game/answer',
    summary: "Mark an answer in a visitor's study game. Nothing is stored",
    input: { ticket: z.string().check(z.maxLength(500)), response: z.nullable(typeSpecific) },
    output: z.object({ question: questionState, advice }),
  }),
};
