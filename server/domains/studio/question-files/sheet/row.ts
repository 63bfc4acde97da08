import { readQuantity } from '#shared/questions/maths/numbers/read-quantity.ts';
import { readNumber } from '#shared/questions/maths/read-number.ts';
import { headingReader } from '#server/platform/spreadsheets/index.ts';
import { type Body, type Found, leaveOut } from '../entry.ts';
import type { Answer } from '../questions/answers.ts';
import { choiceOf, multipleChoiceOf, trueFalseOf } from '../questions/choice.ts';
import { matchingOf, orderingOf, type Pair } from '../questions/matching.ts';
import { numberOf } from '../questions/number.ts';
import { textOf } from '../questions/typed.ts';
import { writtenOf } from '../questions/written.ts';
import type { Reading } from '../reading.ts';
import { blockMarkdown, inlineMarkdown } from '../text/markdown.ts';
import { quoted } from '../text/plain.ts';
import type { Field } from './columns.ts';
import { listIn, optionsIn } from './options.ts';

type Cells = (field: Field) => string[];

const typeOf = headingReader({
  choice: ['choice', 'multiple choice', 'multichoice', 'multi choice', 'mc', 'mcq', 'single choice'],
  several: [
    'choose all',
    'choose all that apply',
    'select all',
    'multiple response',
    'multiple answer',
    'multiple select',
    'checkbox',
  ],
  trueFalse: ['true/false', 'true or false', 'tf'],
  number: ['number', 'numerical', 'numeric'],
  quantity: ['quantity', 'number with a unit'],
  expression: ['algebra', 'expression'],
  text: ['text', 'short answer', 'short', 'sa', 'word', 'word or phrase', 'fill in the blank'],
  matching: ['matching', 'match'],
  ordering: ['ordering', 'order', 'put in order', 'sequence'],
  written: ['written', 'written answer', 'essay', 'long answer', 'open'],
});

type RowType = NonNullable<ReturnType<typeof typeOf>>;

const fieldsRead: Partial<Record<Field, RowType[]>> = {
  accepted: ['text'],
  option: ['choice', 'several', 'trueFalse', 'matching', 'ordering'],
  wrong: ['choice', 'several', 'trueFalse', 'matching'],
  tolerance: ['number', 'quantity'],
  unit: ['number', 'quantity'],
};

export function readRow(cells: Cells, reading: Reading): Found {
  const block = (text: string): string => blockMarkdown({ text, format: 'cell' }, reading);
  const stem = block(filled(cells('question')).join('\n\n')) || leaveOut('It has no question text.');
  const [named = ''] = cells('type');
  const type = named
    ? (typeOf(named) ?? leaveOut(`${quoted(named)} is not a type of question that a spreadsheet can hold.`))
    : inferredType(cells);
  const body = bodyOf(type, cells, reading);
  for (const [field, types] of Object.entries(fieldsRead))
    for (const cell of types.includes(type) ? [] : filled(cells(field as Field)))
      reading.note(`${quoted(cell)} has no use in this type of question.`);
  for (const hint of cells('hint')) reading.hint(block(hint));
  for (const solution of cells('solution')) reading.explain(block(solution));
  return { stem, body };
}

function inferredType(cells: Cells): RowType {
  const answer = filled(cells('answer')).join('|');
  if (filled([...cells('option'), ...cells('wrong')]).length > 0) return 'choice';
  if (answer === '')
    leaveOut('It has no answer. For one that you mark yourself, put “written” in the Type column.');
  if (/^(?:true|false)$/i.test(answer)) return 'trueFalse';
  const isNumber =
    'value' in readNumber(answer) || filled([...cells('tolerance'), ...cells('unit')]).length > 0;
  // A decimal comma is refused by name, rather than taken for a word.
  return (isNumber || /^-?\d+,\d+$/.test(answer)) && filled(cells('accepted')).length === 0
    ? 'number'
    : 'text';
}

function bodyOf(type: RowType, cells: Cells, reading: Reading): Body {
  const answer = filled(cells('answer')).join('\n');
  const inline = (text: string): string => inlineMarkdown({ text, format: 'cell' }, reading);
  const items = filled(cells('option')).length > 0 ? filled(cells('option')).flatMap(listIn) : listIn(answer);
  if (answer === '' && !['written', 'matching', 'ordering'].includes(type)) leaveOut('It has no answer.');
  switch (type) {
    case 'choice':
    case 'several': {
      const options = optionsIn(answer, cells('option'), cells('wrong'), reading).map((option) => ({
        ...option,
        text: inline(option.text),
      }));
      const isSingle = type === 'choice' && options.filter(({ share }) => share > 0).length === 1;
      return (isSingle ? choiceOf : multipleChoiceOf)(options, reading);
    }
    case 'trueFalse':
      if (!/^(?:t|true|f|false|yes|no)$/i.test(answer))
        leaveOut(`Its answer ${quoted(answer)} is not True or False.`);
      return trueFalseOf(/^[ty]/i.test(answer), { right: '', wrong: '' }, reading);
    case 'number':
    case 'quantity':
      return numberIn(answer, type === 'quantity', cells, reading);
    case 'expression':
      return { type, answer };
    case 'text':
      return textOf([answer, ...cells('accepted')].flatMap(listIn).map(rightAnswer), false, reading);
    case 'matching': {
      const extras = cells('wrong')
        .flatMap(listIn)
        .map((extra): Pair => ['', inline(extra)]);
      return matchingOf([...items.map((item) => pairIn(item).map(inline) as Pair), ...extras], reading);
    }
    case 'ordering':
      if (answer && filled(cells('option')).length > 0)
        leaveOut('Put its items in the right order in Answer or in the options, not both.');
      return orderingOf(items.map(inline));
    case 'written':
      reading.explain(blockMarkdown({ text: answer, format: 'cell' }, reading));
      return writtenOf();
  }
}

function numberIn(answer: string, mustBeTyped: boolean, cells: Cells, reading: Reading): Body {
  const tolerance = cells('tolerance')[0]?.replace(/^(?:±|\+\/?-)\s*/, '') || undefined;
  const [name] = filled(cells('unit'));
  const quantity = 'value' in readNumber(answer) ? undefined : readQuantity(answer);
  if (quantity && 'unit' in quantity && quantity.unit) return { type: 'quantity', answer, tolerance };
  if (mustBeTyped && !name) leaveOut('It has no unit.');
  return numberOf([{ ...rightAnswer(answer), tolerance }], reading, name ? { name, mustBeTyped } : undefined);
}

function pairIn(item: string): Pair {
  const [, left, right] = /^(.+?)(?:->|→)(.+)$/.exec(item) ?? /^([^=]+)=([^=]+)$/.exec(item) ?? [];
  return left && right ? [left, right] : leaveOut(`${quoted(item)} has no -> to its match.`);
}

function rightAnswer(text: string): Answer {
  return { text, share: 1, feedback: '' };
}

function filled(cells: string[]): string[] {
  return cells.filter(Boolean);
}
