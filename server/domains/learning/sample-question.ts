import { samples, typeset } from '#server/domains/curriculum/index.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { type GivenAnswer, type MarkedAnswer, triesPerQuestion } from '#shared/learning/api.ts';
import type { QuestionState } from '#shared/learning/question-state.ts';
import { variantOf } from '#shared/questions/variant.ts';
import { askedOnce, judge, type ServedQuestion, stateOf, type Try } from './served-question.ts';

export function sampleQuestion(name: string): QuestionState {
  return stateOf(servedSample(name, 0));
}

/** Nothing is stored, so the browser's word is taken for how many tries have gone. */
export function answerSample(name: string, { tryNumber, response }: GivenAnswer): MarkedAnswer {
  const served = servedSample(name, tryNumber - 1);
  const result = judge(served, response);
  if ('advice' in result) return { question: sampleQuestion(name), advice: result.advice };
  const state = stateOf({ ...served, tries: [...served.tries, result] });
  const key = state.key && { ...state.key, solutionHtml: typeset.block(served.variant().solution) };
  return { question: { ...state, key }, advice: null };
}

function servedSample(name: string, triesGone: number): ServedQuestion {
  const variant = variantOf(orNotFound(samples().get(name)).question, 1);
  const gone: Try = { response: null, isCorrect: false, misconception: null };
  const tries = Array.from({ length: triesGone }, () => gone);
  return { ...askedOnce(variant), triesAllowed: triesPerQuestion, tries };
}
