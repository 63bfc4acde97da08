import { decodeHTML } from 'entities';
import { type Body, type Found, leaveOut } from '../entry.ts';
import type { Answer } from '../questions/answers.ts';
import { dropdownOf } from '../questions/choice.ts';
import { Gaps } from '../questions/gaps.ts';
import { numberOf, withTolerance } from '../questions/number.ts';
import { shortAnswerOf } from '../questions/typed.ts';
import type { Reading } from '../reading.ts';
import { blockMarkdown, inlineMarkdown, type Source } from '../text/markdown.ts';

const gap = /\{(\d*):([A-Z_]{2,20}):((?:\\.|[^\\}])*)\}/gs;

export function hasClozeGap(text: string): boolean {
  return /\{\d*:[A-Z_]{2,20}:/.test(text);
}

/** Moodle's embedded answers, like `{1:SHORTANSWER:=kea~kākā#Look again}`. */
export function clozeFrom(source: Source, reading: Reading): Found {
  const gaps = new Gaps();
  const weights = new Set<number>();
  const text = source.text.replace(gap, (_, weight: string, kind: string, written: string) => {
    weights.add(Number(weight || 1));
    return gaps.hold(gapOf(kind, answersIn(written, source, reading), source, reading));
  });
  if (weights.size > 1) reading.note('Its gaps were worth different marks, and now count the same.');
  return gaps.questionFrom(blockMarkdown({ ...source, text }, reading), reading);
}

function gapOf(kind: string, answers: Answer[], source: Source, reading: Reading): Body {
  const typed = answers.map((answer) => ({ ...answer, text: decodeHTML(answer.text).trim() }));
  if (/^(?:SHORTANSWER|SA|MW)(?:_?C)?$/.test(kind)) return shortAnswerOf(typed, kind.endsWith('C'), reading);
  if (/^(?:NUMERICAL|NM)$/.test(kind))
    return numberOf(
      typed.map((answer) => ({ ...answer, ...withTolerance(answer.text) })),
      reading,
    );
  if (!/^(?:MULTICHOICE|MC)/.test(kind)) leaveOut(`It has a kind of gap (${kind}) that we do not have.`);
  const options = answers.map((answer) => ({
    ...answer,
    text: inlineMarkdown({ ...source, text: answer.text }, reading),
  }));
  return dropdownOf(options, reading);
}

function answersIn(written: string, source: Source, reading: Reading): Answer[] {
  const unescaped = (text: string): string => text.replace(/\\([}#~/"])/g, '$1').trim();
  return written
    .split(/(?<!\\)~/)
    .filter((answer) => answer.trim())
    .map((answer) => {
      const [mark = '', percent] = /^\s*(?:=|%(-?[\d.]+)%)/.exec(answer) ?? [];
      // The # of a numbered character, like &#39;, does not start feedback.
      const [text = '', ...feedback] = answer.slice(mark.length).split(/(?<!\\|&|&amp;)#/);
      return {
        text: unescaped(text),
        share: percent === undefined ? Number(mark !== '') : (Number(percent) || 0) / 100,
        feedback: blockMarkdown({ ...source, text: unescaped(feedback.join('#')) }, reading),
      };
    });
}
