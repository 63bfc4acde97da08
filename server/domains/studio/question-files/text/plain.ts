import { patternFor } from './placeholders.ts';

const piece =
  /\\([^\w\s])|\$\$?(?:\\.|[^\\$])+\$\$?|<(sub|sup)>([^<]*)<\/\2>|<\/?[a-z]+>|&#(\d{1,3});|(?<=\S )\*+(?= )|(\*+|`+)/g;
const link = /!?\[((?:\\.|[^\\[\]])*)\]\([^)\s]*\)/g;
const signs = '0123456789+-−=()';
const scripts = { sub: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎', sup: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾' };

/** The words of some imported Markdown, on one line. Maths stays between its dollar signs. */
export function plainOf(markdown: string, dollar = '$'): string {
  const plain = markdown
    .replace(patternFor('picture'), 'a picture')
    .replace(link, '$1')
    .replace(
      piece,
      (found, escaped?: string, script?: 'sub' | 'sup', inner = '', code?: string, marks?: string) => {
        const character = code ? String.fromCharCode(Number(code)) : escaped;
        if (character) return character === '$' ? dollar : character;
        if (script) return inScript(plainOf(String(inner), dollar), script);
        if (found === '<br>') return ' ';
        return marks || found.startsWith('<') ? '' : found;
      },
    );
  return plain.replace(/\s+/g, ' ').trim();
}

export function shortened(text: string, length = 60): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length > length ? `${line.slice(0, length - 1).toWellFormed()}…` : line;
}

export function quoted(text: string): string {
  return `“${shortened(text)}”`;
}

function inScript(text: string, script: 'sub' | 'sup'): string {
  const small = text.replace(/./gu, (sign) => scripts[script].charAt(signs.indexOf(sign)));
  return small.length === text.length ? small : `${script === 'sub' ? '_' : '^'}(${text})`;
}
