import { errorMessage } from '#server/platform/operator-error.ts';
import { questionType } from '#shared/questions/registry.ts';
import { type Question, type QuestionVariant, variantOf } from '#shared/questions/variant.ts';
import { typesettingFaults } from '../typeset.ts';

const unnatural = /[+-]\s*[+-]|(?<![\w.^_])[01][a-z](?![a-z])/;

/** The faults of the first variant that has any. Variants that come out the same are checked once. */
export function questionFaults(question: Question, variantsTried = 200): string[] {
  const seen = new Set<string>();
  const seenShapes = new Set<string>();
  for (let seed = 1; seed <= (question.template ? variantsTried : 1); seed++) {
    const faults = faultsAt(question, seed, seen, seenShapes);
    if (faults.length > 0)
      return question.template ? faults.map((fault) => `${fault} (seed ${seed})`) : faults;
  }
  return question.template && seen.size === 1 ? ['Every variant is the same.'] : [];
}

export function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

function faultsAt(question: Question, seed: number, seen: Set<string>, seenShapes: Set<string>): string[] {
  try {
    const variant = variantOf(question, seed);
    if (!isNew(JSON.stringify({ ...variant, seed: undefined }), seen)) return [];
    const texts = textsIn([variant, questionType(variant.type).rightAnswer?.(variant)]);
    return [
      ...markingFaults(variant),
      ...texts.filter((text) => isNew(shapeOf(text), seenShapes)).flatMap(typesettingFaults),
      ...(question.template ? texts.flatMap(readingFaults) : []),
    ];
  } catch (error) {
    return [errorMessage(error)];
  }
}

function isNew(text: string, seen: Set<string>): boolean {
  return !seen.has(text) && Boolean(seen.add(text));
}

/** Whether maths typesets does not depend on which digits it has. Whether a figure can be drawn does. */
function shapeOf(text: string): string {
  return text.includes('```') ? text : text.replace(/\d+/g, '0');
}

function markingFaults(variant: QuestionVariant): string[] {
  const type = questionType(variant.type);
  const verdictOn = (response: unknown): string => type.mark(response, variant).verdict;
  const right = type.rightResponse(variant);
  const faults = type.faults?.(variant.prompt, variant.key) ?? [];
  if (right !== null && verdictOn(right) !== 'correct')
    faults.push(`Its own answer, ${JSON.stringify(right)}, is not marked right.`);
  for (const mistaken of type.mistakenResponses?.(variant) ?? []) {
    const verdict = verdictOn(mistaken);
    if (verdict !== 'incorrect')
      faults.push(
        `The mistake ${JSON.stringify(mistaken)} ${verdict === 'correct' ? 'equals the answer' : 'cannot be read'}.`,
      );
  }
  return faults;
}

function readingFaults(text: string): string[] {
  const formulas = text
    .replaceAll('\\$', '')
    .split(/\$\$?/)
    .filter((_, index) => index % 2 === 1);
  return formulas
    .filter((tex) => unnatural.test(tex))
    .map(
      (tex) => `"${unnatural.exec(tex)?.[0]}" does not read naturally in ${tex.trim().replace(/\s+/g, ' ')}`,
    );
}
