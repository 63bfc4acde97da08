import { errorMessage } from '#server/platform/operator-error.ts';
import { draftLimits, type DraftBody, type QuestionDraft } from '#shared/questions/draft.ts';
import { questionType } from '#shared/questions/registry.ts';
import { splitFields } from '#shared/questions/split.ts';
import { type Body, type Found, leaveOut } from './entry.ts';
import type { Reading } from './reading.ts';

export function draftFrom({ stem, body, template }: Found, reading: Reading): QuestionDraft {
  if (stem === '') leaveOut('It has no question text.');
  if (reading.hints.length > draftLimits.hints)
    reading.note(`Only its first ${draftLimits.hints} hints are kept.`);
  return {
    type: body.type,
    stem,
    ...storedShape(body),
    hints: reading.hints.slice(0, draftLimits.hints),
    solution: [...reading.solution].join('\n\n'),
    template: template ?? null,
  };
}

/** Also drops the fields that are undefined, as the database would. */
export function mapTexts<Content>(content: Content, change: (text: string) => string): Content {
  return JSON.parse(JSON.stringify(content), (_, value: unknown) =>
    typeof value === 'string' ? change(value) : value,
  ) as Content;
}

function storedShape({ type, ...fields }: Body): DraftBody {
  try {
    return splitFields(questionType(type), fields);
  } catch (error) {
    return leaveOut(`Its answers do not make a question (${errorMessage(error)}).`);
  }
}
