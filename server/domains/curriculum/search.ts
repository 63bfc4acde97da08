import { db } from '#server/platform/db/index.ts';
import { isTopic, subjectLabel, standardLabel, type SubjectOutline } from '#shared/curriculum/outline.ts';
import { activityUrl, skillUrl, standardUrl } from '#shared/curriculum/urls.ts';
import { fold } from '#shared/kit/text.ts';
import type { SearchResult } from '#templates/curriculum/search-page.tsx';
import { type Catalogue, catalogue } from './catalogue.ts';

interface Entry extends Omit<SearchResult, 'excerpt'> {
  sentences: string[];
  foldedTitle: string;
  foldedText: string;
}

const mostResults = 40;
const indexes = new WeakMap<Catalogue, Promise<Entry[]>>();

/** What mentions every word, blind to case and macrons. Matches in a title come first. */
export async function search(query: string): Promise<SearchResult[]> {
  const words = fold(query).split(' ').filter(Boolean).slice(0, 12).map(stemOf);
  if (words.length === 0) return [];
  const found = (await index()).filter(({ foldedText }) => words.every((word) => foldedText.includes(word)));
  const inTitle = ({ foldedTitle }: Entry): number => wordsIn(foldedTitle, words);
  return found
    .sort((first, second) => inTitle(second) - inTitle(first))
    .slice(0, mostResults)
    .map(({ kind, title, within, url, sentences }) => ({
      kind,
      title,
      within,
      url,
      excerpt: bestOf(sentences, words),
    }));
}

/** So that plurals and American spellings find the same as ours. */
function stemOf(word: string): string {
  return word.replace(/(?<=\w{3})iz(?=e|ing|ation)/, 'is').replace(/(?<=\w{4})(s|e|ing)$/, '');
}

function index(): Promise<Entry[]> {
  const current = catalogue();
  const entries =
    indexes.get(current) ??
    notesEntries().then((notes) => [...[...current.subjectsById.values()].flatMap(outlineEntries), ...notes]);
  indexes.set(current, entries);
  entries.catch(() => indexes.delete(current));
  return entries;
}

function outlineEntries(subject: SubjectOutline): Entry[] {
  return subject.standards.flatMap((standard) => [
    entry(
      {
        kind: 'Standard',
        title: standardLabel(standard),
        within: subjectLabel(subject),
        url: standardUrl(standard),
      },
      [standard.title],
    ),
    ...standard.skills.map((skill) =>
      entry(
        {
          kind: 'Skill',
          title: skill.title,
          within: standardLabel(standard),
          url: skillUrl(standard, skill),
        },
        [skill.summary],
      ),
    ),
  ]);
}

async function notesEntries(): Promise<Entry[]> {
  const notes = await db()
    .selectFrom('activities')
    .select(['id', 'markdown'])
    .where('type', '=', 'resource')
    .orderBy('id')
    .execute();
  return notes.flatMap(({ id, markdown }) => {
    const place = catalogue().placesByActivityId.get(id);
    if (!place || isTopic(place.standard)) return [];
    const within = `${standardLabel(place.standard)} · ${place.skill.title} · ${place.subSkill.grade.name}`;
    return entry(
      { kind: 'Notes', title: place.activity.title, within, url: activityUrl({ id }) },
      sentencesIn(markdown ?? ''),
    );
  });
}

function entry(result: Omit<SearchResult, 'excerpt'>, sentences: string[]): Entry {
  const prose = sentences.map((sentence) => sentence.replace(/\$[^$]*\$/g, ''));
  return {
    ...result,
    sentences,
    foldedTitle: fold(result.title),
    foldedText: fold([result.title, result.within, ...prose].join(' ')),
  };
}

function sentencesIn(markdown: string): string[] {
  const prose = markdown
    .replace(/```.*?```|!\[[^\]]*\]\([^)]*\)|\$\$.*?\$\$/gs, '')
    .replace(/^\|.*|^[#>\d.\- ]+|\*\*/gm, '');
  return prose.split(/(?<=[.?]) (?=[A-Z])|\n+/).filter((sentence) => sentence.trim() !== '');
}

function bestOf(sentences: string[], words: string[]): string {
  const score = (sentence: string): number => wordsIn(fold(sentence), words);
  return sentences.reduce(
    (best, sentence) => (score(sentence) > score(best) ? sentence : best),
    sentences[0] ?? '',
  );
}

function wordsIn(text: string, words: string[]): number {
  return words.filter((word) => text.includes(word)).length;
}
