import type { VariableDraft } from '#shared/questions/draft.ts';
import { leaveOut } from '../entry.ts';
import { escapeText } from '../text/escape.ts';
import type { Tag } from '../xml.ts';

/** Our name for each of the item's variables. */
export type Scope = Map<string, string>;

const operators = new Map<string, (inputs: string[]) => string>([
  ['sum', (inputs) => `(${inputs.join(' + ')})`],
  ['subtract', (inputs) => `(${inputs.join(' - ')})`],
  ['product', (inputs) => `(${inputs.join(' * ')})`],
  ['divide', (inputs) => `decimal(${inputs.join(' / ')})`],
  ['power', (inputs) => `(${inputs.join('^')})`],
  ['integerDivide', (inputs) => `floor(${inputs.join(' / ')})`],
  ['integerModulus', (inputs) => `mod(${inputs.join(', ')})`],
  ['integerToFloat', (inputs) => inputs.join('')],
  ['round', ([value]) => `floor(${value} + 1/2)`],
  ...['min', 'max', 'gcd', 'lcm'].map(
    (name) => [name, (inputs: string[]) => `${name}(${inputs.join(', ')})`] as const,
  ),
  ...Object.entries({
    match: '=',
    equal: '=',
    lt: '<',
    lte: '<=',
    gt: '>',
    gte: '>=',
    and: 'and',
    or: 'or',
  }).map(([name, sign]) => [name, (inputs: string[]) => `if(${inputs.join(` ${sign} `)}, 1, 0)`] as const),
  ['not', ([value]) => `if(${value}, 0, 1)`],
]);

/** Anything random needs a variable of its own, which `define` makes and names. */
export function formulaOf(
  expression: Tag,
  scope: Scope,
  define: (definition: VariableDraft[1]) => string,
): string {
  const {
    identifier = '',
    min = '0',
    max = '',
    step = '1',
    roundingMode,
    figures,
    toleranceMode = 'exact',
  } = expression.attributes;
  const inputs = (): string[] => expression.children().map((input) => formulaOf(input, scope, define));
  switch (expression.name) {
    case 'variable':
      return scope.get(identifier) ?? cannotCopy(expression);
    case 'baseValue':
      return /^-?[\d.]+$/.test(expression.textAt())
        ? expression.textAt().replace(/^-.*/, '($&)')
        : define({ oneOf: [valueOf(expression)] });
    case 'randomInteger':
      if (![min, max, step].every((bound) => /^-?\d+$/.test(bound))) cannotCopy(expression);
      return define({ from: Number(min), to: Number(max), step: Number(step), except: [] });
    case 'random':
      return define({ oneOf: (expression.children()[0]?.children() ?? []).map(valueOf) });
    case 'roundTo':
      return roundingMode === 'decimalPlaces'
        ? `round(${inputs().join('')}, ${Number(figures)})`
        : cannotCopy(expression);
    default:
      if (toleranceMode !== 'exact') cannotCopy(expression);
      return (operators.get(expression.name) ?? cannotCopy(expression))(inputs());
  }
}

export function cannotCopy({ name }: Tag): never {
  return leaveOut(`Its random numbers are made in a way (${name}) that we cannot copy.`);
}

function valueOf(value: Tag): string {
  return value.name === 'baseValue' ? escapeText(value.textAt()) : cannotCopy(value);
}
