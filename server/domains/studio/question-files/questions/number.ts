import { readCalculation } from '#shared/questions/maths/numbers/read-calculation.ts';
import { readUnit } from '#shared/questions/maths/numbers/units.ts';
import { writeNumber } from '#shared/questions/maths/numbers/write-number.ts';
import {
  absolute,
  add,
  divide,
  isLess,
  type Rational,
  subtract,
  whole,
} from '#shared/questions/maths/rational.ts';
import { type Body, leaveOut } from '../entry.ts';
import type { Reading } from '../reading.ts';
import { asTypedAnswer } from '../text/escape.ts';
import { quoted } from '../text/plain.ts';
import { type Answer, bestOf, mistakeOf, withoutCatchAll } from './answers.ts';
import { mistakesAmong } from './typed.ts';

export interface Unit {
  name: string;
  /** Otherwise it is shown beside the box. */
  mustBeTyped: boolean;
}

export function numberOf(answers: Answer[], reading: Reading, unit?: Unit): Body {
  const given = withoutCatchAll(answers, reading);
  const best = bestOf(given, reading);
  const right = widestOf(best);
  for (const { feedback } of best) reading.explain(feedback);

  const isQuantity = unit?.mustBeTyped === true && readUnit(unit.name) !== undefined;
  if (unit?.mustBeTyped && !isQuantity)
    reading.note(`The unit ${quoted(unit.name)} is now shown, rather than asked for.`);
  const inFull = (text: string): string => (isQuantity ? `${text} ${unit.name}` : text);
  const tolerance = isExact(right) ? undefined : right.tolerance;
  const body: Body = isQuantity
    ? { type: 'quantity', answer: inFull(right.text), tolerance }
    : { type: 'number', answer: right.text, tolerance, unit: unit && asTypedAnswer(unit.name) };

  const wrong = given
    .filter((answer) => !best.includes(answer))
    .map((answer) => ({ ...answer, text: inFull(answer.text) }));
  for (const answer of wrong)
    if (answer.feedback && !isExact(answer) && answer.tolerance !== right.tolerance)
      reading.note(`The feedback on ${quoted(answer.text)} no longer has a tolerance of its own.`);
  const mistakes = isBlank(right.text)
    ? wrong.filter(({ feedback }) => feedback).map(({ text, feedback }) => mistakeOf(text, text, feedback))
    : mistakesAmong(wrong, body, reading);
  return { ...body, mistakes };
}

/** Reads `5`, `5:0.1` or `4.9..5.1`. */
export function withTolerance(written: string): Pick<Answer, 'text' | 'tolerance'> {
  const [from = '', to] = written.split('..');
  if (to !== undefined) return between(from, to);
  const [text = '', tolerance] = written.split(':').map((part) => part.trim());
  return { text, tolerance };
}

export function between(from: string, to: string): Pick<Answer, 'text' | 'tolerance'> {
  const [low, high] = [valueOf(from), valueOf(to)];
  const half = (value: Rational): string => writeNumber(divide(value, whole(2)), {}, 'decimal');
  return { text: half(add(low, high)), tolerance: half(absolute(subtract(high, low))) };
}

/** There is room for one right number, so it must take in all the others. */
function widestOf(best: [Answer, ...Answer[]]): Answer {
  if (!isBlank(best[0].text)) valueOf(best[0].text);
  if (best.length === 1) return best[0];
  const toleranceOf = ({ tolerance }: Answer): Rational => valueOf(tolerance || '0');
  const takesIn = (wide: Answer, other: Answer): boolean => {
    const distance = absolute(subtract(valueOf(wide.text), valueOf(other.text)));
    return !isLess(toleranceOf(wide), add(distance, toleranceOf(other)));
  };
  return (
    best.find((wide) => best.every((other) => takesIn(wide, other))) ??
    leaveOut('It has several different right numbers, and a question can have only one.')
  );
}

function valueOf(text: string): Rational {
  const number = readCalculation(text.trim());
  return 'value' in number
    ? number.value
    : leaveOut(`Its answer ${quoted(text)} is not a number that we can read.`);
}

function isExact({ tolerance = '' }: Answer): boolean {
  return Number(tolerance.replace('%', '')) === 0;
}

function isBlank(text: string): boolean {
  return text.startsWith('<<');
}
