// Gaps, table cells and parts are all small questions inside a larger one, and are marked in the same way.
import * as z from 'zod/mini';
import { checked } from '#shared/kit/checked.ts';
import { byPieces } from './fields.ts';
import type { Fields, Marking, QuestionType, Typesetter, Variant } from './question-type.ts';
import { type SimpleTypeName, simpleType } from './simple-types.ts';
import { splitFields } from './split.ts';

const fields = z.record(z.string(), z.unknown());

export const piecePrompts = z.array(z.object({ type: z.string(), prompt: fields }));

/** `gives` names the variable that the piece asks for, so that a wrong answer to it can be carried forward. */
const key = z.object({ pieces: z.array(z.object({ key: fields, gives: z.optional(z.string()) })) });

const response = z.object({ pieces: z.array(z.nullable(fields)).check(z.maxLength(100)) });

export interface PiecesPrompt {
  pieces: z.output<typeof piecePrompts>;
}

export interface PieceView {
  type: string;
  view: Fields;
}

export type PiecesKey = z.output<typeof key>;
export type PiecesResponse = z.output<typeof response>;

type Whole = Variant<PiecesPrompt, PiecesKey>;
type Piece = { type: QuestionType; variant: Variant<unknown, unknown>; gives?: string };
type Marker = Omit<QuestionType<PiecesPrompt, PiecesKey, unknown, PiecesResponse>, 'prompt' | 'present'>;

export function splitPieces(
  written: Fields[],
  types: SimpleTypeName[],
): { prompts: PiecesPrompt['pieces']; key: PiecesKey } {
  const heading = z.looseObject({ type: z.enum(types), gives: z.optional(z.string()) });
  const pieces = written.map((piece) => {
    const { type, gives, ...own } = checked(heading, piece);
    return { type, gives, ...splitFields(simpleType(type), own) };
  });
  return {
    prompts: pieces.map(({ type, prompt }) => ({ type, prompt })),
    key: { pieces: pieces.map((piece) => ({ key: piece.key, gives: piece.gives })) },
  };
}

export function presentPieces({ pieces }: PiecesPrompt, seed: number, typeset: Typesetter): PieceView[] {
  return pieces.map(({ type: name, prompt }, index) => {
    const type = simpleType(name);
    return { type: name, view: type.present(checked(type.prompt, prompt), seed + index, typeset) as Fields };
  });
}

/** `nameOf` gives a piece's name in feedback, such as "Gap 2". */
export function markedByPieces(nameOf: (index: number) => string): Marker {
  return {
    key,
    response,
    mark: (given, whole) => combine(markEach(given, whole), given, nameOf),
    rightResponse,

    rightAnswer: (whole) =>
      piecesOf(whole)
        .flatMap(({ type, variant }, index) =>
          type.rightAnswer ? `${nameOf(index)}: ${type.rightAnswer(variant)}` : [],
        )
        .join('; '),

    mistakenResponses: (whole) =>
      piecesOf(whole).flatMap(({ type, variant }, index) =>
        (type.mistakenResponses?.(variant) ?? []).map((mistaken) => ({
          pieces: rightResponse(whole).pieces.with(index, mistaken as Fields),
        })),
      ),

    faults: (prompt, wholeKey) =>
      piecesOf({ prompt, key: wholeKey, seed: 0 }).flatMap(({ type, variant }, index) =>
        (type.faults?.(variant.prompt, variant.key) ?? []).map((fault) => `${nameOf(index)}: ${fault}`),
      ),
  };
}

function rightResponse(whole: Whole): PiecesResponse {
  return { pieces: piecesOf(whole).map(({ type, variant }) => type.rightResponse(variant) as Fields) };
}

export function piecesOf({ prompt, key: { pieces: keys }, seed }: Whole): Piece[] {
  return prompt.pieces.map((piece, index) => {
    const type = simpleType(piece.type);
    const variant = {
      prompt: checked(type.prompt, piece.prompt),
      key: checked(type.key, keys[index]?.key),
      seed: seed + index,
    };
    return { type, variant, gives: keys[index]?.gives };
  });
}

function markEach({ pieces: given }: PiecesResponse, whole: Whole): Marking[] {
  const carried: Record<string, string> = {};
  return piecesOf(whole).map((piece, index) => {
    const marking = markOne(piece, given[index]);
    if (marking.verdict !== 'incorrect') return marking;
    const follows = followsFrom(carried, whole, index, given[index]);
    const text = given[index]?.text;
    if (piece.gives && typeof text === 'string') carried[piece.gives] = text;
    return follows
      ? { verdict: 'correct', feedback: 'Your method is right: this follows from your earlier answer.' }
      : marking;
  });
}

function markOne({ type, variant }: Piece, given: Fields | null | undefined): Marking {
  const { data, success } = type.response.safeParse(given);
  return success ? type.mark(data, variant) : { verdict: 'unreadable', feedback: 'This needs an answer.' };
}

function followsFrom(
  carried: Record<string, string>,
  whole: Whole,
  index: number,
  given: Fields | null | undefined,
): boolean {
  try {
    const carriedKey = Object.keys(carried).length > 0 && whole.keyWith?.(carried);
    const piece = carriedKey && piecesOf({ ...whole, key: carriedKey })[index];
    return piece ? markOne(piece, given).verdict === 'correct' : false;
  } catch {
    // The student's value can make a later key impossible, such as the root of a negative number.
    return false;
  }
}

function combine(markings: Marking[], given: PiecesResponse, nameOf: (index: number) => string): Marking {
  const remarks = markings.map((marking, index) =>
    'feedback' in marking && marking.feedback ? `${nameOf(index)}: ${marking.feedback}` : '',
  );
  const unreadable = markings.findIndex(({ verdict }) => verdict === 'unreadable');
  const pieces = markings.map(({ verdict }) => verdict === 'correct');
  if (unreadable >= 0) {
    const isOnlyUnfinished = markings.every(
      ({ verdict }, index) => verdict !== 'unreadable' || !given.pieces[index],
    );
    return {
      verdict: 'unreadable',
      feedback: remarks[unreadable] ?? '',
      ...(isOnlyUnfinished && { pieces }),
    };
  }
  const whole = byPieces(pieces);
  if (whole.verdict !== 'incorrect') return whole;
  const [misconception] = markings.flatMap(
    (marking) => (marking.verdict === 'incorrect' && marking.misconception) || [],
  );
  return { ...whole, misconception, feedback: [whole.feedback, ...remarks].filter(Boolean).join(' ') };
}
