import {
  type Block,
  type Inline,
  labelled,
  maths,
  panel,
  paragraph,
  picture,
  plainText,
  stack,
  words,
} from '#server/platform/pdf/index.ts';
import { placeText } from '#shared/figures/lattice.ts';
import { theme } from '#shared/kit/theme.ts';
import { expressionTex } from '#shared/questions/maths/expression-tex.ts';
import type { QuestionTypeName } from '#shared/questions/registry.ts';
import { isBlank, type RichText, runsOf, type Span } from '#shared/questions/rich-text.ts';
import { type NumberedAnnotation, pins } from './annotations.ts';
import { drawingGraphic, plotGraphic } from './figures.ts';
import {
  gappedLines,
  gappedTable,
  letteredList,
  options,
  pairs,
  partList,
  sequence,
  unitOf,
} from './layouts.ts';
import { styles } from './look.ts';
import { phrase } from './markdown.ts';
import { type ResponseOf, responseTo, type Shown, type ViewOf } from './shown.ts';

type Printer<Name extends QuestionTypeName> = (
  view: ViewOf<Name>,
  response: ResponseOf<Name> | undefined,
  annotations: NumberedAnnotation[],
) => Block;

/** Wider maths would have to shrink to fit the line, so it is printed as it was typed. */
const widestMaths = 440;

/** Typesetting holds up the server, so past this many characters of maths in one answer the rest is as typed. */
const mostMaths = 1500;

const noAnswer = panel(plainText('No answer', styles.note), { bar: theme.colours.divider });

const printers: { [Name in QuestionTypeName]: Printer<Name> } = {
  choice: (view, response) => orNone(options(view.options, 'round', response && [response.choice]), response),
  'multiple-choice': (view, response) =>
    orNone(options(view.options, 'square', response?.choices), response?.choices.length),
  number: (view, response) => typed(response, unitOf({ type: 'number', view })),
  quantity: (_, response) => typed(response),
  expression: (_, response) => typed(response),
  text: (_, response) => typed(response),
  written: (_, response) => (response && !isBlank(response) ? theirs(writing(response)) : noAnswer),
  matching: (view, response) => theirs(pairs(view, response?.matches ?? [])),
  ordering: (view, response) =>
    response?.order.length ? theirs(sequence(view, response.order)) : orNone(letteredList(view.items), false),

  drawing: (view, { marks } = { marks: [] }, annotations) =>
    orNone(picture(drawingGraphic(view, marks), { over: pins(annotations, null) }), marks.length),

  plot(view, { points } = { points: [] }, annotations) {
    const grid = picture(plotGraphic(view, points), { over: pins(annotations, null) });
    return stack([grid, typed({ text: points.map(placeText).join(', ') })], 6);
  },

  gaps: (view, response) => gappedLines(view, (gap, index) => inGap(gap, response?.pieces[index])),
  table: (view, response) => gappedTable(view, (gap, index) => inGap(gap, response?.pieces[index])),
  parts: (view, response) => partList(view, (part, index) => givenAnswer(part, response?.pieces[index], [])),
};

/** What the student typed is only ever text: it is never read as Markdown or TeX. */
export function givenAnswer(question: Shown, answer: unknown, annotations: NumberedAnnotation[]): Block {
  const printer = printers[question.type as QuestionTypeName];
  return printer(question.view as never, responseTo(question, answer) as never, annotations);
}

function theirs(block: Block): Block {
  return panel(block, { bar: styles.student.colour });
}

function orNone(block: Block, isAnswered: unknown): Block {
  return isAnswered ? block : stack([block, noAnswer], 6);
}

function typed(response: { text: string } | undefined, unit: Inline[] = []): Block {
  const text = response?.text.trim();
  return text ? theirs(paragraph([...words(text, styles.student), ...unit])) : noAnswer;
}

function inGap(gap: Shown, answer: unknown): Inline[] {
  const style = { ...styles.student, isBold: true };
  const { text = '', choice = -1 } = (responseTo(gap, answer) ?? {}) as { text?: string; choice?: number };
  const chosen = gap.type === 'choice' && (gap.view as ViewOf<'choice'>).options[choice];
  const given = chosen ? phrase(chosen.html, style) : words(text.trim(), style);
  return given.length > 0 ? [...given, ...unitOf(gap)] : words('(no answer)', styles.note);
}

function writing(text: RichText): Block {
  let mathsSoFar = 0;
  const spanOf = (span: Span): Inline[] => {
    if ('text' in span)
      return words(span.text, { ...styles.student, isBold: span.isBold, isItalic: span.isItalic });
    mathsSoFar += span.maths.length;
    return (mathsSoFar <= mostMaths && formulaOf(span.maths)) || words(span.maths, styles.student);
  };
  const runs = runsOf(text).map(({ kind, lines }) => {
    const blocks = lines.map((spans, index) => {
      const line = paragraph(spans.length > 0 ? spans.flatMap(spanOf) : words(' '));
      if (kind === 'paragraph') return line;
      return labelled(plainText(kind === 'bullet' ? ' •' : `${index + 1}.`, styles.student), 24, line);
    });
    return stack(blocks, kind === 'paragraph' ? 5 : 2);
  });
  return stack(runs, 5);
}

function formulaOf(text: string): Inline[] | undefined {
  const tex = expressionTex(text);
  const drawn = tex === undefined ? undefined : maths(tex, styles.student);
  return drawn && drawn.width <= widestMaths ? [drawn] : undefined;
}
