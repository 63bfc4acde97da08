import { unique } from '#shared/kit/lists.ts';
import { piecesIn } from '#shared/questions/draft-pieces.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import { questionType } from '#shared/questions/registry.ts';
import { splitFields } from '#shared/questions/split.ts';
import type { Question } from '#shared/questions/variant.ts';

/**
 * The question as the library's reader would give it. That reader holds the rules on layout, and throws unless
 * gaps are in order, rows are of one length and no field is unknown. Its fields must fit their schemas already.
 */
export function laidOut(question: Question): Question {
  return { ...question, ...splitFields(questionType(question.type), asWritten(question)) };
}

/** The fields that depend on the type, as the library's files have them. */
export function asWritten({ type, prompt, key }: Pick<Question, 'type' | 'prompt' | 'key'>): Fields {
  const pieces = (): Fields[] =>
    piecesIn({ prompt, key }).map((piece) => ({ type: piece.type, ...asWritten(piece), gives: piece.gives }));
  switch (type) {
    case 'gaps':
      return { text: prompt.text, gaps: pieces() };
    case 'table':
      return { rows: prompt.rows, gaps: pieces() };
    case 'parts':
      return { parts: pieces().map((part, index) => ({ stem: (prompt.stems as string[])[index], ...part })) };
    case 'ordering':
      return { order: (key.order as number[]).map((index) => (prompt.items as string[])[index]) };
    case 'matching':
      return pairsOf(prompt.items as string[], prompt.options as string[], key.matches as number[]);
    default:
      return { ...prompt, ...key };
  }
}

function pairsOf(items: string[], options: string[], matches: number[]): Fields {
  if (unique(matches).length !== items.length || matches.length !== items.length)
    throw new Error('Give every item a match of its own.');
  return {
    pairs: items.map((item, index) => [item, options[matches[index] ?? -1]]),
    extras: options.filter((_, index) => !matches.includes(index)),
  };
}
