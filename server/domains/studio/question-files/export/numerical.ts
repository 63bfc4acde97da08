import type { DraftBody } from '#shared/questions/draft.ts';
import { allowanceFor, rounded } from '#shared/questions/maths/numbers/accuracy.ts';
import { readCalculation } from '#shared/questions/maths/numbers/read-calculation.ts';
import { convert, readQuantity } from '#shared/questions/maths/numbers/read-quantity.ts';
import { isSameKind } from '#shared/questions/maths/numbers/units.ts';
import { type Rational, timesPowerOfTen, toNumber } from '#shared/questions/maths/rational.ts';
import type { NumberKey } from '#shared/questions/number.ts';
import { leaveOut } from '../entry.ts';
import type { Answer } from '../questions/answers.ts';
import { fromTypedAnswer } from '../text/escape.ts';
import type { Writing } from './writing.ts';

interface Numerical {
  answers: Answer[];
  unit?: string;
  needsUnit: boolean;
}

interface Scale {
  unit?: string;
  /** What the key's own numbers are multiplied by. */
  size: number;
  valueOf: (text: string) => Rational | undefined;
}

/** Wide enough to take an answer that does not end, rounded to three figures. */
const roundingShare = 0.005;

export function numericalFrom(needsUnit: boolean, body: DraftBody, writing: Writing): Numerical {
  const key = body.key as NumberKey;
  const { unit, size, valueOf } = needsUnit
    ? quantityScale(key.answer)
    : numberScale(key, body.prompt.unit as string | undefined);
  const exact = valueOf(key.answer) ?? leaveOut('Its answer is not a number.');
  if (key.form || (key.significantFigures ?? key.decimalPlaces) !== undefined)
    writing.note('Moodle takes a decimal, and checks its value but not how it is written or rounded.');
  if (needsUnit) writing.note(`Moodle will not convert other units to ${unit}.`);

  const answerOf = (value: Rational, share: number, feedback: string): Answer => {
    const number = toNumber(rounded(value, key));
    let tolerance = toNumber(allowanceFor(value, key)) * (key.tolerance?.endsWith('%') ? 1 : size);
    if (tolerance === 0 && Number(number.toPrecision(12)) !== Number(number.toPrecision(15))) {
      tolerance = Number(Math.abs(number * roundingShare).toPrecision(2));
      if (share > 0) writing.note('Its answer goes out as a decimal, with a tolerance of 0.5%.');
    }
    return {
      text: digitsOf(number),
      tolerance: digitsOf(tolerance),
      share,
      feedback: writing.block(feedback),
    };
  };
  const mistakes = key.mistakes.flatMap(({ answer, feedback }) => {
    const value = valueOf(answer);
    if (!value) writing.note('The feedback on an answer in the wrong unit is lost.');
    return value ? answerOf(value, 0, feedback) : [];
  });
  return { answers: [answerOf(exact, 1, ''), ...mistakes], unit, needsUnit };
}

/** A percentage goes out as the number before its sign. */
function numberScale(key: NumberKey, unit: string | undefined): Scale {
  const isPercentage = key.form === 'percentage' || key.answer.endsWith('%');
  return {
    unit: isPercentage ? '%' : unit && fromTypedAnswer(unit),
    size: isPercentage ? 100 : 1,
    valueOf(text) {
      const number = readCalculation(text);
      return 'value' in number ? timesPowerOfTen(number.value, isPercentage ? 2 : 0) : undefined;
    },
  };
}

function quantityScale(answer: string): Scale {
  const key = readQuantity(answer);
  const unit = 'unit' in key ? key.unit : undefined;
  return {
    unit: unit?.text,
    size: 1,
    valueOf(text) {
      const other = readQuantity(text);
      if ('advice' in other || !other.unit || !unit || !isSameKind(other.unit, unit)) return undefined;
      return convert(other.amount.value, other.unit, unit);
    },
  };
}

function digitsOf(number: number): string {
  return String(Number(number.toPrecision(15)));
}
