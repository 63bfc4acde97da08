import { unique } from '#shared/kit/lists.ts';
import { piecesIn } from '#shared/questions/draft-pieces.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import { questionType } from '#shared/questions/registry.ts';
import { splitFields } from '#shared/questions/split.ts';
import type { Question } from '#shared/questions/variant.ts';

/**
 * Throws unless the question could have been written in the library, whose reader holds the rules
 * on layout: gaps in order, rows of one length, no unknown field. Its fields must fit their schemas already.
 */
export function checkLayout(question: Question): void {
  splitFields(questionType(question.type), asWritten(question));
}

function asWritten({ type, prompt, key }: Pick<Question, 'type' | 'prompt' | 'key'>): Fields {
  const pieces = (): Fields[] =>
    piecesIn({ prompt, key }).map((piece) => ({ ...asWritten(piece), type: piece.type, gives: piece.gives }));
  switch (type) {
    case 'gaps':
      return { text: prompt.text, gaps: pieces() };
    case 'table':
      return { rows: prompt.rows, gaps: pieces() };
    case 'parts':
      return { parts: pieces().map((part, index) => ({ ...part, stem: (prompt.stems as string[])[index] })) };
    case 'ordering':
      return { order: prompt.items };
    case 'matching':
      return {
        pairs: pairsOf(prompt.items as string[], prompt.options as string[], key.matches as number[]),
      };
    default:
      return { ...prompt, ...key };
  }
}

function pairsOf(items: string[], options: string[], matches: number[]): unknown[] {
  if (unique(matches).length !== items.length || matches.length !== items.length)
    throw new Error('Give every item a match of its own.');
  return items.map((item, index) => [item, options[matches[index] ?? -1]]);
}
