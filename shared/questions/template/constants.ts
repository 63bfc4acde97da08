import {
  absolute,
  divide,
  inLowestTerms,
  isWhole,
  negate,
  type Rational,
  timesPowerOfTen,
  whole,
} from '../maths/rational.ts';
import type { Tree } from '../maths/tree.ts';

/** Arithmetic on decimals gives a decimal, and on anything else a fraction, as it would on paper. */
export interface Constant {
  value: Rational;
  isDecimal: boolean;
}

const mostDecimalPlaces = 40;

export function constantIn(tree: Tree): Constant | undefined {
  if (tree.type === 'number') return { value: tree.value, isDecimal: tree.text.includes('.') };
  if (tree.type === 'negation') {
    const operand = constantIn(tree.operand);
    return operand && { ...operand, value: negate(operand.value) };
  }
  if (tree.type !== 'quotient' || tree.top.type !== 'number' || tree.bottom.type !== 'number')
    return undefined;
  return { value: divide(tree.top.value, tree.bottom.value), isDecimal: false };
}

export function constantTree({ value, isDecimal }: Constant): Tree {
  if (value.numerator < 0n)
    return { type: 'negation', operand: constantTree({ value: negate(value), isDecimal }) };
  const { numerator, denominator } = inLowestTerms(value);
  if (denominator === 1n) return wholeTree(numerator);
  for (let places = 1; isDecimal && places <= mostDecimalPlaces; places++) {
    if (isWhole(timesPowerOfTen(value, places))) return roundedTree(value, places);
  }
  return { type: 'quotient', top: wholeTree(numerator), bottom: wholeTree(denominator) };
}

export function wholeTree(value: bigint | number): Tree {
  return value < 0
    ? { type: 'negation', operand: wholeTree(-value) }
    : { type: 'number', text: String(value), value: whole(value) };
}

/** Halves round away from zero, and trailing zeros stay. */
export function roundedTree(value: Rational, places: number): Tree {
  if (Math.abs(places) > mostDecimalPlaces) throw new Error(`Round to at most ${mostDecimalPlaces} places.`);
  const { numerator, denominator } = timesPowerOfTen(absolute(value), places);
  const units = (2n * numerator + denominator) / (2n * denominator);
  const rounded = timesPowerOfTen(whole(units), -places);
  const digits = String(units).padStart(places + 1, '0');
  const size: Tree =
    places > 0
      ? { type: 'number', text: `${digits.slice(0, -places)}.${digits.slice(-places)}`, value: rounded }
      : wholeTree(rounded.numerator / rounded.denominator);
  return value.numerator < 0n && units > 0n ? { type: 'negation', operand: size } : size;
}
