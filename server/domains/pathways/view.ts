import type { Awards } from '#shared/credits/awards-schema.ts';
import { awardsFor } from '#shared/credits/awards.ts';
import { bestPasses, creditsIn, type StandardResult } from '#shared/credits/results.ts';
import type { AreaView, PathwayView } from '#shared/pathways/api.ts';
import { type SchoolSubject, studyArea, studyAreas } from '#shared/pathways/study-areas.ts';
import { entryScores, isOpen, scholarships } from './listings.ts';

/** What a subject is called at the levels where it is not taught by itself. */
const earlierNames: Partial<Record<SchoolSubject, string[]>> = {
  Calculus: ['Mathematics and Statistics'],
  Statistics: ['Mathematics and Statistics'],
  Biology: ['Chemistry and Biology', 'Science'],
  Chemistry: ['Chemistry and Biology', 'Science'],
  Physics: ['Physics, Earth and Space Science', 'Science'],
};

export async function viewFor(results: StandardResult[]): Promise<PathwayView> {
  const awards = awardsFor(results);
  const passes = bestPasses(results);
  const scores = await entryScores();
  const open = (await scholarships()).filter(isOpen);
  return {
    summary: certificateIn(awards),
    rankScore: awards.rankScore,
    missingForEntrance: awards.entrance.missing,
    areas: studyArea.options.map((area) => ({
      area,
      subjects: studyAreas[area].subjects.map((subject) => standingIn(subject, passes)),
      entryScores: scores.filter((score) => score.studyArea === area),
      scholarships: open.filter((each) => (each.studyArea ?? area) === area).length,
    })),
  };
}

export function certificateIn({ certificates }: Awards): string {
  const highest = certificates.at(-1);
  if (!highest) return 'No certificate yet';
  return `NCEA Level ${highest.level}${highest.endorsement ? ` with ${highest.endorsement}` : ''}`;
}

function standingIn(subject: SchoolSubject, passes: StandardResult[]): AreaView['subjects'][number] {
  const earlier = earlierNames[subject] ?? [];
  const own = passes.filter(
    (pass) => pass.subject === subject || (pass.level < 3 && earlier.includes(pass.subject ?? '')),
  );
  const level = Math.max(0, ...own.map((pass) => pass.level));
  return { subject, level, credits: creditsIn(own.filter((pass) => pass.level === level)) };
}
