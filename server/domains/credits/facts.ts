import { bundledCurriculum, catalogue } from '#server/domains/curriculum/index.ts';
import type { StandardFacts } from '#shared/credits/results.ts';
import { isTopic } from '#shared/curriculum/outline.ts';

export type FactsOf = (number: string) => StandardFacts | undefined;

/** Nothing for a teacher's topic or a university's course, which earn no NCEA credits. */
export const cataloguedFacts: FactsOf = (number) => {
  const standard = catalogue().standardsByNumber.get(number);
  const subject = catalogue().subjectsById.get(standard?.subjectLevelId ?? 0);
  if (!standard || isTopic(standard) || !subject || !('level' in subject)) return undefined;
  const { name, credits, mode } = standard;
  return { standard: number, name, level: subject.level.id, credits, mode, subject: subject.name };
};

export function factsWithId(standardId: number | null): StandardFacts | undefined {
  return cataloguedFacts(catalogue().standardsById.get(standardId ?? 0)?.number ?? '');
}

/** The catalogue that a new site starts with, for a dry run that has no database. */
export function bundledFacts(): FactsOf {
  const { levels, subjects } = bundledCurriculum();
  const facts = subjects.flatMap(({ name: subject, level, standards }) =>
    standards.map(({ number, name, credits, mode }) => ({
      standard: number,
      name,
      credits,
      mode,
      subject,
      level: levels.find(({ slug }) => slug === level)?.id ?? 0,
    })),
  );
  return (number) => facts.find(({ standard }) => standard === number);
}
