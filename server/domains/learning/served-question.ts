import { isDeepStrictEqual } from 'node:util';
import { typeset } from '#server/domains/curriculum/index.ts';
import { invalid } from '#shared/kit/errors.ts';
import type { Outcome, QuestionState } from '#shared/learning/question-state.ts';
import type { Fields, Marking } from '#shared/questions/question-type.ts';
import { questionType } from '#shared/questions/registry.ts';
import type { QuestionVariant } from '#shared/questions/variant.ts';

export interface Try {
  /** Null for "I don't know". */
  response: Fields | null;
  /** Null when a person marks it. */
  isCorrect: boolean | null;
  misconception: string | null;
  /** Only on a try that has just been made, which saves marking it again for its feedback. */
  marking?: Marking;
}

/** One student's variant of a question, with what they have done. It holds the key, so it stays on the server. */
export interface ServedQuestion {
  position: number;
  /** Filling a template takes time, and most work needs only the tries. */
  variant: () => QuestionVariant;
  triesAllowed: number;
  offersHints: boolean;
  tries: Try[];
  hintsUsed: number;
  selfGrade: string | null;
}

/** A question with one try and no hints, outside any run. */
export function askedOnce(variant: QuestionVariant): ServedQuestion {
  return {
    position: 0,
    variant: () => variant,
    triesAllowed: 1,
    offersHints: false,
    tries: [],
    hintsUsed: 0,
    selfGrade: null,
  };
}

export function outcomeOf({ tries, triesAllowed, selfGrade }: ServedQuestion): Outcome {
  const last = tries.at(-1);
  if (!last) return 'open';
  if (last.isCorrect === null) return selfGrade === null ? 'to-self-mark' : 'self-marked';
  if (last.isCorrect) return tries.length === 1 ? 'right' : 'right-on-retry';
  return last.response && tries.length < triesAllowed ? 'open' : 'wrong';
}

/** Marks a response, or says why it does not count as a try. */
export function judge(served: ServedQuestion, given: Fields | null): Try | { advice: string } {
  if (given === null) return { response: null, isCorrect: false, misconception: null };
  const variant = served.variant();
  const type = questionType(variant.type);
  const { data: response, success } = type.response.safeParse(given);
  if (!success) throw invalid({ response: 'That is not an answer to this kind of question.' });
  if (isDeepStrictEqual(response, served.tries.at(-1)?.response)) {
    return { advice: 'That is the answer you gave before. Change it, then check again.' };
  }
  const marking = type.mark(response, variant);
  if (marking.verdict === 'unreadable') return { advice: marking.feedback };
  return {
    response: response as Fields,
    isCorrect: marking.verdict === 'unjudged' ? null : marking.verdict === 'correct',
    misconception: (marking.verdict === 'incorrect' && marking.misconception) || null,
    marking,
  };
}

/** What the student may see now. */
export function stateOf(served: ServedQuestion): QuestionState {
  const variant = served.variant();
  const outcome = outcomeOf(served);
  const { response: lastResponse = null, marking } = served.tries.findLast(({ response }) => response) ?? {};
  return {
    position: served.position,
    type: variant.type,
    stemHtml: typeset.block(variant.stem),
    view: questionType(variant.type).present(variant.prompt, variant.seed, typeset) as Fields,
    tries: served.tries.length,
    outcome,
    lastResponse,
    ...feedbackOn(
      marking ?? (lastResponse ? questionType(variant.type).mark(lastResponse, variant) : undefined),
    ),
    hintsHtml: variant.hints.slice(0, served.hintsUsed).map((hint) => typeset.block(hint)),
    hintsLeft: served.offersHints && outcome === 'open' ? variant.hints.length - served.hintsUsed : 0,
    key: outcome === 'open' ? null : keyOf(variant, outcome),
    selfGrade: served.selfGrade,
  };
}

/** A question that is over, with its key and solution, for a teacher or after release. */
export function finishedState(variant: QuestionVariant, response: Fields | null = null): QuestionState {
  const marking = response ? questionType(variant.type).mark(response, variant) : undefined;
  const tries = [{ response, isCorrect: marking?.verdict === 'correct', misconception: null, marking }];
  const state = stateOf({ ...askedOnce(variant), tries });
  return {
    ...state,
    pieces: (marking && 'pieces' in marking && marking.pieces) || null,
    key: keyOf(variant, 'wrong'),
  };
}

export function feedbackOn(
  marking: Marking | undefined,
): Pick<QuestionState, 'feedbackHtml' | 'isNear' | 'pieces'> {
  const feedback =
    marking?.verdict === 'correct' || marking?.verdict === 'incorrect' ? marking.feedback : undefined;
  const { isNear = false, pieces = null } = marking?.verdict === 'incorrect' ? marking : {};
  return { feedbackHtml: feedback ? typeset.inline(feedback) : null, isNear, pieces };
}

export function keyOf(variant: QuestionVariant, outcome: Outcome): QuestionState['key'] {
  const type = questionType(variant.type);
  const isRight = outcome.startsWith('right');
  const rightAnswer = isRight ? undefined : type.rightAnswer?.(variant);
  return {
    rightResponse: type.rightResponse(variant) as Fields | null,
    rightAnswerHtml: rightAnswer ? typeset.inline(rightAnswer) : null,
    guide: (type.guide?.(variant.key) ?? []).map(({ grade, criteria }) => ({
      grade,
      criteriaHtml: typeset.inline(criteria),
    })),
    solutionHtml: isRight ? null : typeset.block(variant.solution),
  };
}
