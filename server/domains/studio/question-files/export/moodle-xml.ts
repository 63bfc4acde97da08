import { unique } from '#shared/kit/lists.ts';
import type { Answer } from '../questions/answers.ts';
import { escapeMarkup } from '../text/escape.ts';
import { type Answered, isTrueFalse, percentOf } from './answered.ts';
import { clozeGap } from './cloze.ts';
import type { FileFormat, Outgoing, ReadMedia } from './outgoing.ts';
import { pictureFolder, plainMatch, type Writing } from './writing.ts';

/** The base64 of each picture, by name. */
type Pictures = Map<string, string>;

const pictureName = new RegExp(`(?<=${pictureFolder})\\w+\\.\\w+`, 'g');

export const moodleXml: FileFormat = {
  holdsPictures: true,
  file: (blocks) => `<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n${blocks.join('\n\n')}\n</quiz>\n`,
  comment: (line) => `<!-- ${line.replace(/-(?=-)/g, '- ')} -->`,
  category: (path) =>
    `<question type="category">\n  <category>${field('text', path)}</category>\n</question>`,

  async question(name, question, writing, readMedia) {
    const pictures = await picturesIn(question, writing, readMedia);
    const gaps = question.kind === 'cloze' ? question.gaps.map((gap) => clozeGap(gap, writing)) : [];
    const around = question.kind === 'cloze' ? question.around : [];
    const text = question.text + around.map((html, index) => html + (gaps[index] ?? '')).join('');
    const lines = [
      `<name>${field('text', name)}</name>`,
      htmlField('questiontext', text, pictures),
      htmlField('generalfeedback', question.solution, pictures),
      field('defaultgrade', '1'),
      ...ownLines(question, pictures, writing),
      ...question.hints.map((hint) => htmlField('hint', hint, pictures)),
    ];
    const type = question.kind === 'multichoice' && isTrueFalse(question) ? 'truefalse' : question.kind;
    return `<question type="${type}">\n  ${lines.join('\n  ')}\n</question>`;
  },
};

function ownLines(question: Outgoing, pictures: Pictures, writing: Writing): string[] {
  switch (question.kind) {
    case 'cloze':
      return [];
    case 'essay':
      return [field('responseformat', 'editor'), htmlField('graderinfo', question.guide, pictures)];
    case 'matching':
      return [
        field('shuffleanswers', 'true'),
        ...question.pairs.map(
          ([item, match]) =>
            `<subquestion format="html">${textOf(item, pictures)}<answer>${field('text', plainMatch(match))}</answer></subquestion>`,
        ),
      ];
    case 'ordering':
      writing.note('Ordering questions need Moodle 4.4 or later.');
      return [
        field('layouttype', 'VERTICAL'),
        field('selecttype', 'ALL'),
        field('selectcount', String(question.items.length)),
        field('gradingtype', 'ALL_OR_NOTHING'),
        ...question.items.map(
          (item, index) => `<answer fraction="${index + 1}" format="html">${textOf(item, pictures)}</answer>`,
        ),
      ];
    default:
      return [
        ...settingsOf(question),
        ...question.answers.map((answer) => answerLine(answer, question, pictures)),
      ];
  }
}

function settingsOf(question: Answered): string[] {
  if (question.kind === 'shortanswer') return [field('usecase', question.isCaseSensitive ? '1' : '0')];
  if (question.kind === 'multichoice')
    return isTrueFalse(question)
      ? []
      : [
          field('single', String(question.isSingle)),
          field('shuffleanswers', 'true'),
          field('answernumbering', 'none'),
        ];
  if (!question.unit) return [];
  return [
    `<units><unit>${field('multiplier', '1')}${field('unit_name', question.unit)}</unit></units>`,
    field('unitgradingtype', question.needsUnit ? '1' : '0'),
    field('unitpenalty', '1'),
    field('showunits', '0'),
  ];
}

function answerLine(answer: Answer, question: Answered, pictures: Pictures): string {
  const isTruth = isTrueFalse(question);
  const format = question.kind === 'multichoice' && !isTruth ? 'html' : 'moodle_auto_format';
  const parts = [
    textOf(isTruth ? answer.text.toLowerCase() : answer.text, pictures),
    htmlField('feedback', answer.feedback, pictures),
    answer.tolerance === undefined ? '' : field('tolerance', answer.tolerance),
  ];
  return `<answer fraction="${percentOf(answer)}" format="${format}">${parts.join('')}</answer>`;
}

async function picturesIn(question: Outgoing, writing: Writing, readMedia: ReadMedia): Promise<Pictures> {
  const pictures: Pictures = new Map();
  for (const name of namesIn(JSON.stringify(question))) {
    const content = await readMedia(name).catch(() => null);
    if (content) pictures.set(name, content.toString('base64'));
    else writing.note('One of its pictures could not be found.');
  }
  return pictures;
}

function htmlField(name: string, html: string, pictures: Pictures): string {
  return `<${name} format="html">${textOf(html, pictures)}</${name}>`;
}

function textOf(html: string, pictures: Pictures): string {
  const files = namesIn(html)
    .filter((name) => pictures.has(name))
    .map((name) => `<file name="${name}" path="/" encoding="base64">${pictures.get(name)}</file>`);
  return field('text', html) + files.join('');
}

function namesIn(html: string): string[] {
  return unique(html.match(pictureName) ?? []);
}

function field(name: string, text: string): string {
  return `<${name}>${escapeMarkup(text)}</${name}>`;
}
