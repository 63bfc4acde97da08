import { writeSpreadsheet } from '#server/platform/spreadsheets/index.ts';

const headings = [
  'Type',
  'Question',
  'Answer',
  'Option A',
  'Option B',
  'Option C',
  'Option D',
  'Tolerance',
  'Unit',
  'Hint',
  'Solution',
  'Category',
];

const examples: Record<string, string>[] = [
  {
    Type: 'Multiple choice',
    Question: 'Which gas do plants take in to make sugar?',
    Answer: 'B',
    'Option A': 'Oxygen',
    'Option B': 'Carbon dioxide',
    'Option C': 'Nitrogen',
    Hint: 'You breathe it out.',
    Category: 'Plants',
  },
  {
    Type: 'Choose all that apply',
    Question: 'Which of these numbers are prime?',
    Answer: 'A, C',
    'Option A': '11',
    'Option B': '21',
    'Option C': '31',
    'Option D': '51',
    Category: 'Number',
  },
  {
    Type: 'True or false',
    Question: 'Sound can travel through a vacuum.',
    Answer: 'False',
    Category: 'Waves',
  },
  {
    Type: 'Number',
    Question: 'A circle has a radius of 3 cm. Use $C = 2\\pi r$ to find its circumference.',
    Answer: '18.85',
    Tolerance: '0.05',
    Unit: 'cm',
    Solution: '$2\\pi \\times 3 \\approx 18.85$',
    Category: 'Measurement',
  },
  { Type: 'Word or phrase', Question: 'Name New Zealand’s highest mountain.', Answer: 'Aoraki | Mount Cook' },
  {
    Type: 'Matching',
    Question: 'Match each quantity to its unit.',
    Answer: 'Force -> newton | Energy -> joule | Power -> watt',
  },
  { Type: 'Put in order', Question: 'Order these from smallest to largest.', Answer: 'Atom | Cell | Organ' },
  { Type: 'Written answer', Question: 'Explain why ice floats.', Solution: 'Ice is less dense than water.' },
];

export function questionSheetTemplate(): Promise<File> {
  const rows = examples.map((example) => headings.map((heading) => example[heading] ?? null));
  return writeSpreadsheet({ name: 'Question spreadsheet', headings, rows }, 'csv');
}
