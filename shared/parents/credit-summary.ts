import type { Awards } from '#shared/credits/awards-schema.ts';
import { awardsFor } from '#shared/credits/awards.ts';
import { creditsIn, type StandardResult } from '#shared/credits/results.ts';
import { rulesFor } from '#shared/credits/rules.ts';
import { standInNote } from '#shared/credits/wording.ts';
import { counted } from '#shared/kit/text.ts';
import type { Week } from './schemas.ts';

export function creditSummary(results: StandardResult[]): Week['credits'] {
  if (results.length === 0) return null;
  const [level, awards] = [levelStudied(results), awardsFor(results)];
  const { credits: earned = 0, standInCredits = 0 } =
    awards.levels.find((each) => each.level === level) ?? {};
  const needed = rulesFor(results).certificateCredits;
  const sentences = [
    ...awards.certificates.map(certificateInWords),
    ...(standInCredits > 0 ? [standInNote(standInCredits)] : []),
    ...(earned < needed ? [`NCEA Level ${level} needs ${counted(needed - earned, 'more credit')}.`] : []),
    awards.corequisite.isMet
      ? 'Literacy and numeracy, which every level needs, are done.'
      : `Every level also needs literacy and numeracy. Still to come: ${awards.corequisite.missing.join('; ')}.`,
    ...(level === 3 ? [entranceInWords(awards)] : []),
  ];
  return { level, earned, needed, sentences };
}

/** The level of most of the latest year's credits, so that one standard taken early does not move it. */
function levelStudied(results: StandardResult[]): number {
  const latest = Math.max(...results.map(({ year }) => year));
  const creditsAt = (level: number): number =>
    creditsIn(results.filter((result) => result.year === latest && result.level === level));
  return [1, 2, 3].reduce((best, level) => (creditsAt(level) >= creditsAt(best) ? level : best));
}

function certificateInWords({ level, endorsement }: Awards['certificates'][number]): string {
  return `These results earn NCEA Level ${level}${endorsement ? `, endorsed with ${endorsement}` : ''}.`;
}

function entranceInWords({ universityEntrance, entrance }: Awards): string {
  return universityEntrance
    ? 'They also earn University Entrance, the minimum for going to university.'
    : `University Entrance, the minimum for going to university, still needs: ${entrance.missing.join('; ')}.`;
}
