import { type Body, type Found, leaveOut } from '../entry.ts';
import { clozeFrom, hasClozeGap } from '../moodle/cloze.ts';
import type { Answer } from '../questions/answers.ts';
import { choiceOf, dropdownOf, fitDropdown, multipleChoiceOf, trueFalseOf } from '../questions/choice.ts';
import { Gaps } from '../questions/gaps.ts';
import { matchingOf, type Pair } from '../questions/matching.ts';
import { numberOf, withTolerance } from '../questions/number.ts';
import { shortAnswerOf } from '../questions/typed.ts';
import { writtenOf } from '../questions/written.ts';
import type { Reading } from '../reading.ts';
import { blockMarkdown, inlineMarkdown, type Source, type TextFormat } from '../text/markdown.ts';
import { plainOf, quoted } from '../text/plain.ts';
import { unmasked } from './escapes.ts';

interface Context {
  reading: Reading;
  /** The question's, which its answers and feedback follow unless they name their own. */
  format: TextFormat;
  isInSentence: boolean;
}

interface Answers {
  body: Body;
  fitsGap?: boolean;
}

const formatMark = /^\[(html|moodle|plain|markdown)\]/;
const weight = /^%(-?\d+(?:\.\d*)?)%/;

/** Takes a question with its escapes masked, and without its name. */
export function readGiftQuestion(text: string, reading: Reading): Found {
  const whole = sourceOf(text, 'moodle');
  if (hasClozeGap(text)) return clozeFrom(whole, reading);
  const [before, inside, after] = splitAtBraces(text);
  const isAtEnd = after.trim() === '' || (/^\s*\.?\s*$/.test(after) && /[?.!:]\s*$/.test(unmasked(before)));
  const context = { reading, format: whole.format, isInSentence: !isAtEnd };
  const generalAt = inside.lastIndexOf('####');
  const { body, fitsGap } = answersOf(
    generalAt < 0 ? inside.trim() : inside.slice(0, generalAt).trim(),
    context,
  );
  if (generalAt >= 0) reading.explain(block(inside.slice(generalAt + 4), context));

  if (isAtEnd) return { stem: block(before, context), body };
  if (!fitsGap) return { stem: block(`${before}_____${after}`, context), body };
  const gaps = new Gaps();
  return gaps.questionFrom(block(before + gaps.hold(body) + after, context), reading);
}

function splitAtBraces(text: string): [before: string, inside: string, after: string] {
  const braces = text.match(/[{}]/g)?.join('') ?? '';
  if (braces === '')
    leaveOut(`${quoted(unmasked(text.replace(formatMark, '')))} is a description, with nothing to answer.`);
  if (/^(?:\{\}){2,}$/.test(braces))
    leaveOut(
      'It has more than one set of answers. Put a blank line between questions, and write other braces as \\{ and \\}.',
    );
  if (braces !== '{}') leaveOut('Its braces, { and }, do not pair up.');
  const [before = '', inside = '', after = ''] = text.split(/[{}]/);
  return [before, inside, after];
}

function answersOf(inside: string, context: Context): Answers {
  const { reading } = context;
  if (inside === '') return { body: writtenOf() };
  if (/^>\d*\s.*\n/.test(inside))
    leaveOut('Ordering questions are not read from GIFT. Export it as Moodle XML.');
  if (inside.startsWith('#'))
    return { body: numberOf(numbersIn(inside.slice(1), context), reading), fitsGap: true };
  if (inside.includes('~')) return choicesOf(optionsIn(inside), context);

  const written = splitBefore(inside, /(?==)/);
  if (written.length > 1 && written.some((answer) => /^[^#]*->/.test(answer))) {
    const pairs = written.map((pair) => pairOf(pair, context));
    return { body: matchingOf(pairs, reading) };
  }
  const [verdict = '', wrong = '', right = ''] = inside.split('#');
  if (/^(?:t|true|f|false)$/i.test(verdict.trim())) {
    const feedback = { right: block(right, context), wrong: block(wrong, context) };
    return { body: trueFalseOf(/^t/i.test(verdict), feedback, reading) };
  }
  const answers = written.map((answer) => answerOf(answer, context, typed));
  return { body: shortAnswerOf(answers, false, reading), fitsGap: true };
}

function choicesOf(written: string[], context: Context): Answers {
  const { reading, isInSentence } = context;
  const answers = written.map((option) => answerOf(option, context, (text) => inline(text, context)));
  const isSingle = answers.some(({ share }, index) => share >= 1 && written[index]?.startsWith('='));
  if (!isSingle) return { body: multipleChoiceOf(answers, reading) };
  const fitsGap = isInSentence && fitDropdown(answers);
  return { body: (fitsGap ? dropdownOf : choiceOf)(answers, reading), fitsGap };
}

/** Where each option has a line to itself, an equals sign inside one is part of it. */
function optionsIn(inside: string): string[] {
  const byLine = splitBefore(inside, /\n(?=[ \t]*[=~])/);
  const isByLine =
    byLine.every((option) => !option.includes('~', 1)) &&
    byLine.some((option) => /^(?:=|~\s*%)/.test(option));
  return isByLine ? byLine : splitBefore(inside, /(?=[=~])/);
}

function numbersIn(inside: string, context: Context): Answer[] {
  return splitBefore(inside, /(?=[=~])/).map((written) => {
    const answer = answerOf(written, context, typed);
    return { ...answer, ...withTolerance(answer.text || '*') };
  });
}

function answerOf(written: string, context: Context, readText: (text: string) => string): Answer {
  const rest = written.replace(/^[=~]\s*/, '');
  const [mark = '', percent] = weight.exec(rest) ?? [];
  const [text = '', ...feedback] = rest.slice(mark.length).split('#');
  return {
    text: readText(text),
    share: percent === undefined ? Number(!written.startsWith('~')) : Number(percent) / 100,
    feedback: block(feedback.join('#'), context),
  };
}

function pairOf(written: string, context: Context): Pair {
  const arrow = written.indexOf('->');
  if (arrow < 0) leaveOut(`${quoted(plainOf(unmasked(written)))} has no -> to its match.`);
  const match = inlineMarkdown(
    { text: unmasked(written.slice(arrow + 2)), format: 'moodle' },
    context.reading,
  );
  return [inline(written.slice(0, arrow).replace(/^=/, ''), context), match];
}

function splitBefore(text: string, start: RegExp): string[] {
  return text
    .split(start)
    .map((part) => part.trim())
    .filter(Boolean);
}

function sourceOf(written: string, format: TextFormat): Source {
  const text = written.trim();
  const [mark = '', named = format] = formatMark.exec(text) ?? [];
  return { text: unmasked(text.slice(mark.length)).trim(), format: named as TextFormat };
}

function block(text: string, { format, reading }: Context): string {
  return blockMarkdown(sourceOf(text, format), reading);
}

function inline(text: string, { format, reading }: Context): string {
  return inlineMarkdown(sourceOf(text, format), reading);
}

function typed(text: string): string {
  return sourceOf(text, 'plain').text;
}
