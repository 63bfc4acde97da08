import type { Awards } from './awards-schema.ts';

/** What `after` has that `before` does not, in words. */
export function gainsBetween(before: Awards, after: Awards): string[] {
  const held = new Set(namesOf(before));
  const rise =
    after.rankScore > before.rankScore
      ? [`A rank score of ${after.rankScore}, up from ${before.rankScore}`]
      : [];
  return [...namesOf(after).filter((name) => !held.has(name)), ...rise];
}

function namesOf({ corequisite, certificates, universityEntrance, courses }: Awards): string[] {
  return [
    ...(corequisite.isMet ? ['The co-requisite'] : []),
    ...certificates.map(
      ({ level, endorsement }) => `NCEA Level ${level}${endorsement ? ` with ${endorsement}` : ''}`,
    ),
    ...(universityEntrance ? ['University Entrance'] : []),
    ...courses.flatMap(({ subject, level, year, endorsement }) =>
      endorsement ? `Level ${level} ${subject} endorsed with ${endorsement} in ${year}` : [],
    ),
  ];
}
