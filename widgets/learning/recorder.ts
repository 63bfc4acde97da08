import { createContext } from 'react';
import { type GivenAnswer, learningApi, type RunUpdate } from '#shared/learning/api.ts';
import type { ActivityProgress } from '#shared/learning/progress.ts';
import type { QuestionState } from '#shared/learning/question-state.ts';
import { call } from '../runtime/api.ts';
import { sendReliably } from '../runtime/outbox.ts';

/** A run's question. */
interface Place {
  id: number;
  position: number;
}

/** Where the player sends what a student does. A preview supplies one that keeps nothing. */
export interface Recorder {
  keepsNothing?: boolean;
  answer(place: Place, given: GivenAnswer): Promise<RunUpdate>;
  selfMark(place: Place, grade: string): Promise<RunUpdate>;
  hint(place: Place, hintNumber: number): Promise<QuestionState>;
  solution?: (place: Place) => Promise<string>;
  complete?: (activityId: number) => Promise<ActivityProgress>;
  saveVideoPosition?: (activityId: number, seconds: number) => Promise<unknown>;
}

export const Recording = createContext<Recorder>({
  answer: (place, given) => sendReliably(learningApi.answer, { ...place, ...given }),
  selfMark: (place, grade) => sendReliably(learningApi.selfMark, { ...place, grade }),
  hint: (place, hintNumber) => call(learningApi.hint, { ...place, hintNumber }),
  solution: async (place) => (await call(learningApi.solution, place)).html,
  complete: (id) => sendReliably(learningApi.complete, { id }),
  saveVideoPosition: (id, seconds) => call(learningApi.saveVideoPosition, { id, seconds }),
});
