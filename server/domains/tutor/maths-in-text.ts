// Finds what could be an answer in a model's prose, and rewrites it as a student would type it.

const formula = /\$\$([^$]+)\$\$|(?<!\\)\$((?:\\.|[^\\$])+)\$|\\\((.+?)\\\)|\\\[(.+?)\\\]/gs;
const wordOrStop =
  /\n|[.?!:;](?=\s|$)|\b(?!(?:or|sqrt|pi|sin|cos|tan|ln|log)\b)[a-z’']{2,}\b|(?<=^|\s)I(?=\s)/i;

const symbols: [RegExp, string][] = [
  [/^\s*[-*•] (?=\S)|["“”]|(?<=^|\s)[*_]+(?=\S)|(?<=\S)[*_]+(?=[\s.,]|$)/gm, ' '],
  [/\\([bB]igg?[lr]?|displaystyle)(?![a-z])|\\(text)?color\{\w+\}/g, ''],
  [/\\(times|cdot)|×/g, '*'],
  [/\\div|÷/g, '/'],
  [/\\leq?(?![a-z])/g, '<='],
  [/\\geq?(?![a-z])/g, '>='],
  [/\\(approx|Rightarrow|implies)|≈/g, '='],
  [/\\pm/g, '±'],
  [/\^\{?\\circ\}?/g, '°'],
  [/−/g, '-'],
  [/\\\\(\[\w+\])?/g, '\n'],
  [/\\(begin|end)\{\w+\}|\\(left|right)(?![a-z])|\\[()[\]]|\\?\$|\*\*|[`&]/g, ''],
  [/(?<=\d)(\\,|\{,\})(?=\d{3})/g, ''],
  [/\\[,;! ]|\\q?quad|~/g, ' '],
];

export function asTyped(text: string): string {
  const plain = symbols.reduce((rest, [pattern, replacement]) => rest.replace(pattern, replacement), text);
  return withoutBraces(plain).replace(/[\\{}]/g, '');
}

/** Each formula and stretch of maths, each side of its equals signs, and all its solutions together. */
export function mathsIn(text: string): string[] {
  const formulas = Array.from(text.matchAll(formula), ([, ...inner]) => asTyped(inner.join('')).split('\n'));
  const stretches = [...formulas.flat(), ...asTyped(text).split(wordOrStop)].map(trimmed).filter(Boolean);
  const solutions = [...new Set(stretches.filter((maths) => /^[a-z] ?= ?[^=a-z]+$/i.test(maths)))];
  const sides = stretches.flatMap((maths) => {
    const parts = maths.split(/(?<![<>])=/).map(trimmed);
    return parts.length > 1 ? [...parts, `${parts[0]} = ${parts.at(-1)}`] : [];
  });
  const factors = stretches.filter((maths) => /^[\w-]*\([^()]+\)$/.test(maths));
  return [
    ...stretches,
    ...sides,
    factors.slice(-2).join(''),
    solutions.join(' or '),
    solutions.slice(-2).join(' or '),
  ].filter(Boolean);
}

/** Not a power, a subscript or the number of a step. */
export function numbersIn(text: string): string[] {
  const plain = asTyped(text).replace(/\bstep \d+|^\s*\d+[.)] |[_^]\(?-?\d+\)?/gim, ' ');
  return plain.match(/(?<![\d.])-?\d+(,\d{3})*(\.\d+)?%?/g) ?? [];
}

function withoutBraces(text: string): string {
  const simpler = text
    .replace(
      /\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g,
      (_, top: string, bottom: string) => `${bracketed(top)}/${bracketed(bottom)}`,
    )
    .replace(/\\sqrt\{([^{}]*)\}/g, 'sqrt($1)')
    .replace(/\\(?:text|textbf|mathrm|mathbf|boxed)\{([^{}]*)\}/g, '$1')
    .replace(/([_^])\{([^{}]*)\}/g, (_, sign: string, inner: string) => sign + bracketed(inner));
  return simpler === text ? text : withoutBraces(simpler);
}

function bracketed(maths: string): string {
  return /^(\d+(\.\d+)?|[a-z])$/i.test(maths.trim()) ? maths.trim() : `(${maths})`;
}

function trimmed(maths: string): string {
  return maths.replace(/^([\s,=]|or\b)+/, '').replace(/([\s,.=]|\bor)+$/, '');
}
