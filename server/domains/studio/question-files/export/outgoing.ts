import { type DraftBody, questionTypeLabels } from '#shared/questions/draft.ts';
import { partName } from '#shared/questions/draft-pieces.ts';
import type { GuideStep } from '#shared/questions/question-type.ts';
import type { QuestionTypeName } from '#shared/questions/registry.ts';
import type { QuestionVariant } from '#shared/questions/variant.ts';
import { piecesOf, type PiecesKey, type PiecesPrompt } from '#shared/questions/pieces.ts';
import { leaveOut } from '../entry.ts';
import { standInStems } from '../questions/gaps.ts';
import { standInCriteria } from '../questions/written.ts';
import { type Answered, answeredFrom } from './answered.ts';
import type { Writing } from './writing.ts';

export type ReadMedia = (name: string) => Promise<Buffer>;

/** A question in Moodle's terms, with its texts as HTML. */
export type Outgoing = { text: string; solution: string; hints: string[] } & Kind;

type Kind =
  | Answered
  | { kind: 'matching'; pairs: [item: string, match: string][] }
  | { kind: 'ordering'; items: string[] }
  | { kind: 'essay'; guide: string }
  /** The HTML goes before, between and after the gaps. */
  | { kind: 'cloze'; around: string[]; gaps: Answered[] };

export interface FileFormat {
  holdsPictures: boolean;
  file: (blocks: string[]) => string;
  comment: (line: string) => string;
  category: (path: string) => string;
  question: (
    name: string,
    question: Outgoing,
    writing: Writing,
    readMedia: ReadMedia,
  ) => Promise<string> | string;
}

const gapMark = /\[\[\d+\]\]/;
const gapStandIn = '\uFDD4';

export function outgoingFrom(variant: QuestionVariant, writing: Writing): Outgoing {
  const isStandIn = variant.type === 'gaps' && Object.values(standInStems).includes(variant.stem);
  return {
    text: isStandIn ? '' : writing.wording(variant.stem),
    ...kindOf(variant as QuestionVariant & DraftBody, writing),
    solution: writing.block(variant.solution),
    hints: variant.hints.map((hint) => writing.block(hint)),
  };
}

function kindOf(variant: QuestionVariant & DraftBody, writing: Writing): Kind {
  const { type, prompt, key } = variant;
  const labels = (texts: unknown): string[] => (texts as string[]).map((text) => writing.inline(text));
  switch (type) {
    case 'matching': {
      const [items, options, matches] = [
        labels(prompt.items),
        labels(prompt.options),
        key.matches as number[],
      ];
      if (options.some((option) => option.includes('<img')))
        leaveOut('Moodle cannot offer pictures as matches.');
      if (options.some((option) => /<|\\\(/.test(option)))
        writing.note('Moodle shows matches as plain text, without their maths or styles.');
      const extras = options.filter((_, index) => !matches.includes(index));
      return {
        kind: 'matching',
        pairs: [
          ...items.map((item, index): [string, string] => [item, options[matches[index] ?? 0] ?? '']),
          ...extras.map((extra): [string, string] => ['', extra]),
        ],
      };
    }
    case 'ordering': {
      const items = labels(prompt.items);
      return { kind: 'ordering', items: (key.order as number[]).map((index) => items[index] ?? '') };
    }
    case 'written':
      return { kind: 'essay', guide: guideFrom(key.guide as GuideStep[], writing) };
    case 'gaps':
    case 'table':
    case 'parts':
      return {
        kind: 'cloze',
        gaps: gapsFrom(variant, writing),
        around: layoutOf(variant, writing).split(gapStandIn),
      };
    default:
      return answered(type, variant, writing);
  }
}

function answered(type: string, body: DraftBody, writing: Writing, isDropdown = false): Answered {
  const label = questionTypeLabels[type as QuestionTypeName];
  return answeredFrom(type, body, writing, isDropdown) ?? leaveOut(`Moodle has no question like “${label}”.`);
}

function gapsFrom(variant: QuestionVariant, writing: Writing): Answered[] {
  const [prompt, key] = [variant.prompt as PiecesPrompt, variant.key as PiecesKey];
  return piecesOf({ prompt, key, seed: variant.seed }).map((piece, index) => {
    if (piece.gives) writing.note('A wrong answer is no longer carried into the later parts.');
    return answered(
      prompt.pieces[index]?.type ?? '',
      piece.variant as DraftBody,
      writing,
      variant.type !== 'parts',
    );
  });
}

function layoutOf({ type, prompt }: QuestionVariant & DraftBody, writing: Writing): string {
  const withGaps = (text: string): string =>
    text
      .split(gapMark)
      .map((part) => part.replace(/\S(?:.*\S)?/s, (words) => writing.inline(words)))
      .join(gapStandIn);
  if (type === 'gaps')
    return String(prompt.text)
      .trim()
      .split(/\n+/)
      .map((line) => `<p>${withGaps(line)}</p>`)
      .join('');
  if (type === 'parts')
    return (prompt.stems as string[])
      .map(
        (stem, index) =>
          `<p><strong>${partName(index)}</strong></p>${writing.wording(stem)}<p>${gapStandIn}</p>`,
      )
      .join('');
  const rows = (prompt.rows as string[][]).map((row, down) =>
    row.map((cell, across) =>
      down * across === 0 ? `<th>${withGaps(cell)}</th>` : `<td>${withGaps(cell)}</td>`,
    ),
  );
  return `<table>${rows.map((row) => `<tr>${row.join('')}</tr>`).join('')}</table>`;
}

function guideFrom(guide: GuideStep[], writing: Writing): string {
  const [only] = guide;
  if (only && guide.length === 1)
    return only.criteria === standInCriteria ? '' : writing.block(only.criteria);
  return guide.map(({ grade, criteria }) => writing.block(`**${grade}:** ${criteria}`)).join('');
}
