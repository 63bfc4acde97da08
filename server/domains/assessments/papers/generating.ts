import { randomInt } from 'node:crypto';
import type { Member } from '#server/platform/sessions.ts';
import type { QuestionCard } from '#shared/assessments/papers-api.ts';
import { usualPoints } from '#shared/assessments/results.ts';
import type { PaperContent, PaperItem } from '#shared/assessments/schemas.ts';
import type { StandardOutline } from '#shared/curriculum/outline.ts';
import { invalid } from '#shared/kit/errors.ts';
import { largestId } from '#shared/kit/fields.ts';
import { interleaved } from '#shared/kit/lists.ts';
import { shuffled } from '#shared/kit/random.ts';
import { counted } from '#shared/kit/text.ts';
import { cardsOf, usableIn } from './bank.ts';

interface Wanted {
  standard: StandardOutline;
  skillIds: number[];
  balance: number[];
  marking: PaperContent['marking'];
}

/** Spreads each grade over the skills, and prefers questions that students cannot have met. */
export async function generateItems(
  teacher: Member,
  { standard, skillIds, balance, marking }: Wanted,
  seed = randomInt(largestId),
): Promise<PaperItem[]> {
  const skills = standard.skills.filter(({ id }) => skillIds.includes(id));
  if (skills.length === 0) throw invalid({ skills: 'Choose at least one of the standard’s skills.' });
  const cards = shuffled(await cardsOf((await usableIn(teacher, standard)).usable), seed).sort(
    (first, second) => exposure(first) - exposure(second),
  );
  return balance.flatMap((count, position) => {
    const bySkill = shuffled(skills, seed + position)
      .map(({ grades }) =>
        cards.filter(
          ({ subSkillId }) => subSkillId === grades.find(({ grade }) => grade.position === position)?.id,
        ),
      )
      .sort(([first], [second]) => exposure(first) - exposure(second));
    const offered = interleaved(bySkill);
    if (offered.length < count)
      throw invalid({
        balance: `Those skills have only ${counted(offered.length, 'question')} at one of the grades. Choose more skills, or fewer questions.`,
      });
    return offered.slice(0, count).map(({ revisionId, subSkillId }) => ({
      revisionId,
      subSkillId,
      points: usualPoints(marking, position),
      allowsFiles: false,
    }));
  });
}

/** The library's own paper for a standard: its secure questions, by grade and then in teaching order. */
export async function secureItems(
  teacher: Member,
  standard: StandardOutline,
  marking: Wanted['marking'],
): Promise<PaperItem[]> {
  const { usable, withheld } = await usableIn(teacher, standard);
  const cards = await cardsOf(usable.filter(({ usage }) => usage === 'secure'));
  if (cards.length === 0)
    throw invalid({
      isReadyMade:
        withheld > 0
          ? 'The secure paper is for verified teachers. Get verified under School.'
          : 'This standard has no secure paper.',
    });
  return cards
    .sort((first, second) => (first.gradePosition ?? 0) - (second.gradePosition ?? 0))
    .map(({ revisionId, subSkillId, gradePosition }) => ({
      revisionId,
      subSkillId,
      points: usualPoints(marking, gradePosition ?? 0),
      allowsFiles: false,
    }));
}

function exposure(card: QuestionCard | undefined): number {
  if (card?.source === 'secure') return 0;
  return card?.isRandomised ? 1 : 2;
}
