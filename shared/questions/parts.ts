import * as z from 'zod/mini';
import { checked } from '#shared/kit/checked.ts';
import { partName } from './draft-pieces.ts';
import {
  markedByPieces,
  piecePrompts,
  type PiecesKey,
  type PiecesResponse,
  type PieceView,
  presentPieces,
  splitPieces,
} from './pieces.ts';
import type { QuestionType } from './question-type.ts';
import { machineMarkedTypeNames } from './simple-types.ts';

const asWritten = z.strictObject({
  parts: z.array(z.looseObject({ stem: z.string() })).check(z.minLength(2), z.maxLength(26)),
});

const prompt = z.object({ stems: z.array(z.string()), pieces: piecePrompts });

interface View {
  parts: (PieceView & { name: string; stemHtml: string })[];
}

export const partsQuestion: QuestionType<z.output<typeof prompt>, PiecesKey, View, PiecesResponse> = {
  ...markedByPieces(partName),
  prompt,

  split(fields) {
    const { parts } = checked(asWritten, fields);
    const { prompts, key } = splitPieces(
      parts.map(({ stem: _, ...part }) => part),
      machineMarkedTypeNames,
    );
    return { prompt: { stems: parts.map(({ stem }) => stem), pieces: prompts }, key };
  },

  present: (whole, seed, typeset) => ({
    parts: presentPieces(whole, seed, typeset).map((piece, index) => ({
      ...piece,
      name: partName(index),
      stemHtml: typeset.block(whole.stems[index] ?? ''),
    })),
  }),
};
