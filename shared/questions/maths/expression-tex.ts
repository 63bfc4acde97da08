import { parseMaths } from './parse.ts';
import { toTex } from './tex.ts';
import { tidy } from './tidy.ts';

const noSolutions = /^(no (real )?(solutions?|roots?)|none)\.?$/i;
/** The marker sets aside an opening such as "=", "x ∈" or "dy/dx =" before it parses the rest. */
const opening = /^(?:=|[a-z]? ?[≈∈]|d[a-z] ?\/ ?d[a-z] ?=)/i;

/** In a list, every comma separates: 30,150 is two numbers. */
export function expressionTex(text: string, isList = false): string | undefined {
  const typed = isList ? tidy(text).replaceAll('+-', '±') : tidy(text);
  if (isList && noSolutions.test(typed)) return '\\text{no solutions}';
  const [start = ''] = opening.exec(typed) ?? [];
  const reading = parseMaths(typed.slice(start.length), { isList });
  if ('advice' in reading) return undefined;
  return start.replace(/(\w+) ?\/ ?(\w+)/, '\\frac{$1}{$2}') + toTex(reading.tree);
}
