import type { DraftBody } from './draft.ts';
import type { PiecesKey, PiecesPrompt } from './pieces.ts';

/** A gap, box or part, with its prompt and key together. */
export interface PieceDraft extends DraftBody {
  type: string;
  gives?: string;
}

export function piecesIn({ prompt, key }: DraftBody): PieceDraft[] {
  const prompts = (prompt.pieces ?? []) as PiecesPrompt['pieces'];
  const keys = (key.pieces ?? []) as PiecesKey['pieces'];
  return prompts.map((piece, index) => ({ ...piece, key: {}, ...keys[index] }));
}

/** `layout` is the rest of the prompt: the text, rows or stems that the pieces sit in. */
export function withPieces(layout: DraftBody['prompt'], pieces: PieceDraft[]): DraftBody {
  return {
    prompt: { ...layout, pieces: pieces.map(({ type, prompt }) => ({ type, prompt })) },
    key: { pieces: pieces.map(({ key, gives }) => (gives ? { key, gives } : { key })) },
  };
}

export function pieceName(type: string, index: number): string {
  if (type === 'parts') return partName(index);
  return `${type === 'table' ? 'Box' : 'Gap'} ${index + 1}`;
}

export function partName(index: number): string {
  return `Part (${String.fromCharCode('a'.charCodeAt(0) + index)})`;
}
