// Puts values into a formula and writes the result as a person would: never 1x, + -3 or x^1. Like terms stay apart.
import {
  add,
  divide,
  isEqual,
  isWhole,
  multiply,
  negate,
  one,
  raise,
  toNumber,
  zero,
} from '../maths/rational.ts';
import { childrenOf, mapChildren, type Tree } from '../maths/tree.ts';
import { type Constant, constantIn, constantTree, wholeTree } from './constants.ts';
import { applyFunction, exactRoot, holds } from './functions.ts';
import { Undefined } from './undefined.ts';

const largestExponent = 200;
const largestDigits = 1000;
const largestSize = 1200;

export function workOut(tree: Tree, values: Map<string, Tree | string>): Tree {
  if (tree.type === 'symbol') {
    const value = values.get(tree.name);
    return typeof value === 'object' ? value : tree;
  }
  if (tree.type === 'call' && tree.name === 'if') {
    const [condition = tree, ifSo = tree, ifNot] = tree.inputs;
    if (!ifNot) throw new Error('if() takes a condition and two values.');
    return workOut(holds(workOut(condition, values)) ? ifSo : ifNot, values);
  }
  const filled = mapChildren(tree, (child) => workOut(child, values));
  if (sizeOf(filled) > largestSize) throw new Error('A formula grows too large to work out.');
  return tidy(filled);
}

/** Its digits, letters and signs. Formulas that build on each other can double it at every step. */
function sizeOf(tree: Tree): number {
  if (tree.type === 'number') return tree.text.length;
  return childrenOf(tree).reduce((size, child) => size + sizeOf(child), 1);
}

/** Its children are tidy already. */
function tidy(tree: Tree): Tree {
  switch (tree.type) {
    case 'brackets':
      return tree.inner;
    case 'negation':
      return tidyProduct([wholeTree(-1), tree.operand]);
    case 'sum':
      return tidySum(tree.terms);
    case 'product':
      return tidyProduct(tree.factors);
    case 'quotient':
      return tidyQuotient(tree.top, tree.bottom);
    case 'power':
      return tidyPower(tree.base, tree.exponent);
    case 'call':
      return applyFunction(tree);
    default:
      return tree;
  }
}

function tidySum(given: Tree[]): Tree {
  const terms = given.flatMap((term) => (term.type === 'sum' ? term.terms : term));
  const constant = combined(
    terms.flatMap((term) => constantIn(term) ?? []),
    add,
    zero,
  );
  const firstConstant = terms.findIndex((term) => constantIn(term));
  const kept = terms.flatMap((term, index) => {
    if (!constantIn(term)) return term;
    return index === firstConstant && constant.value.numerator !== 0n ? constantTree(constant) : [];
  });
  return kept.length > 1 ? { type: 'sum', terms: kept } : (kept[0] ?? wholeTree(0));
}

function tidyProduct(given: Tree[]): Tree {
  const { coefficient, factors } = takeApart(given);
  if (coefficient.value.numerator < 0n)
    return {
      type: 'negation',
      operand: tidyProduct([constantTree({ ...coefficient, value: negate(coefficient.value) }), ...factors]),
    };
  if (factors.length === 0 || coefficient.value.numerator === 0n) return constantTree(coefficient);
  const lettersFirst = factors.toSorted(
    (first, second) => Number(isBracketed(first)) - Number(isBracketed(second)),
  );
  const all = isEqual(coefficient.value, one) ? lettersFirst : [constantTree(coefficient), ...lettersFirst];
  return all.length > 1 ? { type: 'product', factors: all, isImplicit: true } : (all[0] ?? wholeTree(1));
}

function tidyQuotient(top: Tree, bottom: Tree): Tree {
  const [above, below] = [takeApart([top]), takeApart([bottom])];
  if (below.coefficient.value.numerator === 0n) throw new Undefined();
  const ratio = constantTree(
    combined(
      [above.coefficient, { ...below.coefficient, value: divide(one, below.coefficient.value) }],
      multiply,
      one,
    ),
  );
  const size = ratio.type === 'negation' ? ratio.operand : ratio;
  const [upper, lower] = size.type === 'quotient' ? [size.top, size.bottom] : [size, wholeTree(1)];
  const [newTop, newBottom] = [
    tidyProduct([upper, ...above.factors]),
    tidyProduct([lower, ...below.factors]),
  ];
  const quotient: Tree =
    isConstant(newBottom, 1) || isConstant(newTop, 0)
      ? newTop
      : { type: 'quotient', top: newTop, bottom: newBottom };
  return size === ratio ? quotient : { type: 'negation', operand: quotient };
}

function tidyPower(base: Tree, exponent: Tree): Tree {
  if (isConstant(exponent, 1)) return base;
  if (isConstant(exponent, 0)) return wholeTree(1);
  const [raised, power] = [constantIn(base), constantIn(exponent)?.value];
  const root =
    raised && power && (isWhole(power) ? raised.value : exactRoot(raised.value, Number(power.denominator)));
  if (!root) return { type: 'power', base, exponent };
  const times = isWhole(power) ? toNumber(power) : Number(power.numerator);
  const digits = String(root.numerator * root.denominator).length * Math.abs(times);
  if (Math.abs(times) > largestExponent || digits > largestDigits || (root.numerator === 0n && times < 0))
    throw new Undefined();
  return constantTree({ ...raised, value: raise(root, times) });
}

function takeApart(given: Tree[]): { coefficient: Constant; factors: Tree[] } {
  const flatten = (tree: Tree): Tree[] => {
    if (tree.type === 'product') return tree.factors.flatMap(flatten);
    return tree.type === 'negation' && !constantIn(tree) ? [wholeTree(-1), ...flatten(tree.operand)] : [tree];
  };
  const all = given.flatMap(flatten);
  return {
    coefficient: combined(
      all.flatMap((factor) => constantIn(factor) ?? []),
      multiply,
      one,
    ),
    factors: all.filter((factor) => !constantIn(factor)),
  };
}

function combined(constants: Constant[], operation: typeof add, start: Constant['value']): Constant {
  return {
    value: constants.reduce((total, { value }) => operation(total, value), start),
    isDecimal: constants.some(({ isDecimal }) => isDecimal),
  };
}

function isConstant(tree: Tree, value: number): boolean {
  return tree.type === 'number' && toNumber(tree.value) === value;
}

function isBracketed(tree: Tree): boolean {
  return tree.type === 'sum' || tree.type === 'call' || (tree.type === 'power' && tree.base.type === 'sum');
}
