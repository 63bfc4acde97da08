import { counted } from '#shared/kit/text.ts';
import type { Awards, LevelProgress } from './awards-schema.ts';
import { type Corequisite, corequisiteIn, isCorequisiteStandard } from './corequisite.ts';
import { coursesIn, orBetter } from './courses.ts';
import { type ApprovedSubject, approvedSubjectsIn, rankScoreOf } from './entrance.ts';
import { isMathematics, literacyShortfall, type Shortfall } from './literacy.ts';
import { bestPasses, creditsIn, gradeRank, type StandardResult } from './results.ts';
import { type Rules, rulesFor } from './rules.ts';

const levelNumbers = [1, 2, 3];

/** An estimate. NZQA's record is the official one. */
export function awardsFor(results: StandardResult[], rules: Rules = rulesFor(results)): Awards {
  const corequisite = corequisiteIn(results, rules);
  const lacking = [
    ...literacyInWords(corequisite.literacy, ''),
    ...more(corequisite.numeracy, 'numeracy credit'),
  ];
  const counting = bestPasses(results).filter((pass) => !isCorequisiteStandard(pass, rules));
  const levels = levelNumbers.map((level) =>
    progressAt(level, counting, corequisite, lacking.length === 0, rules),
  );
  const earned = levels.filter(({ missing }) => missing.length === 0);
  const subjects = approvedSubjectsIn(results, rules);
  const missing = [
    ...(earned.some(({ level }) => level === 3) ? [] : ['NCEA Level 3']),
    ...subjectsMissing(subjects, rules),
    ...skillsMissing(results, rules),
  ];
  return {
    certificates: earned.map((progress) => ({
      level: progress.level,
      endorsement: endorsementOf(progress, rules),
    })),
    universityEntrance: missing.length === 0,
    rankScore: rankScoreOf(results, rules),
    corequisite: { isMet: lacking.length === 0, missing: lacking },
    levels,
    courses: coursesIn(results, rules),
    entrance: { missing, subjects: subjects.map(({ subject, credits }) => ({ subject, credits })) },
  };
}

function progressAt(
  level: number,
  passes: StandardResult[],
  { spentAt }: Corequisite,
  hasCorequisite: boolean,
  rules: Rules,
): LevelProgress {
  const creditsFrom = (rank: number): number =>
    creditsIn(passes.filter((pass) => pass.level >= level && gradeRank(pass) >= rank));
  const credits = levelNumbers.slice(level - 1).reduce((left, each) => left - spentAt(each), creditsFrom(1));
  const graded = { meritCredits: creditsFrom(2), excellenceCredits: creditsFrom(3) };
  const held = endorsementOf(graded, rules);
  const endorsement = held ? 'Excellence' : 'Merit';
  const short = rules.endorsementCredits - (held ? graded.excellenceCredits : graded.meritCredits);
  return {
    level,
    credits,
    standInCredits: creditsFrom(1) - credits,
    ...graded,
    missing: [
      ...more(rules.certificateCredits - credits, 'credit', ` at Level ${level} or above`),
      ...(hasCorequisite ? [] : ['The literacy and numeracy co-requisite']),
    ],
    next:
      held === 'Excellence'
        ? null
        : { endorsement, missing: more(short, 'credit', ` at ${orBetter(endorsement)}`) },
  };
}

function endorsementOf(
  { meritCredits, excellenceCredits }: Pick<LevelProgress, 'meritCredits' | 'excellenceCredits'>,
  { endorsementCredits }: Rules,
): 'Merit' | 'Excellence' | null {
  if (excellenceCredits >= endorsementCredits) return 'Excellence';
  return meritCredits >= endorsementCredits ? 'Merit' : null;
}

function subjectsMissing(subjects: ApprovedSubject[], { entrance }: Rules): string[] {
  const best = subjects.slice(0, entrance.subjects);
  const unstarted = entrance.subjects - best.length;
  return [
    ...best.flatMap(({ subject, credits }) =>
      more(entrance.creditsEach - credits, 'Level 3 credit', ` in ${subject}`),
    ),
    ...(unstarted > 0
      ? [
          `${entrance.creditsEach} Level 3 credits in ${unstarted > 1 ? 'each of ' : ''}${counted(unstarted, 'more approved subject')}`,
        ]
      : []),
  ];
}

function skillsMissing(results: StandardResult[], rules: Rules): string[] {
  const passes = bestPasses(results);
  const numeracy = passes.filter(
    (pass) => isMathematics(pass, rules) || pass.standard === rules.corequisite.standards.numeracy,
  );
  return [
    ...literacyInWords(
      literacyShortfall(
        passes.filter(({ level }) => level >= 2),
        rules.needed,
        rules,
      ),
      ' at Level 2 or above',
    ),
    ...more(rules.needed.numeracy - creditsIn(numeracy), 'numeracy credit'),
  ];
}

function literacyInWords({ reading, writing, total }: Shortfall, suffix: string): string[] {
  return [
    ...more(reading, 'reading credit', suffix),
    ...more(writing, 'writing credit', suffix),
    ...more(total - reading - writing, 'reading or writing credit', suffix),
  ];
}

function more(count: number, what: string, suffix = ''): string[] {
  return count > 0 ? [counted(count, `more ${what}`) + suffix] : [];
}
