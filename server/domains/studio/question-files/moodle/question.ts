import { type Body, type Found, leaveOut } from '../entry.ts';
import { noteLostFeedback } from '../questions/answers.ts';
import { choiceOf, multipleChoiceOf, trueFalseOf } from '../questions/choice.ts';
import { matchingOf, orderingOf } from '../questions/matching.ts';
import { numberOf, type Unit } from '../questions/number.ts';
import { shortAnswerOf } from '../questions/typed.ts';
import { writtenOf } from '../questions/written.ts';
import type { Reading } from '../reading.ts';
import { blockMarkdown, inlineMarkdown } from '../text/markdown.ts';
import { plainOf, quoted } from '../text/plain.ts';
import type { Tag } from '../xml.ts';
import { Calculation } from './calculated.ts';
import { clozeFrom } from './cloze.ts';
import { missingWordsFrom } from './missing-words.ts';
import { Texts } from './texts.ts';

const stockFeedback = /^Your answer is (?:partially |in)?correct\.?$/;

const unsupported = new Map([
  ['description', 'It is a description, with nothing to answer.'],
  ['ddimageortext', 'Dragging onto a picture is not a type of question that we have.'],
  ['ddmarker', 'Dragging markers onto a picture is not a type of question that we have.'],
  ['random', 'It only picks another question at random.'],
  ['randomsamatch', 'It only picks other questions at random.'],
]);

export function readMoodleQuestion(question: Tag, reading: Reading): Found {
  const type = question.attributes.type ?? '';
  const calculation = type.startsWith('calculated') ? new Calculation(question, reading) : undefined;
  const texts = new Texts(question, reading, calculation && ((text) => calculation.withBlanks(text)));
  const found = foundIn(type, texts, calculation);

  reading.explain(overall(texts, 'correctfeedback'));
  reading.explain(texts.block(question.child('generalfeedback')));
  for (const hint of question.children('hint')) reading.hint(texts.block(hint));
  noteLostFeedback(overall(texts, 'partiallycorrectfeedback'), 'a partly right answer', reading);
  if (!found.body.options) noteLostFeedback(overall(texts, 'incorrectfeedback'), 'a wrong answer', reading);
  const labels = [
    ...question.descendants('tag').map((tag) => tag.textAt()),
    question.textAt('idnumber'),
  ].filter(Boolean);
  if (labels.length > 0) reading.note(`Its tags and ID are not kept: ${labels.join(', ')}.`);
  const marks = Number(question.textAt('defaultgrade') || 1);
  if (marks > 1) reading.note(`It was worth ${marks} marks, and now counts the same as any other question.`);
  return { ...found, template: calculation?.template };
}

function foundIn(type: string, texts: Texts, calculation?: Calculation): Found {
  if (type === 'cloze' || type === 'multianswer') return clozeFrom(texts.wording, texts.reading);
  if (type === 'gapselect' || type === 'ddwtos') return missingWordsFrom(texts);
  const body = bodyOf(type, texts, calculation);
  const stem = [
    blockMarkdown(texts.wording, texts.reading),
    texts.block(texts.question.child('instructions')),
  ];
  return { stem: stem.filter(Boolean).join('\n\n'), body };
}

function bodyOf(type: string, texts: Texts, calculation?: Calculation): Body {
  const { question, reading } = texts;
  switch (type) {
    case 'multichoice':
    case 'multichoiceset':
    case 'calculatedmulti':
      return choiceIn(texts, type !== 'multichoiceset' && !/^(?:false|0)$/.test(question.textAt('single')));
    case 'truefalse':
      return trueFalseIn(texts);
    case 'shortanswer':
      return shortAnswerOf(texts.answers(), /^(?:1|true)$/.test(question.textAt('usecase')), reading);
    case 'numerical':
    case 'calculated':
    case 'calculatedsimple':
      return numberOf(calculation?.answersIn(texts) ?? texts.answers(), reading, unitIn(texts));
    case 'match':
    case 'matching':
    case 'ddmatch':
      return matchingIn(texts);
    case 'ordering':
      return orderingIn(texts);
    case 'essay':
      if (Number(question.textAt('attachments'))) reading.note('Students can no longer attach files.');
      if (question.textAt('responsetemplate')) reading.note('The text that started each answer is not kept.');
      return writtenOf(texts.block(question.child('graderinfo')));
    default:
      return leaveOut(
        unsupported.get(type) ?? `Moodle’s ${quoted(type)} is not a type of question that we have.`,
      );
  }
}

function choiceIn(texts: Texts, isSingle: boolean): Body {
  const onWrong = overall(texts, 'incorrectfeedback');
  const answers = texts
    .answers((answer) => texts.inline(answer))
    .filter(({ text, share }) => text || share > 0)
    .map((answer) =>
      answer.share > 0
        ? answer
        : { ...answer, feedback: [answer.feedback, onWrong].filter(Boolean).join('\n\n') },
    );
  return (isSingle ? choiceOf : multipleChoiceOf)(answers, texts.reading);
}

/** Old exports name the two in the teacher's language, true first. */
function trueFalseIn(texts: Texts): Body {
  const answers = texts.answers();
  const right = answers.find(({ share }) => share > 0) ?? leaveOut('It has no right answer.');
  const isTrue = /^(?:true|false)$/i.test(right.text) ? /^t/i.test(right.text) : right === answers[0];
  const wrong = answers.find((answer) => answer !== right)?.feedback ?? '';
  return trueFalseOf(isTrue, { right: right.feedback, wrong }, texts.reading);
}

function matchingIn(texts: Texts): Body {
  const matchIn = (answer: Tag | undefined): string => {
    const source = texts.source(answer);
    return inlineMarkdown(
      answer?.attributes.format ? source : { ...source, format: 'moodle' },
      texts.reading,
    );
  };
  const pairs = texts.question.children('subquestion');
  return matchingOf(
    pairs.map((pair) => [texts.inline(pair), matchIn(pair.child('answer'))]),
    texts.reading,
  );
}

function orderingIn(texts: Texts): Body {
  const { question, reading } = texts;
  if (/RANDOM|CONTIGUOUS/.test(question.textAt('selecttype')))
    reading.note('Students now order every item, not a few of them.');
  return orderingOf(question.children('answer').map((answer) => texts.inline(answer)));
}

function unitIn({ question, reading }: Texts): Unit | undefined {
  const units = question.child('units')?.children('unit') ?? [];
  const main = units.find((unit) => Number(unit.textAt('multiplier') || 1) === 1);
  const name = main?.textAt('unit_name');
  if (!name) return undefined;
  const mustBeTyped = Number(question.textAt('unitgradingtype')) > 0;
  const others = units.filter((unit) => unit !== main).map((unit) => unit.textAt('unit_name'));
  if (others.length > 0 && !mustBeTyped)
    reading.note(`The answer must now be in ${name}, not in ${others.join(' or ')}.`);
  if (mustBeTyped && Number(question.textAt('unitpenalty')) < 1)
    reading.note('A wrong or missing unit earned part marks, and now counts as wrong.');
  return { name, mustBeTyped };
}

/** Feedback on the question as a whole, unless it is what Moodle fills in for everyone. */
function overall(texts: Texts, name: string): string {
  const feedback = texts.block(texts.question.child(name));
  return stockFeedback.test(plainOf(feedback)) ? '' : feedback;
}
