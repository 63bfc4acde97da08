import { headingReader } from '#server/platform/spreadsheets/index.ts';

const synonyms = {
  type: ['type', 'question type', 'kind', 'format'],
  name: ['name', 'title', 'question name', 'question title', 'id'],
  category: ['category', 'topic', 'skill', 'section', 'folder'],
  question: ['question', 'questions', 'question text', 'stem', 'prompt', 'pātai'],
  answer: [
    'answer',
    'answers',
    'correct',
    'correct answer',
    'correct answers',
    'right answer',
    'correct option',
    'key',
    'answer key',
    'whakautu',
  ],
  accepted: ['also accept', 'alternative', 'alternatives', 'alternative answers', 'accepted answers'],
  option: ['option', 'options', 'choice', 'choices', 'answer option'],
  wrong: [
    'wrong',
    'wrong answer',
    'wrong answers',
    'incorrect',
    'incorrect answer',
    'incorrect answers',
    'distractor',
    'distractors',
  ],
  hint: ['hint', 'hints', 'clue'],
  solution: [
    'solution',
    'worked solution',
    'explanation',
    'feedback',
    'general feedback',
    'working',
    'model answer',
  ],
  tolerance: ['tolerance', 'margin', 'margin of error', 'plus or minus'],
  unit: ['unit', 'units'],
  number: ['no', 'number', 'question number', 'question no'],
};

export type Field = keyof typeof synonyms;

const exactly = headingReader(synonyms);

/** Columns that repeat can be numbered or lettered, like "Option A" and "Hint 2". A letter alone is an option. */
export function fieldOf(heading: string): Field | null {
  const exact = exactly(heading);
  if (exact) return exact;
  if (/^[a-h][.)]?$/i.test(heading.trim())) return 'option';
  const field = exactly(heading.trim().replace(/(?:[\s_-][a-j]|\d{1,2})$/i, ''));
  if (field === 'answer' && /^answer/i.test(heading.trim())) return 'option';
  return field && ['answer', 'option', 'wrong', 'hint', 'accepted'].includes(field) ? field : null;
}

/** In the order of their letters or numbers, since the answer "B" means Option B wherever its column is. */
export function columnsOf(field: Field, fields: (Field | null)[], headings: string[]): number[] {
  const placeOf = (column: number): number => {
    const [, letter, number = '0'] = /(?:(?<![a-z])([a-j])|(\d+))[.)]?$/i.exec(headings[column] ?? '') ?? [];
    return letter ? Number.parseInt(letter, 36) - 9 : Number(number);
  };
  return fields
    .flatMap((other, column) => (other === field ? column : []))
    .toSorted((one, other) => placeOf(one) - placeOf(other));
}

export function namesQuestions(fields: (Field | null)[]): boolean {
  return (
    fields.includes('question') &&
    fields.some((field) => field === 'answer' || field === 'option' || field === 'type')
  );
}

export function hasSheetHeadings(text: string): boolean {
  const isHeadings = (line: string): boolean => {
    const fields = line
      .replaceAll('"', '')
      .split(/[,;\t|]/)
      .map(fieldOf);
    return namesQuestions(fields) || new Set(fields.filter(Boolean)).size > 2;
  };
  const lines = text.slice(0, 20_000).split('\n', 60);
  return lines.some((line) => !/[{}]|^\s*\/\//.test(line) && isHeadings(line));
}
