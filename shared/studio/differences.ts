import { isRecord } from '#shared/kit/form-codec.ts';
import { questionTypeLabels } from '#shared/questions/draft.ts';
import type { ActivityDocument, QuestionEntry } from './activity-fields.ts';

/** A part that is not the same in two versions. Its text is empty in one that does not have it. */
export interface Difference {
  part: string;
  before: string;
  after: string;
}

type Parts = Map<string, { part: string; text: string }>;

export function differencesBetween(before: ActivityDocument | null, after: ActivityDocument): Difference[] {
  const [was, is] = [before ? partsOf(before) : (new Map() as Parts), partsOf(after)];
  const changed = [...new Map([...is, ...was]).keys()].flatMap((key) => {
    const [old, fresh] = [was.get(key), is.get(key)];
    const difference = {
      part: (fresh ?? old)?.part ?? '',
      before: old?.text ?? '',
      after: fresh?.text ?? '',
    };
    return difference.before === difference.after ? [] : difference;
  });
  return [...changed, ...(before ? reordering(before, after) : [])];
}

function partsOf({ questions, cards, attachments, ...fields }: ActivityDocument): Parts {
  const texts = {
    Title: fields.title.trim(),
    Minutes: String(fields.minutes),
    Text: fields.text.trim(),
    'Questions in one go': fields.ask ? String(fields.ask) : '',
    Attachments: attachments.map(({ title, file }) => `${title} (${fileWords(file)})`).join('\n'),
    Cards: cards.map(({ front, back }) => `${front} → ${back}`).join('\n'),
    Address: fields.url && `${fields.url}${fields.isEmbedded ? ', shown in the page' : ''}`,
    Video: fileWords(fields.video),
    Captions: fileWords(fields.captions),
  };
  return new Map([
    ...Object.entries(texts).map(([part, text]) => [part, { part, text }] as const),
    ...questions.map(
      (entry, index) => [entry.slug, { part: `Question ${index + 1}`, text: questionWords(entry) }] as const,
    ),
  ]);
}

function questionWords({
  at,
  schedule,
  question: { type, stem, prompt, key, hints, solution, template },
}: QuestionEntry): string {
  const lines = {
    type: (questionTypeLabels as Record<string, string>)[type],
    askedAtSecond: at || undefined,
    schedule,
    question: stem.trim(),
    ...Object.fromEntries([...Object.entries(prompt), ...Object.entries(key).map(asMarking)].sort(byName)),
    hints,
    solution: solution.trim(),
    randomNumbers: template?.variables.map(([name, definition]) => `${name} = ${inWords(definition)}`),
    conditions: template?.constraints,
  };
  return Object.entries(lines)
    .map(([name, value]) => [spaced(name).replace(/^./, (first) => first.toUpperCase()), inWords(value)])
    .flatMap(([name, text]) => (text ? `${name}: ${text}` : []))
    .join('\n');
}

/** Both a prompt and its key can have `pieces`. */
function asMarking([name, value]: [string, unknown]): [string, unknown] {
  return [name === 'pieces' ? 'answers' : name, value];
}

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(' | ');
  if (!isRecord(value)) return value === undefined || value === null ? '' : String(value as string);
  return Object.entries(value)
    .sort(byName)
    .flatMap(([name, item]) => (inWords(item) ? `${spaced(name)} ${inWords(item)}` : []))
    .join(', ');
}

/** Adding or removing a question moves the others, and is not a change of order. */
function reordering(before: ActivityDocument, after: ActivityDocument): Difference[] {
  const numberOf = (slug: string): number => before.questions.findIndex((entry) => entry.slug === slug) + 1;
  const numbers = after.questions.map(({ slug }) => numberOf(slug)).filter(Boolean);
  const [was, is] = [numbers.toSorted((first, second) => first - second).join(', '), numbers.join(', ')];
  return was === is ? [] : [{ part: 'Order of the questions', before: was, after: is }];
}

const fileWords = (name: string | null): string => (name ? `file ${name.slice(0, 8)}` : '');
const spaced = (name: string): string => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
const byName = ([first]: [string, unknown], [second]: [string, unknown]): number => (first < second ? -1 : 1);
