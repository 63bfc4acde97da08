import { element, escaped } from './svg.ts';

/** KaTeX's faces are on every page, so a letter in a figure matches the same letter in the question. */
export const uprightFont = 'KaTeX_Main, Times New Roman, serif';
const italicFont = 'KaTeX_Math, Times New Roman, serif';

const shortWords =
  /^(cm|mm|km|kg|ml|mL|ms|ha|Hz|Pa|kN|kJ|kW|ln|pH|an|as|be|by|do|go|he|if|in|is|it|me|no|of|on|or|so|to|up|us|we)$/;
const unitLetter = /^[mgshACJKLNVW]$/;
/** "5 m", "x m", "(x + 1) m", "20 °C" and "Time (s)". */
const beforeUnit = /(?:[\d)] |(?<!\p{L})\p{L} |[\p{L})] \(|°)$/u;
const pieces = /([\^_])(?:\(([^)]*)\)|(−?[\d.]+|−?\p{L}))|\p{L}+|[^]/gu;

const symbols: Record<string, string> = {
  '-': '−',
  '*': '×',
  '<=': '≤',
  '>=': '≥',
  pi: 'π',
  theta: 'θ',
  sqrt: '√',
};

export function tidied(text: string): string {
  return text.replace(
    /(?<!\p{L}{2})-|-(?!\p{L}{2})|\*|[<>]=|(?<!\p{L})(?:pi|theta|sqrt)(?!\p{L})/gu,
    (typed) => symbols[typed] ?? typed,
  );
}

/** Sets plain text as a textbook would: italic variables, upright units, and raised or lowered scripts. */
export function labelMarkup(plain: string): string {
  const text = tidied(plain);
  let isInUnit = false;
  let shift = 0;
  const runs = Array.from(text.matchAll(pieces), ({ 0: piece, 1: mark, 2: bracketed, 3: bare, index }) => {
    const wanted = mark === '^' ? -6 : mark === '_' ? 4 : 0;
    const dy = wanted - shift || undefined;
    shift = wanted;
    if (mark) return element('tspan', { dy, 'font-size': '72%' }, labelMarkup(bracketed ?? bare ?? ''));
    isInUnit ||= shortWords.test(piece) || (unitLetter.test(piece) && beforeUnit.test(text.slice(0, index)));
    if (/^[ ),]$/.test(piece)) isInUnit = false;
    if (!isInUnit && /^[a-zA-Zα-ω]{1,2}$/.test(piece))
      return element('tspan', { dy, 'font-family': italicFont, 'font-style': 'italic' }, piece);
    return dy ? element('tspan', { dy }, escaped(piece)) : escaped(piece);
  });
  return runs.join('');
}

/** An estimate, since the server has no fonts to measure with. */
export function labelWidth(plain: string, size: number): number {
  const widthOf = (character: string): number =>
    /[\^_]/.test(character)
      ? -0.12
      : /[ .,()iljtfr]/.test(character)
        ? 0.33
        : /[A-Zmw=+−×]/.test(character)
          ? 0.78
          : 0.53;
  return size * Array.from(tidied(plain), widthOf).reduce((sum, width) => sum + width, 0);
}
