// Decides whether a reply may be shown while its question is open. The marking engine judges whatever could be an answer.
import { fold } from '#shared/kit/text.ts';
import type { DraftBody } from '#shared/questions/draft.ts';
import { piecesIn } from '#shared/questions/draft-pieces.ts';
import { questionType } from '#shared/questions/registry.ts';
import { checked } from '#shared/kit/checked.ts';
import type { QuestionVariant } from '#shared/questions/variant.ts';
import { asTyped, mathsIn, numbersIn } from './maths-in-text.ts';

type Guard = (variant: QuestionVariant, text: string) => boolean;

const guards: Partial<Record<string, Guard>> = {
  choice: namesOption,
  'multiple-choice': namesOption,
  number: statesValue,
  quantity: statesValue,
  expression: statesExpression,
  text: statesWords,
};

export function canGuard(variant: QuestionVariant): boolean {
  return answersIn(variant).every(({ type }) => guards[type] !== undefined);
}

export function givesAway(variant: QuestionVariant, text: string): boolean {
  return answersIn(variant).some((answer) => guards[answer.type]?.(answer, text) ?? true);
}

export function asksForVerdict(message: string): boolean {
  return (
    /^\W*(is|was) (the|my) (final )?answer\s+(right|correct|wrong|[^a-z\s]|[a-z]\b)/i.test(message) ||
    /\bis (this|that|it) the (right |correct |final )?answer\b|^\W*(please |can you )?(mark|check) my answer\b/i.test(
      message,
    )
  );
}

/** Whether a student's message puts an answer forward, right or wrong. */
export function offersAnswer(variant: QuestionVariant, message: string): boolean {
  return /^\W*(so )?is it\b|\banswer\b.*\d|\bi got\b/i.test(message) || givesAway(variant, message);
}

/** Praise for a step is tutoring. Any yes is a verdict once the student has offered an answer. */
export function givesVerdict(reply: string, wasOffered: boolean): boolean {
  const words = fold(reply);
  return (
    /\b(your|that|this) (final )?answer (is|was|looks) (not |in)?(right|correct|wrong)\b/.test(words) ||
    /\b(that|this|it)('s| is) (not )?the (right|correct|final|wrong) answer\b/.test(words) ||
    (wasOffered &&
      /\b(yes|yep|correct|exactly|perfect|spot on|well done|(great|good|nice) (job|work)|that works|not quite|incorrect|wrong|ka pai|(that's|that is|you're|you are) (right|it)|got it)\b/.test(
        words,
      ))
  );
}

/** A question's gaps, boxes or parts, or else the question itself. */
function answersIn(variant: QuestionVariant): QuestionVariant[] {
  const pieces = piecesIn(variant as DraftBody);
  if (pieces.length === 0) return [variant];
  const {
    text = '',
    stems = [],
    rows = [],
  } = variant.prompt as { text?: string; stems?: string[]; rows?: string[][] };
  const stem = [variant.stem, text.replace(/\[\[\d+\]\]/g, ''), ...stems, ...rows.flat()].join('\n');
  return pieces.map(({ type, prompt, key }) => ({
    ...variant,
    type,
    stem,
    prompt: checked(questionType(type).prompt, prompt),
    key: checked(questionType(type).key, key),
    keyWith: undefined,
  }));
}

function statesValue(variant: QuestionVariant, text: string): boolean {
  // The right value without its unit or rounding is as good as the answer.
  return candidatesIn(text, variant, (each) => [...mathsIn(each), ...numbersIn(each)]).some((candidate) => {
    const marking = questionType(variant.type).mark({ text: candidate }, variant);
    return marking.verdict === 'correct' || (marking.verdict === 'incorrect' && marking.isNear);
  });
}

function statesExpression(variant: QuestionVariant, text: string): boolean {
  const type = questionType(variant.type);
  const answer = squeezed((type.rightResponse(variant) as { text: string }).text);
  const holdsAnswer = (written: string): boolean =>
    answer.length > 4 && squeezed(asTyped(written)).includes(answer);
  return (
    (holdsAnswer(text) && !holdsAnswer(variant.stem)) ||
    candidatesIn(text, variant, mathsIn).some(
      (candidate) => type.mark({ text: candidate }, variant).verdict === 'correct',
    )
  );
}

function squeezed(maths: string): string {
  return maths.replace(/\s/g, '');
}

/** Quoting the question gives nothing away, unless the quotation is called the answer. */
function candidatesIn(text: string, { stem }: QuestionVariant, find: (text: string) => string[]): string[] {
  const quoted = new Set(declaresAnswer(text) ? [] : find(stem).map(squeezed));
  return [...new Set(find(text))].filter((candidate) => !quoted.has(squeezed(candidate)));
}

function statesWords({ key, stem }: QuestionVariant, text: string): boolean {
  const { answer, alsoAccept } = key as { answer: string; alsoAccept: string[] };
  return [answer, ...alsoAccept].some(
    (accepted) => mentions(text, accepted) && (declaresAnswer(text) || !mentions(stem, accepted)),
  );
}

/** Going through all the options is fair. Singling out a right one is not, nor is pointing to any by its place. */
function namesOption({ prompt, key }: QuestionVariant, text: string): boolean {
  const { options } = prompt as { options: string[] };
  const { answer, answers = [answer] } = key as { answer?: number; answers?: number[] };
  const named = options.map((option) => mentions(text, option));
  return (
    /\b(option|choice) \(?([A-E]|\d)\b|\b(first|second|third|fourth|fifth|last) (option|choice)\b/i.test(
      text,
    ) ||
    /\banswer (is|would be|must be)\b/i.test(text) ||
    (named.some((isNamed, index) => isNamed && answers.includes(index + 1)) && !named.every(Boolean))
  );
}

function declaresAnswer(text: string): boolean {
  return /\banswer( is| would be| must be|:)/i.test(text);
}

function mentions(text: string, phrase: string): boolean {
  const inWords = (written: string): string =>
    ` ${(fold(asTyped(written).replaceAll('^', '~')).match(/\d+(\.\d+)?|\p{L}+|[-+*/~=<>]/gu) ?? []).join(' ')} `;
  return inWords(phrase).trim() !== '' && inWords(text).includes(inWords(phrase));
}
