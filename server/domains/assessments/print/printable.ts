import type { Annotation } from '#shared/assessments/schemas.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import type { QuestionVariant } from '#shared/questions/variant.ts';

export interface PrintableQuestion {
  variant: QuestionVariant;
  /** What it is worth, like "3 marks" or "Up to M6". Blank on a holistic paper. */
  worth: string;
}

export interface PrintablePaper {
  title: string;
  /** One line under the title, like "Algebra 91261 · 24 marks". */
  facts: string;
  /** Plain text. */
  instructions: string;
  questions: PrintableQuestion[];
  /** Null prints the paper alone. Otherwise these plain lines, such as cut scores, open the marking schedule. */
  schedule: string[] | null;
}

export interface PrintableAnswer extends PrintableQuestion {
  answer: Fields | null;
  /** Like "2 of 3", "M5" or "Not marked". */
  mark: string;
  comment: string;
  annotations: Annotation[];
  /** `image` is PNG or JPEG. Any other file is only named. */
  files: { id: number; name: string; image: Buffer | null }[];
}

export interface PrintableScript {
  title: string;
  studentName: string;
  /** Plain lines under the name: the class, when it was handed in, and the result. */
  facts: string[];
  comment: string;
  answers: PrintableAnswer[];
}
