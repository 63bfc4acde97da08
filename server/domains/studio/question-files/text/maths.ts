import { decodeHTML } from 'entities';
import { MathMLToLaTeX } from 'mathml-to-latex';
import { leaveOut } from '../entry.ts';
import type { Reading } from '../reading.ts';
import { displayMark, holds } from './placeholders.ts';

const delimited = String.raw`\\\((?<inline>.+?)\\\)|\\\[(?<display>.+?)\\\]|\$\$(?<doubled>.+?)\$\$|\[tex\](?<tagged>.+?)\[/tex\]`;
// In "$5 and $3" both signs are money.
const betweenDollars = String.raw`(?<![\w\\])\$(?<single>[^\s$](?:[^$\n]*[^\s$\\])?)\$(?!\d)`;
const mathMl = String.raw`(?<mathMl><(?:\w+:)?math[\s>].*?</(?:\w+:)?math>)`;
const codeOrTag = String.raw`<(?<code>pre|code)\b.*?</\k<code>>|<[a-z][^<>\\]*="[^<>]*>`;

const patterns = {
  plain: new RegExp(delimited, 'gs'),
  cell: new RegExp(`${delimited}|${betweenDollars}`, 'gs'),
  html: new RegExp(`${mathMl}|${codeOrTag}|${delimited}`, 'gsi'),
  markdown: new RegExp(`${mathMl}|${codeOrTag}|(?<ticks>\`+).+?\\k<ticks>|${delimited}`, 'gsi'),
};

const tagInMaths = /<\/?(?:br|span|p|div|b|i|em|strong|font)(?:\s+[\w-]+="[^"]*")*\s*\/?>/gi;
const annotation = /<annotation[^>]*encoding=["'][^"']*tex["'][^>]*>(.*?)<\/annotation>/is;
const knownMathMl = new Set(
  'math semantics mrow mi mn mo mtext mspace mstyle mpadded mphantom mfrac msqrt mroot msub msup msubsup munder mover munderover mfenced menclose mtable mtr mtd mmultiscripts mprescripts none'.split(
    ' ',
  ),
);

/** Sets a text's maths aside, as ours. */
export function holdMaths(text: string, within: keyof typeof patterns, reading: Reading): string {
  return text.replace(patterns[within], (found, ...rest: unknown[]) => {
    const groups = rest.at(-1) as Record<string, string | undefined>;
    if (groups.mathMl) return held(fromMathMl(groups.mathMl), /^[^>]*display="block"/.test(found), reading);
    const display = groups.display ?? groups.doubled;
    const tex = display ?? groups.inline ?? groups.tagged ?? groups.single;
    if (tex === undefined) return found;
    const isMarkup = within === 'html' || within === 'markdown';
    return held(isMarkup ? decodeHTML(tex.replace(tagInMaths, ' ')) : tex, display !== undefined, reading);
  });
}

function held(written: string, isDisplay: boolean, reading: Reading): string {
  if (holds(written, 'gap')) leaveOut('It has a gap inside a formula.');
  const tex = written
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/\\.|[$%]|\\$/g, (sign) => (sign === '\\|' ? '\\Vert ' : sign.padStart(2, '\\')))
    .replace(/<(?=<)|\[(?=\[)/g, '$& ');
  if (tex === '') return '';
  const filled = reading.verbatim.replace(tex, (blank) => blank);
  return reading.verbatim.hold(`${isDisplay ? displayMark : ''}$${filled}$`);
}

function fromMathMl(prefixed: string): string {
  const markup = prefixed.replace(/(<\/?)\w+:/g, '$1');
  const [, tex] = annotation.exec(markup) ?? [];
  if (tex) return decodeHTML(tex);
  const presentation = markup
    .replace(/<(annotation(?:-xml)?)\b.*?<\/\1>|<\/?semantics>/gs, '')
    .replace(/&(?!lt;|gt;|amp;)#?\w+;/g, (entity) => decodeHTML(entity).replace(/[<>&]/, entity))
    .replace(/[\u2061-\u2064]/g, '');
  const unknown = presentation.match(/(?<=<)[a-z][\w-]*/gi)?.find((name) => !knownMathMl.has(name));
  if (unknown) leaveOut(`It has a kind of MathML (${unknown}) that we cannot read.`);
  return MathMLToLaTeX.convert(presentation) || leaveOut('It has MathML that we cannot read.');
}
