import { draftFaults, limitedFor, questionFrom, typeset } from '#server/domains/curriculum/index.ts';
import { checked } from '#shared/kit/checked.ts';
import type { QuestionPreview, Trial } from '#shared/learning/preview-api.ts';
import type { QuestionDraft } from '#shared/questions/draft.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import { questionType } from '#shared/questions/registry.ts';
import { fillBlanks } from '#shared/questions/template/fill.ts';
import { drawValues } from '#shared/questions/template/variables.ts';
import { type QuestionVariant, variantOf } from '#shared/questions/variant.ts';
import { feedbackOn, keyOf } from './served-question.ts';

interface Wanted {
  question: QuestionDraft;
  seed: number;
  response?: Fields;
}

export function previewQuestion(teacherId: number, wanted: Wanted): Promise<QuestionPreview> {
  return limitedFor(teacherId, () => previewOf(wanted));
}

function previewOf({ question: draft, seed, response }: Wanted): QuestionPreview {
  const faults = draftFaults(draft);
  const variant = ifPossible(() => variantOf(questionFrom(draft), seed));
  const key = variant && ifPossible(() => keyOf(variant, 'wrong'));
  if (!key && faults.length === 0)
    faults.push('These random numbers do not work. Add a condition to avoid them.');
  return {
    faults,
    type: draft.type,
    ...shownOf(draft, seed),
    hintsHtml: variant?.hints.map((hint) => typeset.block(hint)) ?? [],
    key,
    trial: variant && response ? ifPossible(() => trialOf(variant, response)) : null,
  };
}

/** Needs no key, so that a teacher sees the question before they have given its answer. */
function shownOf(draft: QuestionDraft, seed: number): Pick<QuestionPreview, 'stemHtml' | 'view'> {
  const type = questionType(draft.type);
  const values = ifPossible(() => {
    const { template } = questionFrom(draft);
    return template ? drawValues(template, seed) : new Map();
  });
  if (!values) return { stemHtml: null, view: null };
  return {
    stemHtml: ifPossible(() => typeset.block(fillBlanks(draft.stem, values))),
    view: ifPossible(
      () => type.present(checked(type.prompt, fillBlanks(draft.prompt, values)), seed, typeset) as Fields,
    ),
  };
}

function trialOf(variant: QuestionVariant, given: Fields): Trial {
  const type = questionType(variant.type);
  const { data: response, success } = type.response.safeParse(given);
  const marking = success
    ? type.mark(response, variant)
    : ({ verdict: 'unreadable', feedback: 'That is not an answer to this kind of question.' } as const);
  const { feedbackHtml, isNear, pieces } = feedbackOn(marking);
  return {
    verdict: isNear ? 'near' : marking.verdict,
    feedbackHtml,
    advice: marking.verdict === 'unreadable' ? marking.feedback : null,
    misconception: (marking.verdict === 'incorrect' && marking.misconception) || null,
    pieces,
  };
}

/** Whatever stops it is among the draft's faults. */
function ifPossible<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}
