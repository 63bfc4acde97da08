import { counted } from '#shared/kit/text.ts';
import { unique } from '#shared/kit/lists.ts';
import type { Course } from './awards-schema.ts';
import { isCorequisiteStandard } from './corequisite.ts';
import { bestPasses, creditsIn, gradeRank, type StandardResult } from './results.ts';
import type { Rules } from './rules.ts';

const endorsements = ['Achieved', 'Merit', 'Excellence'] as const;

/** A course is taken to be one subject's standards in one year. The latest come first. */
export function coursesIn(results: StandardResult[], rules: Rules): Course[] {
  const taught = results.filter((result) => result.subject !== null && !isCorequisiteStandard(result, rules));
  const keyOf = ({ subject, year }: StandardResult): string => `${year} ${subject}`;
  return unique(taught.map(keyOf))
    .flatMap((key) => courseOf(bestPasses(taught.filter((result) => keyOf(result) === key)), rules))
    .sort((first, second) => second.year - first.year || first.subject.localeCompare(second.subject));
}

function courseOf(passes: StandardResult[], rules: Rules): Course[] {
  const [first] = passes;
  if (!first) return [];
  const levels = unique(passes.map(({ level }) => level)).sort((one, other) => other - one);
  const missingFor = (rank: number, level: number): string[] =>
    shortfalls(
      passes.filter((pass) => gradeRank(pass) >= rank && pass.level >= level),
      { ...first, level },
      endorsements[rank - 1] ?? '',
      rules,
    );
  const [earned] = [3, 2, 1].flatMap((rank) =>
    levels.filter((level) => missingFor(rank, level).length === 0).map((level) => ({ rank, level })),
  );
  const { rank = 0, level = levels.at(-1) ?? first.level } = earned ?? {};
  const next = endorsements[rank] ?? null;
  return [
    {
      subject: first.subject ?? '',
      year: first.year,
      level,
      credits: creditsIn(passes),
      endorsement: endorsements[rank - 1] ?? null,
      next: next && { endorsement: next, missing: missingFor(rank + 1, levels.at(-1) ?? level) },
    },
  ];
}

function shortfalls(
  passes: StandardResult[],
  { subject, level }: StandardResult,
  grade: string,
  { courseEndorsement }: Rules,
): string[] {
  const { credits, ofEachMode, exempt } = courseEndorsement;
  const isExempt = exempt.some(
    (each) => each.subject.toLowerCase() === subject?.toLowerCase() && (each.level ?? level) === level,
  );
  const wanted: [kind: string, short: number][] = [
    ['', credits - creditsIn(passes)],
    ...['internal', 'external'].map((kind): [string, number] => [
      `${kind} `,
      isExempt ? 0 : ofEachMode - creditsIn(passes.filter(({ mode }) => mode === kind)),
    ]),
  ];
  return wanted.flatMap(([kind, short]) =>
    short > 0 ? `${counted(short, `more ${kind}credit`)} at ${orBetter(grade)}` : [],
  );
}

export function orBetter(grade: string): string {
  return grade === 'Excellence' ? grade : `${grade} or better`;
}
