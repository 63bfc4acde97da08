import { errorMessage } from '#server/platform/operator-error.ts';
import { invalid } from '#shared/kit/errors.ts';
import { unique } from '#shared/kit/lists.ts';
import type { QuestionDraft } from '#shared/questions/draft.ts';
import { pieceName, piecesIn } from '#shared/questions/draft-pieces.ts';
import { questionType } from '#shared/questions/registry.ts';
import { drawValues } from '#shared/questions/template/variables.ts';
import { type Question, variantOf } from '#shared/questions/variant.ts';
import { questionFaults } from '../library/check-question.ts';
import { typeset } from '../typeset.ts';
import { questionFrom } from './convert.ts';
import { laidOut } from './layout.ts';
import { inPlainWords } from './plain-words.ts';
import { limitedFor } from './time-limit.ts';

const mostFaults = 4;

/** A table's cell and a mistake's feedback may be empty. Pieces are checked one by one. */
const mayBeEmpty = ['rows', 'feedback', 'pieces'];

/** Refuses a draft that has any fault. */
export async function questionBy(authorId: number, draft: QuestionDraft): Promise<Question> {
  return unlessFaulty(draft, await limitedFor(authorId, () => draftFaults(draft)));
}

export function unlessFaulty(draft: QuestionDraft, faults = draftFaults(draft)): Question {
  if (faults.length > 0) throw invalid({ question: faults.join(' ') });
  return questionFrom(draft);
}

/** What to fix, in a teacher's words. Call it within the time limit. */
export function draftFaults(draft: QuestionDraft, variantsTried = 30): string[] {
  const faults = faultsOf(() => {
    const question = questionFrom(draft);
    if (question.template) drawValues(question.template, 1);
    const unfinished = fieldFaults(question);
    return unfinished.length > 0 ? unfinished : wholeFaults(question, variantsTried);
  });
  return unique([...(draft.stem.trim() ? [] : ['Write the question.']), ...faults]).slice(0, mostFaults);
}

function fieldFaults(question: Question): string[] {
  const own = ownFaults(question);
  if (own.length > 0 || !('pieces' in questionType(question.type).key.shape)) return own;
  return piecesIn(question).flatMap((piece, index) =>
    ownFaults({ ...question, ...piece }).map((fault) => `${pieceName(question.type, index)}. ${fault}`),
  );
}

function ownFaults(question: Question): string[] {
  const empty = [question.prompt, question.key].flatMap((fields) => emptyPlaces(fields));
  if (empty.length > 0) return empty.flatMap((place) => inPlainWords(`${place}: this is missing`));
  return faultsOf(() => {
    variantOf(question, 1);
    return [];
  });
}

function wholeFaults(question: Question, variantsTried: number): string[] {
  laidOut(question);
  const faults = questionFaults(question, variantsTried).flatMap(inPlainWords);
  if (faults.length > 0) return faults;
  const type = questionType(question.type);
  const variant = variantOf(question, 1);
  type.present(variant.prompt, variant.seed, typeset);
  const right = type.rightResponse(variant);
  return right === null || type.response.safeParse(right).success
    ? []
    : ['The answer is longer than a student can give.'];
}

function emptyPlaces(value: unknown, path: string[] = []): string[] {
  if (typeof value === 'string') return value.trim() === '' ? [path.join('.')] : [];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([name, item]) =>
    mayBeEmpty.includes(name) ? [] : emptyPlaces(item, [...path, name]),
  );
}

function faultsOf(check: () => string[]): string[] {
  try {
    return check();
  } catch (error) {
    return inPlainWords(errorMessage(error));
  }
}
