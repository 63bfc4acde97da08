import { escapeMarkup } from '../text/escape.ts';
import { type Answered, percentOf } from './answered.ts';
import type { Writing } from './writing.ts';

/** One of Moodle's embedded answers, as HTML. */
export function clozeGap(gap: Answered, writing: Writing): string {
  const answers = gap.answers.map((answer) => {
    const text = gap.kind === 'multichoice' ? answer.text : escapeMarkup(answer.text);
    const tolerance = gap.kind === 'numerical' ? `:${answer.tolerance}` : '';
    const feedback = answer.feedback.replace(/^<p>((?:(?!<p>).)*)<\/p>$/s, '$1');
    return `%${Math.round(percentOf(answer))}%${escaped(text)}${tolerance}${feedback && `#${escaped(feedback)}`}`;
  });
  const unit = gap.kind === 'numerical' && gap.unit ? ` ${escapeMarkup(gap.unit)}` : '';
  if (gap.kind === 'numerical' && gap.needsUnit)
    writing.note('The unit of a gap is now shown, rather than asked for.');
  return `{1:${kindOf(gap)}:${answers.join('~')}}${unit}`;
}

function kindOf(gap: Answered): string {
  if (gap.kind === 'numerical') return 'NUMERICAL';
  if (gap.kind === 'shortanswer') return gap.isCaseSensitive ? 'SHORTANSWER_C' : 'SHORTANSWER';
  if (!gap.isSingle) return 'MULTIRESPONSE_S';
  // A dropdown cannot show maths, and radio buttons can.
  return gap.answers.some(({ text }) => /<|\\\(/.test(text)) ? 'MULTICHOICE_VS' : 'MULTICHOICE_S';
}

/** Moodle takes the backslash off only `\}` and `\#`, but it decodes numbered characters. */
function escaped(html: string): string {
  return html
    .replaceAll('\n', ' ')
    .replace(/[}#]/g, '\\$&')
    .replaceAll('~', '&#126;')
    .replace(/\\$/, '&#92;')
    .replace(/&amp;$/, '&#38;');
}
