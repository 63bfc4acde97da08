import type * as z from 'zod/mini';

/** Feedback is Markdown, so it never repeats what the student typed. */
export type Marking =
  | { verdict: 'correct'; feedback?: string }
  | {
      verdict: 'incorrect';
      feedback?: string;
      /** The name of the slip, as a teacher would say it. It is recorded with the answer. */
      misconception?: string;
      /** The value is right and the form is not, or most of the pieces are right. */
      isNear?: boolean;
      /** Which gaps, cells, pairs or parts are right, in the order of the response. */
      pieces?: boolean[];
    }
  /** Not wrong: the student is told what to fix, in plain text, and no try is used. */
  | {
      verdict: 'unreadable';
      feedback: string;
      /** Which pieces are right, when all that is wrong with it is that some are blank. */
      pieces?: boolean[];
    }
  /** A person marks it, against the type's `guide`. */
  | { verdict: 'unjudged' };

/** Turns an author's Markdown into safe HTML. The server supplies it, so that no browser loads Markdown. */
export interface Typesetter {
  block(markdown: string): string;
  inline(markdown: string): string;
  /** Plain words, for the name of a control. Not every screen reader reads MathML in a label. */
  spoken(markdown: string): string;
}

/** A question with its template's blanks filled in. */
export interface Variant<Prompt, Key> {
  prompt: Prompt;
  key: Key;
  seed: number;
  /** The key as it would be if some variables had other values, for carrying a wrong answer forward. */
  keyWith?(values: Record<string, string>): Key | undefined;
}

/** What an answer must show for one grade. */
export interface GuideStep {
  grade: string;
  criteria: string;
}

export type Fields = Record<string, unknown>;

type ObjectSchema<Value> = z.ZodMiniType<Value> & { shape: object };

export interface QuestionType<Prompt = unknown, Key = unknown, View = unknown, Response = unknown> {
  /** What the student may see. It shares no field name with `key`, so authors write both in one block. */
  prompt: ObjectSchema<Prompt>;
  key: ObjectSchema<Key>;
  response: z.ZodMiniType<Response>;
  /** For a type whose written fields do not sort into prompt and key by name alone. */
  split?(written: Fields): { prompt: Fields; key: Fields };
  present(prompt: Prompt, seed: number, typeset: Typesetter): View;
  mark(response: Response, variant: Variant<Prompt, Key>): Marking;
  /** Null where a person marks. */
  rightResponse(variant: Variant<Prompt, Key>): Response | null;
  /** The answer in Markdown, for a type whose view cannot show `rightResponse` in place. */
  rightAnswer?(variant: Variant<Prompt, Key>): string;
  /** The responses that its named mistakes stand for. The content check fails if one is marked right. */
  mistakenResponses?(variant: Variant<Prompt, Key>): Response[];
  guide?(this: void, key: Key): GuideStep[];
  /** What an author got wrong that the schemas cannot see. */
  faults?(prompt: Prompt, key: Key): string[];
}
