import { activityContent, typeset } from '#server/domains/curriculum/index.ts';
import { activitiesOf, type ActivityOutline, type ActivityPlace } from '#shared/curriculum/outline.ts';
import { activityUrl } from '#shared/curriculum/urls.ts';
import { unique } from '#shared/kit/lists.ts';
import { fold } from '#shared/kit/text.ts';
import type { Passages } from '#shared/tutor/api.ts';
import type { Stuck } from './stuck.ts';

const mostShown = 2;
const filler = new Set(
  'and are but can does for from get has have how its not that the then this what when which why with you'.split(
    ' ',
  ),
);

/** The notes of a place's own grade come first, then those of the grades below it. */
export async function notesOn({
  skill,
  subSkill,
}: ActivityPlace): Promise<{ activity: ActivityOutline; markdown: string }[]> {
  const grades = skill.grades.filter(({ grade }) => grade.position <= subSkill.grade.position).toReversed();
  const notes = [];
  for (const activity of grades.flatMap(activitiesOf).filter(({ type }) => type === 'resource'))
    notes.push({ activity, markdown: (await activityContent(activity.id)).markdown ?? '' });
  return notes;
}

/** With no words, it matches the question and its hints, and falls back on the start of the notes. */
export async function passagesFor({ served, place }: Stuck, words: string): Promise<Passages['passages']> {
  const { stem, hints } = served.variant();
  const wanted = stemsIn(words.trim() || [stem, ...hints].join(' '));
  const sections = (await notesOn(place)).flatMap(({ activity, markdown }) =>
    markdown.split(/^(?=#+ )/m).map((text) => ({ activity, text, stems: stemsIn(text) })),
  );
  const rarity = (word: string): number => 1 / sections.filter(({ stems }) => stems.includes(word)).length;
  return sections
    .filter(({ text }) => text.replace(/^#+ .*/, '').trim())
    .map((section) => ({
      ...section,
      score: wanted
        .filter((word) => section.stems.includes(word))
        .reduce((sum, word) => sum + rarity(word), 0),
    }))
    .filter(({ score }) => score > 0 || !words.trim())
    .sort((first, second) => second.score - first.score)
    .slice(0, mostShown)
    .map(({ activity, text }) => ({
      title: activity.title,
      url: activityUrl(activity),
      html: typeset.block(text.replace(/^#+ (.*)/, '**$1**\n')),
    }));
}

function stemsIn(text: string): string[] {
  const words = fold(text.replace(/```.*?```|\$\$.*?\$\$|\$[^$]*\$/gs, ' ')).match(/\p{L}{3,}/gu) ?? [];
  return unique(words.filter((word) => !filler.has(word)).map((word) => word.replace(/s$/, '').slice(0, 6)));
}
