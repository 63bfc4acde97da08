import { awardsFor } from '#shared/credits/awards.ts';
import { corequisiteIn } from '#shared/credits/corequisite.ts';
import { orBetter } from '#shared/credits/courses.ts';
import { approvedSubjectsIn } from '#shared/credits/entrance.ts';
import { isMathematics, literacyShortfall, type Shortfall } from '#shared/credits/literacy.ts';
import { bestPasses, creditsIn, gradeRank, type StandardResult } from '#shared/credits/results.ts';
import { type Rules, rulesFor } from '#shared/credits/rules.ts';
import { counted } from '#shared/kit/text.ts';
import { gradeNames, type GoalSettings } from './schemas.ts';

/** For a course endorsement, `subject` and `level` are the course's. */
export interface Goal extends Pick<GoalSettings, 'kind' | 'level' | 'grade'> {
  subject: string | null;
  year: number;
}

/** One part of a goal, as a number of credits, so that what a standard would gain can be measured. */
export interface Need {
  short: number;
  /** Like "reading credit", and " at Level 2 or above". */
  noun: string;
  suffix: string;
  /** Literacy and numeracy, which everyone must earn whatever their subjects. */
  isCompulsory?: boolean;
}

export function goalTitle({ kind, level, grade, subject }: Goal): string {
  return {
    certificate: `NCEA Level ${level}`,
    'certificate-endorsement': `NCEA Level ${level} with ${gradeNames[grade]}`,
    'course-endorsement': `Level ${level} ${subject} endorsed with ${gradeNames[grade]}`,
    'university-entrance': 'University Entrance',
  }[kind];
}

export function missingFor(goal: Goal, results: StandardResult[]): string[] {
  return needsOf(goal, results)
    .filter(({ short }) => short > 0)
    .map(({ short, noun, suffix }) => counted(short, `more ${noun}`) + suffix);
}

/** One goal always gives the same parts in the same order, met or not, the most particular first. */
export function needsOf(goal: Goal, results: StandardResult[]): Need[] {
  const rules = rulesFor([goal]);
  const needs =
    goal.kind === 'course-endorsement'
      ? courseNeeds(goal, results, rules)
      : goal.kind === 'university-entrance'
        ? [...entranceNeeds(results, rules), ...certificateNeeds({ ...goal, level: 3 }, results, rules)]
        : certificateNeeds(goal, results, rules);
  return needs.map((need) => ({ ...need, short: Math.max(0, need.short) }));
}

function certificateNeeds({ kind, level, grade }: Goal, results: StandardResult[], rules: Rules): Need[] {
  const { literacy, numeracy } = corequisiteIn(results, rules);
  const progress = awardsFor(results, rules).levels.find((each) => each.level === level);
  const graded = (grade === 'excellence' ? progress?.excellenceCredits : progress?.meritCredits) ?? 0;
  const suffix = ` at Level ${level} or above`;
  const endorsement = {
    short: rules.endorsementCredits - graded,
    noun: 'credit',
    suffix: ` at ${orBetter(gradeNames[grade])}`,
  };
  return [
    ...compulsoryNeeds(literacy, numeracy, ' for the co-requisite', ' for the co-requisite'),
    ...(kind === 'certificate-endorsement' ? [endorsement] : []),
    { short: rules.certificateCredits - (progress?.credits ?? 0), noun: 'credit', suffix },
  ];
}

function entranceNeeds(results: StandardResult[], rules: Rules): Need[] {
  const passes = bestPasses(results);
  const senior = passes.filter(({ level }) => level >= 2);
  const numeracy = passes.filter(
    (pass) => isMathematics(pass, rules) || pass.standard === rules.corequisite.standards.numeracy,
  );
  const { subjects, creditsEach } = rules.entrance;
  const approved = approvedSubjectsIn(results, rules)
    .slice(0, subjects)
    .map(({ credits }) => ({ credits: Math.min(credits, creditsEach) }));
  return [
    ...compulsoryNeeds(
      literacyShortfall(senior, rules.needed, rules),
      rules.needed.numeracy - creditsIn(numeracy),
      ' at Level 2 or above',
      '',
    ),
    {
      short: subjects * creditsEach - creditsIn(approved),
      noun: 'Level 3 credit',
      suffix: ` in ${subjects} approved subjects`,
    },
  ];
}

function compulsoryNeeds(
  { reading, writing, total }: Shortfall,
  numeracy: number,
  literacySuffix: string,
  numeracySuffix: string,
): Need[] {
  const skill = total === reading ? 'reading' : total === writing ? 'writing' : 'reading and writing';
  return [
    { short: total, noun: `${skill} credit`, suffix: literacySuffix, isCompulsory: true },
    { short: numeracy, noun: 'numeracy credit', suffix: numeracySuffix, isCompulsory: true },
  ];
}

function courseNeeds(goal: Goal, results: StandardResult[], { courseEndorsement }: Rules): Need[] {
  const { credits, ofEachMode, exempt } = courseEndorsement;
  const passes = bestPasses(
    results.filter(({ subject, year }) => subject === goal.subject && year === goal.year),
  ).filter((pass) => pass.level >= goal.level && gradeRank(pass) >= gradeRank(goal));
  const isExempt = exempt.some(
    ({ subject, level = goal.level }) => subject === goal.subject && level === goal.level,
  );
  const suffix = ` at ${orBetter(gradeNames[goal.grade])}`;
  return [
    { short: credits - creditsIn(passes), noun: 'credit', suffix },
    ...(isExempt ? [] : ['internal', 'external']).map((kind) => ({
      short: ofEachMode - creditsIn(passes.filter(({ mode }) => mode === kind)),
      noun: `${kind} credit`,
      suffix,
    })),
  ];
}
