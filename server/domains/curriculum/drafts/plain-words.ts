// The content check speaks of fields and seeds, to someone with a YAML file. A teacher has a form.

const fieldNames: Record<string, string> = {
  alsoAccept: 'alternative',
  alt: 'description',
  answers: 'answer',
  background: 'grid',
  count: 'number of points',
  criteria: 'what the answer shows',
  curves: 'curve',
  decimalPlaces: 'decimal places',
  graph: 'grid',
  guide: 'grade',
  items: 'item',
  mistakes: 'mistake',
  options: 'option',
  significantFigures: 'significant figures',
  stems: 'question of part',
  x: 'x-axis',
  y: 'y-axis',
};

const rewordings: [RegExp, string][] = [
  [/^gaps: this needs at least 1$/, 'Add a place for the student to answer.'],
  [/^answers: this needs at least 1$/, 'Tick at least one right option.'],
  [
    /^Its own answer, .* is not marked right\.$/s,
    'Your answer would not be marked right. Check that it is in the form that you ask for.',
  ],
  [/^The mistake \{"text":(".*")\}/s, 'The mistake $1'],
  [/^The mistake \{.*\}/s, 'One of the mistakes'],
  [
    /^Every variant is the same\.$/,
    'The random numbers change nothing. Use a variable in the question, like <<a>>, or remove them.',
  ],
  [/^No values met the constraints.*/, 'No random numbers meet all the conditions. Loosen or remove one.'],
  [
    /^(".*") does not read naturally in (.*)/s,
    'Students would see $1 in $2. Put the whole expression between one << and >>, which tidies it.',
  ],
  [/^KaTeX parse error: (.*?)(?: at (?:position|end of input).*)?$/s, 'Some maths cannot be shown: $1.'],
];

export function inPlainWords(fault: string): string[] {
  const [, message = '', seed = '1'] = /^(.*?)(?: \(seed (\d+)\))?$/s.exec(fault) ?? [];
  const advice =
    seed === '1' ? '' : ' This happens with only some random numbers: add a condition to avoid them.';
  return message.split(/; (?=[\w.]+: )/).map((part) => `${asSentence(reworded(part))}${advice}`);
}

function reworded(fault: string): string {
  const rewording = rewordings.find(([pattern]) => pattern.test(fault));
  if (rewording) return fault.replace(...rewording);
  return fault.replace(
    /^([a-z][\w.]*): (.)/,
    (_, path: string, first: string) => `${placeOf(path)}: ${first.toLowerCase()}`,
  );
}

/** "mistakes.0.answer.1.0" is "mistake 1, answer, point 2". */
function placeOf(path: string): string {
  return path
    .replace(/(?<=curves\.\d+)\.y$/, '')
    .replace(/answer\.(\d+)(\.\d)?/, 'answer.point.$1')
    .replace(/\.(\d+)/g, (_, index: string) => ` ${Number(index) + 1}`)
    .replace(/[a-z]+/gi, (name) => (Object.hasOwn(fieldNames, name) ? (fieldNames[name] ?? name) : name))
    .replaceAll('.', ', ');
}

function asSentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${/[.?!]$/.test(text) ? '' : '.'}`;
}
