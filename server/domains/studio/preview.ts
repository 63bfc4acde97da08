import { randomInt } from 'node:crypto';
import { catalogue, limitedFor, questionFrom, typeset } from '#server/domains/curriculum/index.ts';
import { judge, playable, type ServedQuestion, stateOf } from '#server/domains/learning/index.ts';
import type { Member } from '#server/platform/sessions.ts';
import { mediaUrl } from '#shared/curriculum/media.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, orNotFound } from '#shared/kit/errors.ts';
import { largestId } from '#shared/kit/fields.ts';
import { inTurn } from '#shared/kit/lists.ts';
import { type MarkedAnswer, type PlayableActivity, triesPerQuestion } from '#shared/learning/api.ts';
import { variantOf } from '#shared/questions/variant.ts';
import type { ActivityDocument } from '#shared/studio/activity-fields.ts';
import type { editingApi } from '#shared/studio/editing-api.ts';
import { faultsIn } from './checks.ts';
import { lessonFrom } from './documents.ts';
import { draftOf } from './drafts.ts';

type Tried = ParsedInputOf<typeof editingApi.tryQuestion>;

/** The run is stored nowhere, so its id is its seed, and the browser sends that back with every try. */
export async function playableDraft(
  member: Member,
  id: number,
): Promise<PlayableActivity | { faults: string[] }> {
  const { document, published } = await draftOf(id);
  const faults = await faultsIn(document, published, { member, isForLibrary: false });
  if (faults.length > 0) return { faults };
  const { type, title, minutes, markdown, content, questions } = await lessonFrom(document);
  const seed = randomInt(1, largestId);
  const length = content.ask ?? questions.length;
  return limitedFor(member.id, () => {
    const states = Array.from({ length }, (_, position) => stateOf(served(document, position, seed)));
    const run = length > 0 ? { id: seed, kind: 'activity' as const, length, questions: states } : null;
    return playable(
      { id, type, title, minutes },
      { ...content, markdown },
      { grades: catalogue().grades, run, resumeAt: 0, urlOf: mediaUrl },
    );
  });
}

export async function tryQuestion(
  member: Member,
  { id, position, seed, responses, hintsUsed }: Tried,
): Promise<MarkedAnswer> {
  const { document } = await draftOf(id);
  return limitedFor(member.id, () => {
    const question = { ...served(document, position, seed), hintsUsed };
    let advice: string | null = null;
    for (const response of responses) {
      const result = judge(question, response);
      if ('advice' in result) advice = result.advice;
      else question.tries.push(result);
    }
    const { key, ...state } = stateOf(question);
    return {
      question: {
        ...state,
        key: key && { ...key, solutionHtml: typeset.block(question.variant().solution) },
      },
      advice,
    };
  });
}

function served({ type, questions }: ActivityDocument, position: number, seed: number): ServedQuestion {
  const { question } = orNotFound(
    inTurn(
      questions.toSorted((first, second) => first.at - second.at),
      1,
      position,
    )[0],
  );
  try {
    const variant = variantOf(questionFrom(question), seed + position);
    return {
      position,
      variant: () => variant,
      triesAllowed: type === 'paper' ? 1 : triesPerQuestion,
      offersHints: type !== 'paper',
      tries: [],
      hintsUsed: 0,
      selfGrade: null,
    };
  } catch {
    throw conflict('This question is unfinished. Mend it in the editor, and open the preview again.');
  }
}
