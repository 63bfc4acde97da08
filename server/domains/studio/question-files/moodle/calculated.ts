import type { TemplateDraft } from '#shared/questions/draft.ts';
import { leaveOut } from '../entry.ts';
import type { Answer } from '../questions/answers.ts';
import { Variables } from '../questions/variables.ts';
import type { Reading } from '../reading.ts';
import { quoted } from '../text/plain.ts';
import type { Tag } from '../xml.ts';
import { formulaFrom } from './formula.ts';
import type { Texts } from './texts.ts';

const toleranceTypes = { nominal: '2', geometric: '3' };

/** A calculated question's wild cards, as a template that picks one of the same sets of values. */
export class Calculation {
  readonly template: TemplateDraft;
  readonly #names = new Map<string, string>();
  readonly #reading: Reading;

  constructor(question: Tag, reading: Reading) {
    const variables = new Variables();
    const columns = question.descendants('dataset_definition').map((dataset) => {
      const name = variables.nameFor(dataset.textAt('name'));
      this.#names.set(dataset.textAt('name'), name);
      return { name, values: valuesIn(dataset) };
    });
    const count = Math.min(...columns.map(({ values }) => values.length));
    if (columns.length === 0 || count === 0) leaveOut('Its wild cards have no values.');
    const oneOf = Array.from({ length: count }, (_, row) =>
      Object.fromEntries(columns.map(({ name, values }) => [name, values[row] ?? ''])),
    );
    variables.define('values', { oneOf });
    this.template = variables.template;
    this.#reading = reading;
  }

  withBlanks(text: string): string {
    return text.replace(
      /\{=((?:[^{}]|\{[^{}]*\})+)\}|\{([^{}]+)\}/g,
      (found, formula?: string, wildCard?: string) => {
        const name = this.#names.get(wildCard ?? '');
        if (formula) return this.#reading.verbatim.hold(this.#blankFor(formula));
        return name ? this.#reading.verbatim.hold(`<<${name}>>`) : found;
      },
    );
  }

  answersIn(texts: Texts): Answer[] {
    const tags = texts.question.children('answer');
    return texts.answers().map((answer, index) => {
      if (answer.text === '*') return answer;
      const type = tags[index]?.textAt('tolerancetype');
      if (type === toleranceTypes.geometric)
        this.#reading.note('Its geometric tolerance is now a percentage.');
      const percentage = `${Number((Number(answer.tolerance) * 100).toPrecision(12))}%`;
      return {
        ...answer,
        text: this.#blankFor(answer.text),
        tolerance: type === toleranceTypes.nominal ? answer.tolerance : percentage,
      };
    });
  }

  #blankFor(formula: string): string {
    return `<<decimal(${formulaFrom(formula, this.#names)})>>`;
  }
}

function valuesIn(dataset: Tag): string[] {
  return dataset
    .descendants('dataset_item')
    .toSorted((one, other) => Number(one.textAt('number')) - Number(other.textAt('number')))
    .map((item) => item.textAt('value'))
    .map((value) => (/^-?[\d.]+$/.test(value) ? value : inFull(value)));
}

/** A template reads `1.5E-7` as a word. */
function inFull(value: string): string {
  const digits = Number(value).toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 15 });
  return value && Number.isFinite(Number(value))
    ? digits
    : leaveOut(`The wild card value ${quoted(value)} is not a number.`);
}
