import { blankBody } from '#shared/questions/draft.ts';
import type { PieceDraft } from '#shared/questions/draft-pieces.ts';

const marker = /\[\[(\d+)\]\]/g;

/** Stands for no piece yet, so `renumbered` gives it a blank one. */
export const newMarker = '[[0]]';

export function markerFor(index: number): string {
  return `[[${index + 1}]]`;
}

export function blankPiece(type: string): PieceDraft {
  return { type, ...blankBody(type) };
}

/** Numbers the markers in reading order. Each keeps its piece, and a piece with no marker is dropped. */
export function renumbered(texts: string[], pieces: PieceDraft[]): { texts: string[]; pieces: PieceDraft[] } {
  const placed: PieceDraft[] = [];
  const numbered = texts.map((text) =>
    text.replace(marker, (_, number: string) => {
      placed.push(pieces[Number(number) - 1] ?? blankPiece(placed.at(-1)?.type ?? 'number'));
      return markerFor(placed.length - 1);
    }),
  );
  return { texts: numbered, pieces: placed };
}
